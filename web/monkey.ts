// Monkey Math: both answers, the steps, and why an answer was rejected.
import puzzle from "../examples/monkeys.txt";
import { block, element, input, showAnswer, shown } from "./dom";
import { Editor } from "./editor";
import { Engine } from "./engine";
import { showMessages } from "./messages";
import { persist } from "./storage";

export function monkeyPart(): () => void {
  const section = block("monkey");
  persist(section, { puzzle: puzzle.replace(/^#.*\n/gm, "") });
  const editor = new Editor("puzzle");
  editor.keepReplacedText();
  const engine = new Engine(block("monkey-answers"));
  const steps = element("monkey-steps", HTMLDetailsElement);

  const refresh = () =>
    engine.start(async (ask) => {
      const [name, bytes] = editor.file;
      const monkey = (option: string) => ask({ words: ["monkey", name, option], files: { [name]: bytes } });
      const parts = [await monkey("--part=1"), await monkey("--part=2")];
      parts.forEach((part, index) => showAnswer(`part${index + 1}`, shown(part.out) || "—"));
      const messages = new Set(parts.flatMap((part) => shown(part.err).split(/\n(?! )/)));
      showMessages("monkey-messages", editor.showError([...messages].join("\n")));

      const guess = input("guess").value.trim();
      const trial = guess === "" ? undefined : await monkey(`--try=${guess}`);
      block("trial").textContent = trial
        ? shown(trial.out) || shown(trial.err).replace(/^\S+ error: /, "")
        : "";
      const explained = steps.open ? await monkey("--explain") : undefined;
      block("monkey-explanation").textContent = explained ? shown(explained.out) || shown(explained.err) : "";
    });

  section.addEventListener("input", refresh);
  steps.addEventListener("toggle", refresh);
  return refresh;
}
