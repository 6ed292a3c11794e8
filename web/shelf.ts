// Typed work that something else has taken the place of, and the button that goes back through it.
import { load, save } from "./storage";

const maxKept = 20;

export interface Work {
  /** What is on the page, unless nothing would be lost with it. */
  typed(): string | undefined;
  show(earlier: string): void;
}

/** Returns what to call before the work is replaced. */
export function shelf(key: string, back: HTMLElement, work: Work): () => void {
  /** The latest first. They are held here too, since the browser may refuse to store them. */
  let kept = Object.values(load(key) ?? {});
  const keep = (texts: (string | undefined)[]) => {
    kept = [...new Set(texts.filter((text) => text !== undefined))].slice(0, maxKept);
    save(key, Object.fromEntries(kept.entries()));
    back.hidden = kept.length === 0;
  };
  back.hidden = kept.length === 0;
  back.addEventListener("click", () => {
    const [earlier = "", ...rest] = kept;
    keep([...rest.slice(0, maxKept - 1), work.typed()]);
    work.show(earlier);
  });
  return () => keep([work.typed(), ...kept]);
}
