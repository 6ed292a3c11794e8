// Small helpers for the page. Users' text only ever goes into `textContent` and `value`.

export function element<T extends Element>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

export const block = (id: string) => element(id, HTMLElement);
export const input = (id: string) => element(id, HTMLInputElement);
export const select = (id: string) => element(id, HTMLSelectElement);

export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** Laying out more than this would hold up the page. */
const maxShownBytes = 60_000;

export function shown(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes.subarray(0, maxShownBytes)).trimEnd();
  return bytes.length > maxShownBytes ? `${text}…` : text;
}

/** An answer is as large as its length allows. */
export function showAnswer(id: string, text: string): void {
  const longest = text.split("\n").reduce((most, line) => Math.max(most, line.length), 0);
  block(id).textContent = text;
  block(id).dataset.size = text.length > 150 || longest > 44 ? "long" : longest > 18 ? "medium" : "short";
}

/** Points a link or an image at the bytes, or at nothing. */
export function offer(target: HTMLElement, attribute: "href" | "src", bytes: Blob | undefined): void {
  URL.revokeObjectURL(target.getAttribute(attribute) ?? "");
  if (bytes) target.setAttribute(attribute, URL.createObjectURL(bytes));
  target.hidden = !bytes;
}

/** `--name=value` for each field of the form that has a `data-option` and is filled. */
export function optionsIn(id: string): string[] {
  const fields = block(id).querySelectorAll<HTMLInputElement | HTMLSelectElement>("[data-option]");
  return [...fields].flatMap((field) => {
    const option = `--${field.dataset.option ?? ""}`;
    if (field instanceof HTMLInputElement && field.type === "checkbox") return field.checked ? [option] : [];
    return field.value.trim() === "" ? [] : [`${option}=${field.value.trim()}`];
  });
}
