import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { run } from "../command.ts";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const address = pathToFileURL(`${root}/build/web/index.html`).href;

let wasm;

/** Runs a request as the page's worker does. */
export async function inWasm(request) {
  wasm ??= [
    new Function("self", `${readFileSync(`${root}/build/wasm/sagui.js`, "utf8")}; return startSagui`)({
      location: { href: "" },
    }),
    await WebAssembly.compile(readFileSync(`${root}/build/wasm/sagui.wasm`)),
  ];
  return run(...wasm, request);
}

export function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--disable-component-update"],
  });
}
