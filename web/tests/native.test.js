// The WebAssembly must give the native command's output, messages and status.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { inWasm, root } from "./support.js";

const examples = `${root}/examples`;
const files = Object.fromEntries(
  readdirSync(examples)
    .filter((name) => name.includes("."))
    .map((name) => [name, readFileSync(`${examples}/${name}`)]),
);
const native = (words, input) =>
  spawnSync(`${root}/build/release/sagui`, words, { input, cwd: examples, maxBuffer: 2 ** 28 });

function generated(...words) {
  const { status, stdout } = native(words);
  assert.ok(status === 0 && stdout.length > 50_000);
  return stdout;
}

async function assertSame(words, input = "") {
  const expected = native(words, input);
  const { status, out, err } = await inWasm({ words, input, files });
  assert.equal(Buffer.from(err).toString(), expected.stderr.toString(), words.join(" "));
  assert.ok(expected.stdout.equals(out), words.join(" "));
  assert.equal(status, expected.status);
}

test("the examples, forwards and by the command in each one's comment", async () => {
  let count = 0;
  for (const [name, bytes] of Object.entries(files)) {
    const command = /^# +sagui (.*)/m.exec(bytes.toString())?.[1];
    if (!command) continue;
    await assertSame(["eval", name, "--explain"]);
    await assertSame(
      [...command.replace("examples/", "").matchAll(/'(.*?)'|\S+/g)]
        .map((word) => word[1] ?? word[0])
        .concat("--explain"),
    );
    count++;
  }
  assert.ok(count >= 8);
});

test("real functions, optima, errors, tables and workbooks", async () => {
  await assertSame(["solve", "x - 0.3 * sin(x) = 1", "--digits=60"]);
  await assertSame(["solve", "--maximize=x * exp(-x)", "--json"]);
  await assertSame(["eval", "2^4000 / 3^700 + 1/3", "--exact"]);
  await assertSame(["eval", "-"], "ação: 1,5\n");
  await assertSame(["eval", "-"], `a: ${"(".repeat(999)}1${")".repeat(999)}`);
  await assertSame(["eval", "loan.txt", "paid", "--rows=-"], "apr;months\n5,5%;120\nx;1\n");
  await assertSame(["solve", "loan.xlsx", "Payment = 1800", "--for=Interest rate", "--nearest"]);
  await assertSame(["eval", "loan.xlsx", "--places=2"]);
});

test("the spiral", async () => {
  await assertSame(["spiral"], generated("gen", "spiral", "--size=100000"));
  await assertSame(
    ["spiral", "xy"],
    Array.from({ length: 400 }, (_, power) => `${3n ** BigInt(power % 50)}\n`).join(""),
  );
  await assertSame(["spiral", "index"], generated("spiral", "walk", "99"));
  await assertSame(["spiral", "draw", "--rect=499900,0,499999,30", "--primes"]);
});

test("a million monkeys", async () => {
  await assertSame(["monkey"], generated("gen", "monkey", "--size=1000000"));
});
