// Drives the built page in Chromium, from the disk.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { address, launch, root } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Any error of the page's, or request for anything but itself, fails the test. */
function onPage(name, tab, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ locale: "en-GB", ...options });
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await page.goto(address);
    if (tab) await page.click(`#${tab}-tab`);
    const shows = (selector, text) =>
      page.locator(selector).filter({ hasText: text }).waitFor({ timeout: 30_000 });
    const give = (selector, name, bytes) =>
      page.setInputFiles(selector, { name, mimeType: "text/plain", buffer: Buffer.from(bytes) });
    await body({ page, shows, give, context });
    assert.deepEqual(faults, []);
    await context.close();
  });
}

test("the page is at most 1.5 MB gzipped, and has the licences", () => {
  const page = readFileSync(new URL(address));
  assert.ok(gzipSync(page).length <= 1_500_000);
  assert.match(page.toString(), /GNU LESSER GENERAL PUBLIC LICENSE/);
});

onPage("Monkey Math opens solved, explains, and tries an answer", "", async ({ page, shows }) => {
  await shows("#part1", /^46$/);
  await shows("#part2", /^104$/);
  await page.fill("#guess", "105");
  await shows("#trial", "passes only because division truncates");
  await page.click("#monkey-steps summary");
  await shows("#monkey-explanation", "down to humn");
});

onPage("an error stands at its line, with its fix", "", async ({ page, shows }) => {
  await page.fill("#puzzle", "root: humn + abcd\nhumn: 1\nabcd: humm * 2\n");
  await shows("#puzzle-editor .problem", /Line 3: 'humm' is not defined[^]*did you mean 'humn'/);
  await shows("#puzzle-editor mark", "3");
  await shows("#part1", "—");
});

onPage(
  "a dropped input is read, a long one is attached, and a huge one refused",
  "",
  async ({ page, shows, give }) => {
    const drop = async (size) => {
      const dataTransfer = await page.evaluateHandle((size) => {
        const transfer = new DataTransfer();
        transfer.items.add(
          new File(["root: humn + a\r\nhumn: 1\r\na: 7\r\n", new Uint8Array(size).fill(10)], "in.txt"),
        );
        return transfer;
      }, size);
      await page.dispatchEvent("#puzzle", "drop", { dataTransfer });
    };
    await drop(0);
    await shows("#part1", /^8$/);
    await give(
      "#puzzle-file",
      "-long.txt",
      `root: humn * a\nhumn: 2\na: 7${"\n# and so on".repeat(100_000)}`,
    );
    await shows("#part1", /^14$/);
    await page.click("#puzzle-editor .detach");
    await shows("#part1", /^8$/);
    await drop(65 * 2 ** 20);
    await shows("#puzzle-editor .problem", "64 MiB");
  },
);

onPage(
  "the kata goes both ways, and the grid follows keys and the pointer",
  "spiral",
  async ({ page, shows }) => {
    await shows("#kata-answer", "Line = 5, column = 4.");
    await shows("#chosen", "Cell 10 · Line 5 · Column 4");
    await page.press("#grid", "ArrowDown");
    await shows("#chosen", "Cell 9 · Line 4 · Column 4");
    await page.check("#clockwise");
    await shows("#chosen", "Cell 9 · Line 4 · Column 2");
    await page.uncheck("#clockwise");
    await page.fill("#queries", "999999 999998000001");
    await shows("#chosen", "Line 999999 · Column 999999");
    const box = await page.locator("#grid").boundingBox();
    await page.mouse.move(box.x + 100, box.y + 100);
    await page.mouse.down();
    await page.mouse.move(box.x + 100 + 2 * 44, box.y + 100);
    await page.mouse.up();
    await page.click("#grid");
    await shows("#chosen", "Line 999999 · Column 999997");
    await page.check("#primes");
    await page.waitForFunction(() => {
      const canvas = document.getElementById("grid");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some((red, at) => at % 4 === 0 && red > data[at + 2] + 60);
    });
    await page.check("#reverse");
    await page.fill("#queries", "5 5 4");
    await shows("#kata-answer", /^10$/);
    await page.fill("#side", "6");
    await shows("#grid-messages", "must be odd");
  },
);

onPage("goal seek gives values, every solution, the plot and the steps", "seek", async ({ page, shows }) => {
  await shows("#solutions", "apr ≈ 6.007%");
  await shows("#values", "paid = 1896.2");
  await page.selectOption("#examples", "breakEven");
  await shows("#solutions", /price ≈ .*\nprice ≈ /);
  await page.click("#plot-region summary");
  await shows("#explanation", "down to price");
  await page.waitForFunction(() => document.getElementById("plot").naturalWidth > 0);
  await page.fill("#model", "");
  await page.fill("#unknown", "");
  await page.fill("#goal", "-x = 2");
  await shows("#solutions", /^x = -2$/);
});

onPage("a workbook is solved, and a table is downloaded", "seek", async ({ page, shows, give }) => {
  await page.setInputFiles("#model-file", `${root}/examples/loan.xlsx`);
  await shows("#values", "Loan!B7 (Payment) ≈ 1896.2");
  await page.fill("#goal", "Payment = 1800");
  await page.fill("#unknown", "Interest rate");
  await page.fill("#min", "0");
  await page.fill("#places", "3");
  await page.check("#percent");
  await shows("#within", "(at least 0)");
  await shows("#solutions", "Interest rate ≈ 6.007%");
  await give("#rows", "rows.csv", "who,Amount\n=cmd(),300000\n");
  await shows("#table", "300000");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  assert.equal(
    readFileSync(await download.path(), "utf8"),
    "who,Amount,Interest rate,note\n'=cmd(),300000,6.007%,\n",
  );
});

onPage("a runaway question is stopped, and the next one works", "seek", async ({ page, shows, give }) => {
  const model =
    Array.from({ length: 3000 }, (_, row) => `a${row + 1}: max(a${row} * (1 + x) - 1, x / ${row + 2})`).join(
      "\n",
    ) + "\na0: 50";
  await give("#model-file", "long.txt", model);
  await shows("#no-values, #seek-messages .problem, #model-editor .problem", "'x'");
  await page.fill("#unknown", "x");
  await page.fill("#goal", "a3000 = 1");
  await page.click("#solution-region .stop");
  await shows("#solution-region .stopped", "Stopped");
  await page.fill("#goal", "a1 = 99");
  await shows("#solutions", /^x = 1$/);
  assert.equal(await page.inputValue("#model"), model);
});

onPage(
  "text survives a reload, an example and a link, and stays text",
  "seek",
  async ({ page, shows, context }) => {
    const model = 'y: 2 * x # <img src=x onerror="throw 1">\n';
    await page.fill("#model", model);
    await page.fill("#goal", "y = 1 <b>");
    await page.fill("#unknown", "x");
    await shows("#seek-messages", "<b>");
    await page.fill("#goal", "y = 3");
    await page.reload();
    await shows("#solutions", "x = 1.5");
    await page.click("#share");
    const link = await page.inputValue("#link");
    await page.selectOption("#examples", "grossPay");
    await shows("#solutions", "gross");
    await page.click("#back");
    assert.equal(await page.inputValue("#model"), model);

    await page.fill("#model", "mine: 1");
    const other = await context.newPage();
    await other.goto(link);
    await other.locator("#solutions", { hasText: "x = 1.5" }).waitFor();
    await page.reload();
    assert.equal(await page.inputValue("#model"), "mine: 1");
    await other.click("#back");
    assert.equal(await other.inputValue("#model"), "mine: 1");

    await page.fill("#model", readFileSync(`${root}/examples/monkeys.txt`, "utf8"));
    await page.click("#share");
    await shows("#share-status", "puzzle input");
    assert.equal(await page.inputValue("#link"), "");
  },
);

onPage(
  "no typed model is lost to files, examples or a dropped CSV",
  "seek",
  async ({ page, shows, give }) => {
    await page.fill("#model", "mine: 1");
    for (const name of ["a", "b"]) {
      await give("#model-file", `${name}.txt`, `${name}: 2`);
      await shows("#values", `${name} = 2`);
    }
    await page.selectOption("#examples", "loan");
    await page.fill("#goal", "payment = 1900");
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["months\n240\n"], "rows.csv"));
      return transfer;
    });
    await page.dispatchEvent("#model", "drop", { dataTransfer });
    await shows("#table", /240,4\.\d+%/);
    await page.selectOption("#examples", "grossPay");
    await page.click("#back");
    assert.equal(await page.inputValue("#goal"), "payment = 1900");
    await page.click("#back");
    assert.equal(await page.inputValue("#model"), "mine: 1");
    await page.fill("#goal", "root: a + humn humn: 5");
    await page.click("#share");
    await shows("#share-status", "puzzle input");
  },
);

for (const [tab, name] of [
  ["monkey", "puzzle"],
  ["spiral", "queries"],
]) {
  onPage(`typed ${name} text is not lost to a file or a reload`, tab, async ({ page, give }) => {
    await page.fill(`#${name}`, "typed");
    await give(`#${name}-file`, "a.txt", "opened");
    await page.locator(`#${name}-back`).waitFor();
    await page.reload();
    assert.equal(await page.inputValue(`#${name}`), "opened");
    await give(`#${name}-file`, "b.txt", "another");
    await page.waitForFunction((id) => document.getElementById(id).value === "another", name);
    await page.click(`#${name}-back`);
    assert.equal(await page.inputValue(`#${name}`), "typed");
    assert.ok(await page.locator(`#${name}-back`).isHidden());

    // Another tab's file does not make this text count as a file.
    await page.evaluate((id) => {
      sessionStorage.removeItem(`sagui.${id}-opened`);
      localStorage.setItem(`sagui.${id}-opened`, "text=theirs");
    }, name);
    await page.reload();
    await give(`#${name}-file`, "c.txt", "third");
    await page.click(`#${name}-back`);
    assert.equal(await page.inputValue(`#${name}`), "typed");
  });
}

onPage("a model comes back where the browser stores nothing", "seek", async ({ page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await page.fill("#model", "mine: 1");
  await page.selectOption("#examples", "grossPay");
  await page.click("#back");
  assert.equal(await page.inputValue("#model"), "mine: 1");
});

onPage("the policy forbids the network", "", async ({ page }) => {
  const refused = await page.evaluate(() => {
    const violation = new Promise((resolve) =>
      addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective)),
    );
    return fetch("data:,a").then(
      () => "allowed",
      () => violation,
    );
  });
  assert.equal(refused, "connect-src");
});

onPage(
  "on a Brazilian phone it is in Portuguese, fits, and works by keyboard",
  "",
  async ({ page, shows }) => {
    const words = () =>
      page.$$eval("[data-say]", (all) =>
        all.map((each) => each.getAttribute(each.dataset.sayAs) ?? each.textContent),
      );
    await shows("#seek-tab", "Atingir meta");
    for (const tab of ["monkey", "spiral", "seek"]) {
      await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      assert.ok(await page.isVisible(`#${tab}`));
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
    const portuguese = await words();
    await page.click("#language");
    assert.deepEqual(
      (await words()).filter((english, index) => english === portuguese[index]),
      [],
    );
  },
  { locale: "pt-BR", viewport: { width: 360, height: 740 }, colorScheme: "dark" },
);
