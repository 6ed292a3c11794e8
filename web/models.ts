// The ways in which another model takes the place of the one that is typed: an example, a file or a link. The
// user's own is kept, to go back to.
import { block, input, select } from "./dom";
import type { Editor } from "./editor";
import { examples } from "./examples";
import { say } from "./language";
import { shelf } from "./shelf";
import { decoded, encoded, load, readFields, save, writeFields, type Fields } from "./storage";

/** Advent of Code asks that its inputs not be shared. */
const isPuzzleInput = (text: string) =>
  /humn\s*[:=]/i.test(text) || (text.match(/[a-z]{4}: /g) ?? []).length > 100;

const filledIn = (fields: Fields) =>
  encoded(Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== "")));

export function manageModels(section: HTMLElement, editor: Editor): void {
  const back = block("back");
  const typed = () => {
    const now = filledIn(readFields(section));
    return now === "" || now === load("given")?.fields ? undefined : now;
  };
  const keepOwn = shelf("own", back, {
    typed,
    show: (earlier) => {
      select("examples").value = "";
      show(decoded(earlier));
      if (back.hidden) input("goal").focus();
    },
  });
  const markAsGiven = () => save("given", { fields: filledIn(readFields(section)) });
  if (!load(section.id)) markAsGiven();

  const show = (fields: Fields) => {
    writeFields(section, fields);
    editor.attach(undefined);
    editor.changed();
  };
  const replace = (fields: Fields) => {
    keepOwn();
    show(fields);
    markAsGiven();
  };

  // An example's options suit its own unknown, and would hide the solutions for another.
  const optionsFor = input("options-for");
  const dropExampleOptions = () => {
    if (optionsFor.value !== "") writeFields(block("bounds"), {});
  };
  input("unknown").addEventListener("input", dropExampleOptions);
  block("bounds").addEventListener("input", () => (optionsFor.value = ""));

  editor.replacing = (replaceText) => {
    const isExample = typed() === undefined && optionsFor.value !== "";
    keepOwn();
    if (isExample) writeFields(block("question"), {});
    dropExampleOptions();
    select("examples").value = "";
    replaceText();
    if (!editor.isAttached) markAsGiven();
  };
  select("examples").addEventListener("change", () => {
    const example = examples[select("examples").value];
    if (example) replace(example);
  });
  block("model").addEventListener("beforeinput", () => (select("examples").value = ""));

  block("share").addEventListener("click", () => {
    const fields = readFields(section);
    const refusal = editor.isAttached
      ? say("noFileLink")
      : Object.values(fields).some(isPuzzleInput)
        ? say("noPuzzleLink")
        : "";
    const link = input("link");
    block("share-status").textContent = refusal;
    link.hidden = refusal !== "";
    link.value = link.hidden ? "" : `${location.href.replace(/#.*/, "")}#${filledIn(fields)}`;
    if (link.hidden) return;
    link.select();
    // Some hosts have no clipboard, and the link is selected in any case.
    void Promise.resolve()
      .then(() => navigator.clipboard.writeText(link.value))
      .then(
        () => (block("share-status").textContent = say("copied")),
        () => undefined,
      );
  });
  section.addEventListener("input", () => {
    input("link").hidden = true;
    block("share-status").textContent = "";
  });

  const followLink = () => {
    if (!isLink()) return;
    replace(decoded(location.hash.slice(1)));
    history.replaceState(null, "", location.href.replace(/#.*/, "")); // or a reload would undo later typing
  };
  addEventListener("hashchange", followLink);
  followLink();
}

export const isLink = (): boolean => /(^#|&)(model|goal)=/.test(location.hash);
