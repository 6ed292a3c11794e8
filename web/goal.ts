// Goal seek: values, every solution, the plot and the steps.
import type { Request } from "./command";
import { block, input, offer, optionsIn, showAnswer, shown } from "./dom";
import { Editor } from "./editor";
import { Engine } from "./engine";
import { firstExample } from "./examples";
import { say } from "./language";
import { showMessages } from "./messages";
import { manageModels } from "./models";
import { persist } from "./storage";
import { tablePart } from "./table";

/** `at least 0`. */
const inWords = (field: HTMLInputElement) =>
  `${field.previousElementSibling?.textContent.toLowerCase() ?? ""} ${field.value.trim()}`;

export function goalPart(): () => void {
  const section = block("seek");
  persist(section, firstExample);
  const editor = new Editor("model");
  // Each has a worker, so that a hard goal does not hold up the values.
  const valueEngine = new Engine(block("value-region"));
  const goalEngine = new Engine(block("solution-region"));
  const plotEngine = new Engine(block("plot-region"));

  const goal = () => input("goal").value.trim();
  const hasQuestion = () => goal() !== "" || input("unknown").value.trim() !== "";

  const request = (command: "eval" | "solve", ...options: string[]): Request => {
    const [name, bytes] = editor.file;
    const settings = input("settings")
      .value.split(/;(?![^(]*\))/)
      .filter((setting) => setting.trim() !== "");
    const common = [
      ...optionsIn("reading"),
      ...settings.map((setting) => `--set=${setting.trim()}`),
      ...options,
    ];
    if (editor.isAttached) common.push(...optionsIn("workbook-options"));
    const own = command === "solve" ? [...optionsIn("question"), ...optionsIn("bounds")] : [];
    const isEmpty = command === "solve" && goal() !== "" && typeof bytes === "string" && bytes.trim() === "";
    const operands = [...(isEmpty ? [] : [name]), ...(command === "solve" && goal() !== "" ? [goal()] : [])];
    return { words: [command, ...common, ...own, "--", ...operands], files: { [name]: bytes } };
  };

  const refreshTable = tablePart(section, () => request(hasQuestion() ? "solve" : "eval", "--rows=-"));

  const refreshPlot = (isSolved: boolean) =>
    plotEngine.start(async (ask) => {
      const plot = isSolved
        ? await ask({ ...request("solve", "--explain", "--plot=plot.svg"), wanted: "plot.svg" })
        : undefined;
      block("explanation").textContent = plot ? shown(plot.out.length > 0 ? plot.out : plot.err) : "";
      offer(block("plot"), "src", plot?.file && new Blob([plot.file], { type: "image/svg+xml" }));
    });

  const refresh = () => {
    valueEngine.start(async (ask) => {
      const { out, err } = await ask(request("eval"));
      block("values").textContent = shown(out);
      // Without a value for the unknown there may be a solution all the same, so this is no fault.
      block("no-values").textContent =
        out.length > 0 || !hasQuestion() ? "" : shown(err).replace(/^.*?error: |\n[^]*/g, "");
      if (!hasQuestion()) showMessages("seek-messages", editor.showError(shown(err)));
    });
    plotEngine.start(() => new Promise(() => undefined)); // waits for the solutions
    goalEngine.start(async (ask) => {
      const solved = hasQuestion() ? await ask(request("solve")) : undefined;
      const limits = ["min", "max", "step"].map(input).filter((field) => field.value.trim() !== "");
      block("within").textContent = limits.length > 0 ? `(${limits.map(inWords).join(", ")})` : "";
      showAnswer("solutions", solved ? shown(solved.out) || "—" : say("noGoal"));
      if (solved) showMessages("seek-messages", editor.showError(shown(solved.err)));
      refreshPlot(solved !== undefined && solved.out.length > 0);
    });
    refreshTable();
  };

  block("solution-region")
    .querySelector(".stop")
    ?.addEventListener("click", () => refreshPlot(false));
  section.addEventListener("input", refresh);
  manageModels(section, editor);
  return refresh;
}
