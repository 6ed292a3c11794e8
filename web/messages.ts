// The command's errors and notes, each in a box of its own.
import { block, make } from "./dom";

/** A message is a line, and the indented ones after it. */
export function showMessages(id: string, messages: string): void {
  const boxes = messages
    .split(/\n(?! )/)
    .filter((message) => message !== "")
    .map((message) => {
      const isError = /^.*?: (error|note): /.exec(message)?.[1] !== "note";
      const text = message.replace(/^(sagui|<.*?>(:\d+:\d+)?): (error|note): /, "").replace(": note: ", ": ");
      return make("pre", text, isError ? "problem" : "note");
    });
  block(id).replaceChildren(...boxes);
}
