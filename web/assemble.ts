// Usage: node assemble.mjs WASM-FOLDER LICENCE-FOLDER OUTPUT
// Puts the page, its code, the WebAssembly and the licences into one file. It is run in web/.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const [wasmFolder = "", licenceFolder = "", output = ""] = process.argv.slice(2);
const read = (path: string) => readFileSync(path, "utf8");

function bundle(entry: string): string {
  const built = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: ["es2022", "safari16.4"],
  });
  return built.outputFiles[0]?.text ?? "";
}

function tag(name: string, attributes: string, text: string): string {
  if (/<\/(script|style)|<!--/i.test(text)) throw new Error(`a ${name} would end its own element`);
  return `<${name}${attributes}>${text}</${name}>`;
}

const style = bundle("page.css");
const script = bundle("main.ts");
const hash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob:",
  "img-src blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const licences = [
  read("NOTICE.txt"),
  read("../LICENSE"),
  ...readdirSync(licenceFolder).map((name) => `======== ${name}\n\n${read(`${licenceFolder}/${name}`)}`),
].join("\n\n");

const wasm = gzipSync(readFileSync(`${wasmFolder}/sagui.wasm`), { level: 9 }).toString("base64");
const scripts = [
  tag(
    "script",
    ' id="worker" type="text/plain"',
    `${read(`${wasmFolder}/sagui.js`)}\n${bundle("worker.ts")}`,
  ),
  tag("script", ' id="wasm" type="text/plain"', wasm),
  tag("script", "", script),
].join("\n");

writeFileSync(
  output,
  read("page.html")
    .replace("@POLICY@", policy)
    .replace("<!-- style -->", () => tag("style", "", style))
    .replace("<!-- scripts -->", () => scripts)
    .replace("@LICENCES@", () => licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;")),
);
