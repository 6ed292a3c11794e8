// Goal seek: values, every solution, the plot, the steps and a table.
import type { Request } from "./command";
import { block, input, offer, optionsIn, showAnswer, shown } from "./dom";
import { attachmentOf, Editor, type Attachment } from "./editor";
import { Engine } from "./engine";
import { firstExample } from "./examples";
import { say } from "./language";
import { showMessages } from "./messages";
import { manageModels } from "./models";
import { persist } from "./storage";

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
  const tableEngine = new Engine(block("table-region"));
  let rows: Attachment | undefined;
  let isRefused = false;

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

  const refreshTable = () =>
    tableEngine.start(async (ask) => {
      block("close-rows").hidden = !rows;
      block("rows-name").textContent = rows?.name ?? "";
      const asked = request(hasQuestion() ? "solve" : "eval", "--rows=-");
      const table = rows && (await ask({ ...asked, input: rows.bytes }));
      const csv = table?.out.length ? table.out : undefined;
      block("table").textContent = csv ? shown(csv).replace(/^((?:.*\r?\n){12})[^]+/, "$1…") : "";
      const messages = table ? shown(table.err).replaceAll("<stdin>", rows?.name ?? "") : "";
      showMessages("table-messages", isRefused ? say("tooLarge") : messages);
      offer(block("download"), "href", csv && new Blob([csv], { type: "text/csv" }));
    });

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

  const openRows = async (file: File | undefined) => {
    if (!file) return;
    rows = await attachmentOf(file);
    isRefused = !rows;
    input("rows").value = "";
    refreshTable();
  };
  input("rows").addEventListener("change", () => void openRows(input("rows").files?.[0]));
  block("close-rows").addEventListener("click", () => {
    rows = undefined;
    input("rows").focus();
    refreshTable();
  });
  section.addEventListener(
    "drop",
    (event) => {
      const file = event.dataTransfer?.files[0];
      if (!/\.[ct]sv$/i.test(file?.name ?? "")) return;
      event.preventDefault();
      event.stopImmediatePropagation(); // or it would take the model's place
      block("table-region").scrollIntoView();
      void openRows(file);
    },
    { capture: true },
  );
  block("solution-region")
    .querySelector(".stop")
    ?.addEventListener("click", () => refreshPlot(false));
  section.addEventListener("input", refresh);
  manageModels(section, editor);
  return refresh;
}
