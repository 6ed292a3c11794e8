// What was typed is kept in the browser, by the ids of the fields.

export type Fields = Record<string, string>;
type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const isCheckbox = (field: Field): field is HTMLInputElement => field.type === "checkbox";

function fieldsIn(region: ParentNode): Field[] {
  return [...region.querySelectorAll<Field>("textarea, select, input:not([type=file])")].filter(
    (field) => !field.hasAttribute("data-transient"),
  );
}

export function readFields(region: ParentNode): Fields {
  const valueOf = (field: Field) => (isCheckbox(field) ? (field.checked ? "on" : "") : field.value);
  return Object.fromEntries(fieldsIn(region).map((field) => [field.id, valueOf(field)]));
}

/** A field that is not among them is emptied. */
export function writeFields(region: ParentNode, fields: Fields): void {
  for (const field of fieldsIn(region)) {
    const value = fields[field.id] ?? "";
    if (isCheckbox(field)) field.checked = value !== "";
    else field.value = value;
  }
}

export const encoded = (fields: Fields): string => new URLSearchParams(fields).toString();
export const decoded = (text: string): Fields => Object.fromEntries(new URLSearchParams(text));

/** A tab's own copy comes first, so that typing in another tab does not replace it. */
export function load(key: string): Fields | undefined {
  try {
    const stored = sessionStorage.getItem(`sagui.${key}`) ?? localStorage.getItem(`sagui.${key}`);
    return stored === null ? undefined : decoded(stored);
  } catch {
    return undefined; // the browser may forbid storage, and the page works without it
  }
}

export function save(key: string, fields: Fields): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(`sagui.${key}`, encoded(fields));
  } catch {
    document.body.dataset.unsaved = "";
  }
}

/** Fills the region's fields as they were left, or else with the example, and saves them whenever they change. */
export function persist(region: HTMLElement, example: Fields): void {
  writeFields(region, load(region.id) ?? example);
  region.addEventListener("input", () => save(region.id, readFields(region)));
}
