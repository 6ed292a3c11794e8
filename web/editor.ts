// A text with numbered lines, which shows an error at its line. A file that is no short text is attached instead.
import { block, element, make } from "./dom";
import { say } from "./language";
import { shelf } from "./shelf";
import { load, save } from "./storage";

export const maxFileBytes = 64 * 2 ** 20;
const maxEditedBytes = 200_000;

export interface Attachment {
  name: string;
  bytes: Uint8Array;
}

/** Its name becomes one that the command takes for a file's. Nothing if it is past the limit, or unreadable. */
export async function attachmentOf(file: File): Promise<Attachment | undefined> {
  const bytes = file.size <= maxFileBytes ? await file.arrayBuffer().catch(() => undefined) : undefined;
  return bytes && { name: file.name.replace(/^[-.]+|\//g, "_"), bytes: new Uint8Array(bytes) };
}

function asText(bytes: Uint8Array): string | undefined {
  try {
    const isText = bytes.length <= maxEditedBytes && !bytes.includes(0);
    return isText ? new TextDecoder("utf-8", { fatal: true }).decode(bytes) : undefined;
  } catch {
    return undefined; // the command says what is wrong with it
  }
}

export class Editor {
  /** Surrounds a file's taking the place of the text. */
  replacing = (replaceText: () => void): void => replaceText();
  private attachment?: Attachment;
  private faultyLine = 0;
  private readonly text: HTMLTextAreaElement;
  private readonly frame: HTMLElement;

  /** `name` is the id of its textarea, and what errors call the text. */
  constructor(private readonly name: string) {
    this.text = element(name, HTMLTextAreaElement);
    this.frame = block(`${name}-editor`);
    this.frame.append(element("editor-parts", HTMLTemplateElement).content.cloneNode(true));
    this.text.addEventListener("input", () => this.numberLines());
    this.text.addEventListener("scroll", () => (this.part("gutter").scrollTop = this.text.scrollTop));
    this.text.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (pasted.length <= maxEditedBytes) return;
      event.preventDefault();
      void this.open(new File([pasted], name));
    });
    this.part("detach").addEventListener("click", () => {
      this.attach(undefined);
      this.changed();
      this.text.focus();
    });
    const picker = element(`${name}-file`, HTMLInputElement);
    picker.addEventListener("change", () => {
      void this.open(picker.files?.[0]).then(() => (picker.value = ""));
    });
    this.frame.closest("section")?.addEventListener("drop", (event) => {
      void this.open(event.dataTransfer?.files[0]);
    });
    this.numberLines();
  }

  get isAttached(): boolean {
    return this.attachment !== undefined;
  }

  /** The name to give the command, and its bytes. */
  get file(): [string, Uint8Array | string] {
    return this.attachment ? [this.attachment.name, this.attachment.bytes] : [this.name, this.text.value];
  }

  attach(attachment: Attachment | undefined): void {
    this.attachment = attachment;
    this.frame.toggleAttribute("data-attached", this.isAttached);
    this.part("file-name").textContent = attachment?.name ?? "";
  }

  /** Has typed text put aside when a file takes its place, for the button `#NAME-back`. */
  keepReplacedText(): void {
    // A file that is just as it was opened can be opened again, and would only push typed text off the shelf.
    let opened = load(`${this.name}-opened`)?.text;
    const keep = shelf(`${this.name}-kept`, block(`${this.name}-back`), {
      typed: () =>
        this.text.value === opened || this.text.value.trim() === "" ? undefined : this.text.value,
      show: (earlier) => {
        this.text.value = earlier;
        this.attach(undefined);
        this.changed();
        this.text.focus();
      },
    });
    this.replacing = (replaceText) => {
      keep();
      replaceText();
      if (this.isAttached) return;
      opened = this.text.value;
      save(`${this.name}-opened`, { text: opened });
    };
  }

  changed(): void {
    this.text.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Shows the command's error here if it is at a line of this text, and returns its other messages. */
  showError(messages: string): string {
    const found = new RegExp(`^${this.name}:(\\d+):\\d+: error: .*(\\n .*)*`, "m").exec(messages);
    const error = this.isAttached ? null : found;
    this.faultyLine = Number(error?.[1] ?? 0);
    this.part("problem").textContent =
      error?.[0].replace(/^.*?error: /, `${say("line")} ${this.faultyLine}: `) ?? "";
    this.text.setAttribute("aria-invalid", String(error !== null));
    this.numberLines();
    return error ? messages.replace(error[0], "").trim() : messages;
  }

  private part(name: string): HTMLElement {
    return this.frame.querySelector<HTMLElement>(`.${name}`) ?? this.frame;
  }

  private async open(file: File | undefined): Promise<void> {
    if (!file) return;
    const attachment = await attachmentOf(file);
    if (!attachment) {
      this.part("problem").textContent = say("tooLarge");
      return;
    }
    const text = /\.(xls.?|ods)$/i.test(file.name) ? undefined : asText(attachment.bytes);
    this.replacing(() => {
      if (text !== undefined) this.text.value = text;
      this.attach(text === undefined ? attachment : undefined);
    });
    this.changed();
  }

  private numberLines(): void {
    const numbers = this.text.value.split("\n").map((_, index) => `${index + 1}\n`);
    const line = Math.min(this.faultyLine, numbers.length);
    const mark = line > 0 ? [make("mark", numbers[line - 1])] : [];
    const gutter = this.part("gutter");
    gutter.replaceChildren(
      numbers.slice(0, Math.max(0, line - 1)).join(""),
      ...mark,
      numbers.slice(line).join(""),
    );
    gutter.scrollTop = this.text.scrollTop;
  }
}
