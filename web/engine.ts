// A worker that answers one part of the page. A new question takes the place of the last.
import { failure, type Outcome, type Request } from "./command";
import { element } from "./dom";

export type Ask = (request: Request) => Promise<Outcome>;

const script = URL.createObjectURL(new Blob([element("worker", HTMLScriptElement).text]));

/** Starting a worker takes about this long, so a question that is no longer wanted may have as much to end. */
const graceMs = 150;

export class Engine {
  private worker?: Worker;
  private running?: Promise<Outcome>;
  private abandon?: () => void;
  private turn = 0;

  /** `region` shows that it is at work, and holds the button that stops it. */
  constructor(private readonly region?: HTMLElement) {
    region?.querySelector(".stop")?.addEventListener("click", () => {
      this.start(() => Promise.resolve(), "stopped");
    });
  }

  /** Once another is started, what this work awaits never arrives. */
  start(work: (ask: Ask) => Promise<void>, state = "done"): void {
    const turn = ++this.turn;
    const whileWanted = <T>(promise: Promise<T>) =>
      promise.then((value) => (turn === this.turn ? value : new Promise<T>(() => undefined)));
    this.show("working");
    const timer = setTimeout(() => this.abandon?.(), graceMs);
    void whileWanted(Promise.resolve(this.running).finally(() => clearTimeout(timer)))
      .then(() => work((request) => whileWanted(this.send(request))))
      .then(() => {
        if (turn === this.turn) this.show(state);
      });
  }

  private show(state: string): void {
    this.region?.setAttribute("data-state", state);
    this.region?.setAttribute("aria-busy", String(state === "working"));
  }

  private send(request: Request): Promise<Outcome> {
    if (!this.worker) {
      this.worker = new Worker(script);
      this.worker.postMessage(element("wasm", HTMLScriptElement).text);
    }
    const worker = this.worker;
    this.running = new Promise<Outcome>((resolve) => {
      const end = (outcome: Outcome) => {
        this.abandon = undefined;
        resolve(outcome);
      };
      const abandon = (cause?: Error) => {
        worker.terminate();
        this.worker = undefined;
        end(failure(cause));
      };
      this.abandon = abandon;
      worker.onmessage = ({ data }: MessageEvent<Outcome>) => end(data);
      worker.onerror = (event) => abandon(new Error(event.message));
      worker.postMessage(request);
    });
    return this.running;
  }
}
