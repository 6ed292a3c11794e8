// The view of the grid: panning, zooming and choosing a cell, by pointer or keyboard.
import { block, element } from "./dom";
import { margin, paint, type View } from "./paint";
import type { Tiles } from "./tiles";

const minScale = 3;
const maxScale = 120;
const arrows: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

export class Grid {
  private readonly canvas = element("grid", HTMLCanvasElement);
  private readonly view: View = { column: 1, line: 1, scale: 60, chosen: [1, 1] };
  private readonly pointers = new Map<number, [number, number]>();
  private tiles?: Tiles;
  private dragged = 0;
  private frame = 0;

  constructor(private readonly onChoice: (column: number, line: number) => void) {
    const { canvas } = this;
    new ResizeObserver(() => this.redraw()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.redraw());
    block("zoom-in").addEventListener("click", () => this.zoom(1.5));
    block("zoom-out").addEventListener("click", () => this.zoom(1 / 1.5));
    canvas.addEventListener("keydown", (event) => this.press(event));
    canvas.addEventListener("pointermove", (event) => this.drag(event));
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.dragged = this.pointers.size === 0 ? 0 : Infinity;
      this.pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    });
    canvas.addEventListener("lostpointercapture", (event) => this.pointers.delete(event.pointerId));
    canvas.addEventListener("pointerup", (event) => {
      const [column, line] = this.placeOf(event);
      if (this.dragged < 6) this.pick(Math.round(column), Math.round(line));
    });
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-clamp(event.deltaY, -100, 100) / 400), this.placeOf(event));
    });
  }

  show(tiles: Tiles): void {
    if (tiles.side !== this.tiles?.side) {
      const room = Math.min(this.canvas.clientWidth, this.canvas.clientHeight) - 3 * margin;
      this.view.scale = clamp(room / tiles.side, 44, 80);
      this.view.column = this.view.line = (tiles.side + 1) / 2;
    }
    this.tiles = tiles;
    tiles.onArrival = () => this.redraw();
    this.redraw();
  }

  /** Marks the cell, and brings it into view. */
  choose(column: number, line: number): void {
    const { view, canvas } = this;
    view.chosen = [column, line];
    const isBeyond = (distance: number, room: number) =>
      (Math.abs(distance) + 0.5) * view.scale > room / 2 - margin;
    if (isBeyond(column - view.column, canvas.clientWidth)) view.column = column;
    if (isBeyond(line - view.line, canvas.clientHeight)) view.line = line;
    this.redraw();
  }

  private pick(column: number, line: number): void {
    if (Math.min(column, line) < 1 || Math.max(column, line) > (this.tiles?.side ?? 0)) return;
    this.choose(column, line);
    this.onChoice(column, line);
  }

  private placeOf({ offsetX, offsetY }: MouseEvent): [number, number] {
    const { view, canvas } = this;
    return [
      view.column + (offsetX - canvas.clientWidth / 2) / view.scale,
      view.line - (offsetY - canvas.clientHeight / 2) / view.scale,
    ];
  }

  private zoom(factor: number, [column, line] = [this.view.column, this.view.line]): void {
    const { view } = this;
    const shrink = view.scale / (view.scale = clamp(view.scale * factor, minScale, maxScale));
    view.column = column + (view.column - column) * shrink;
    view.line = line + (view.line - line) * shrink;
    this.redraw();
  }

  private drag(event: PointerEvent): void {
    const last = this.pointers.get(event.pointerId);
    if (!last) return;
    const now: [number, number] = [event.offsetX, event.offsetY];
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    const distance = (from: [number, number], to: [number, number]) =>
      Math.hypot(from[0] - to[0], from[1] - to[1]) || 1;
    if (other) this.zoom(distance(now, other) / distance(last, other));
    this.dragged += Math.abs(now[0] - last[0]) + Math.abs(now[1] - last[1]);
    this.view.column -= (now[0] - last[0]) / this.view.scale / this.pointers.size;
    this.view.line += (now[1] - last[1]) / this.view.scale / this.pointers.size;
    this.pointers.set(event.pointerId, now);
    this.redraw();
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = arrows[event.key];
    const cells = event.shiftKey ? 10 : 1;
    const [column, line] = this.view.chosen;
    if (step) this.pick(column + cells * step[0], line + cells * step[1]);
    else if ("+=-".includes(event.key)) this.zoom(event.key === "-" ? 1 / 1.5 : 1.5, this.view.chosen);
    else return;
    event.preventDefault();
  }

  private redraw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => {
      const { tiles, view } = this;
      if (!tiles) return;
      view.column = clamp(view.column, 1, tiles.side);
      view.line = clamp(view.line, 1, tiles.side);
      paint(this.canvas, view, tiles);
    });
  }
}
