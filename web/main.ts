// The three parts behind their tabs, and the choice of language. Only the part in view is asked anything.
import { block, element } from "./dom";
import { goalPart } from "./goal";
import { isPortuguese, translate } from "./language";
import { isLink } from "./models";
import { monkeyPart } from "./monkey";
import { spiralPart } from "./spiral";
import { load, save } from "./storage";

for (const region of document.querySelectorAll("[data-state]"))
  region.prepend(element("status", HTMLTemplateElement).content.cloneNode(true));

const remembered = load("page");
let current = isLink() ? "seek" : (remembered?.part ?? "monkey");
addEventListener("hashchange", () => {
  if (isLink()) open("seek");
});
const parts = new Map([
  ["monkey", monkeyPart()],
  ["spiral", spiralPart()],
  ["seek", goalPart()],
]);

function open(part: string): void {
  current = parts.has(part) ? part : "monkey";
  for (const id of parts.keys()) {
    block(id).hidden = id !== current;
    block(`${id}-tab`).setAttribute("aria-current", id === current ? "page" : "false");
  }
  save("page", { part: current, language: document.documentElement.lang });
  parts.get(current)?.();
}

for (const id of parts.keys()) block(`${id}-tab`).addEventListener("click", () => open(id));
block("language").addEventListener("click", () => {
  translate(isPortuguese() ? "en" : "pt");
  open(current);
});
// A file that is dropped anywhere else would take the page's place.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

translate(remembered?.language ?? navigator.language);
open(current);
