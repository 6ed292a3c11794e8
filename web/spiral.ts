// The spiral: the kata's queries both ways, and the controls of the grid.
import { block, input, optionsIn, select, showAnswer, shown } from "./dom";
import { Editor } from "./editor";
import { Engine } from "./engine";
import { Grid } from "./grid";
import { say } from "./language";
import { showMessages } from "./messages";
import { persist, readFields, save } from "./storage";
import { Tiles } from "./tiles";

/** Its cells' numbers are exact as doubles, and so are places on it to a small part of a pixel. */
const maxSide = 9_999_999;

export function spiralPart(): () => void {
  const section = block("spiral");
  persist(section, { queries: "5 10\n", side: "5", cell: "10", first: "north", start: "1" });
  const editor = new Editor("queries");
  editor.keepReplacedText();
  const kata = new Engine(block("kata-answers"));
  const finder = new Engine();
  let conventions: string[] = [];

  const showCell = (cell: string, column: number, line: number) => {
    block("chosen").textContent =
      `${say("cell")} ${cell} · ${say("line")} ${line} · ${say("column")} ${column}`;
  };
  const picker = new Engine();
  const grid = new Grid((column, line) =>
    picker.start(async (ask) => {
      const cell = shown(
        (await ask({ words: ["spiral", "index", `${column}`, `${line}`, ...conventions] })).out,
      );
      input("cell").value = cell;
      showMessages("grid-messages", "");
      showCell(cell, column, line);
      save(section.id, readFields(section));
    }),
  );

  // With the centre at the middle line and column, the spiral's x and y are the kata's column and line.
  const refreshGrid = () =>
    finder.start(async (ask) => {
      picker.start(() => Promise.resolve()); // its cell is by the last conventions
      block("chosen").textContent = "";
      const side = input("side").value.trim();
      const middle = await ask({ words: ["spiral"], input: `SZ P\n${side} 1` });
      const center = /\d+/.exec(shown(middle.out))?.[0];
      if (center === undefined || Number(center) * 2 - 1 > maxSide) {
        showMessages("grid-messages", say("badSide"));
        return;
      }
      const size = Number(center) * 2 - 1;
      conventions = [...optionsIn("conventions"), `--center=${center},${center}`];
      grid.show(new Tiles(size, conventions, input("primes").checked));
      const cell = input("cell").value.trim() || select("start").value;
      const found = await ask({ words: ["spiral", "xy", ...conventions, "--", cell] });
      const [column = 0, line = 0] = shown(found.out).split(" ").map(Number);
      const isInside = Math.min(column, line) >= 1 && Math.max(column, line) <= size;
      showMessages("grid-messages", isInside ? "" : shown(found.err) || say("outside"));
      if (!isInside) return;
      grid.choose(column, line);
      showCell(cell, column, line);
    });

  const refreshKata = () =>
    kata.start(async (ask) => {
      const [name, bytes] = editor.file;
      const { out, err } = await ask({
        words: ["spiral", name, ...optionsIn("kata")],
        files: { [name]: bytes },
      });
      showAnswer("kata-answer", shown(out) || "—");
      showMessages("kata-messages", editor.showError(shown(err)));
    });

  block("kata").addEventListener("input", () => {
    const [, bytes] = editor.file;
    const first =
      typeof bytes === "string" && !input("reverse").checked
        ? /^\s*([1-9]\d{0,6}) +(\d+)\s*$/m.exec(bytes)
        : null;
    if (first) {
      [input("side").value = "", input("cell").value = ""] = first.slice(1);
      refreshGrid();
    }
    refreshKata();
  });
  block("explorer").addEventListener("input", refreshGrid);
  return () => {
    refreshKata();
    refreshGrid();
  };
}
