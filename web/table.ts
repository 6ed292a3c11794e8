// A CSV file whose rows each get the goal's answer, or the model's values.
import type { Request } from "./command";
import { block, input, offer, shown } from "./dom";
import { attachmentOf, type Attachment } from "./editor";
import { Engine } from "./engine";
import { say } from "./language";
import { showMessages } from "./messages";

/** `request` gives the command that reads the rows. Returns what to call when that changes. */
export function tablePart(section: HTMLElement, request: () => Request): () => void {
  const engine = new Engine(block("table-region"));
  let rows: Attachment | undefined;
  let isRefused = false;

  const refresh = () =>
    engine.start(async (ask) => {
      block("close-rows").hidden = !rows;
      block("rows-name").textContent = rows?.name ?? "";
      const table = rows && (await ask({ ...request(), input: rows.bytes }));
      const csv = table?.out.length ? table.out : undefined;
      block("table").textContent = csv ? shown(csv).replace(/^((?:.*\r?\n){12})[^]+/, "$1…") : "";
      const messages = table ? shown(table.err).replaceAll("<stdin>", rows?.name ?? "") : "";
      showMessages("table-messages", isRefused ? say("tooLarge") : messages);
      offer(block("download"), "href", csv && new Blob([csv], { type: "text/csv" }));
    });

  const openRows = async (file: File | undefined) => {
    if (!file) return;
    rows = await attachmentOf(file);
    isRefused = !rows;
    input("rows").value = "";
    refresh();
  };
  input("rows").addEventListener("change", () => void openRows(input("rows").files?.[0]));
  block("close-rows").addEventListener("click", () => {
    rows = undefined;
    input("rows").focus();
    refresh();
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
  return refresh;
}
