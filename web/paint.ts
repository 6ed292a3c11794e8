// Draws what is in view of the grid, from the tiles that have arrived, and asks for the others.
import { tileSide, type Tile, type Tiles } from "./tiles";

export interface View {
  /** The place at the middle of the canvas. */
  column: number;
  line: number;
  /** Pixels for a cell. */
  scale: number;
  chosen: [number, number];
}

/** Pixels for the numbers of the lines and the columns. */
export const margin = 22;

const pictures = new WeakMap<Tile, HTMLCanvasElement>();

function pictureOf(tile: Tile, primes: ImageData): HTMLCanvasElement {
  const known = pictures.get(tile);
  if (known) return known;
  const picture = Object.assign(document.createElement("canvas"), {
    width: primes.width,
    height: primes.height,
  });
  picture.getContext("2d")?.putImageData(primes, 0, 0);
  pictures.set(tile, picture);
  return picture;
}

class Painter {
  private readonly columns: [number, number];
  private readonly lines: [number, number];
  private readonly style: CSSStyleDeclaration;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly width: number,
    private readonly height: number,
    private readonly view: View,
    private readonly tiles: Tiles,
  ) {
    const around = (middle: number, pixels: number): [number, number] => [
      Math.max(1, Math.floor(middle - pixels / 2 / view.scale)),
      Math.min(tiles.side, Math.ceil(middle + pixels / 2 / view.scale)),
    ];
    this.columns = around(view.column, width);
    this.lines = around(view.line, height);
    this.style = getComputedStyle(pen.canvas);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.imageSmoothingEnabled = false;
  }

  paint(): void {
    const { pen, view } = this;
    const [left, right] = this.columns;
    const [bottom, top] = this.lines;
    pen.fillStyle = this.colour("card");
    pen.fillRect(
      this.x(left - 0.5),
      this.y(top + 0.5),
      (right - left + 1) * view.scale,
      (top - bottom + 1) * view.scale,
    );
    const mustBeRead = this.primes();
    if (view.scale >= (mustBeRead ? 24 : 8)) this.path();
    pen.strokeStyle = this.colour("accent");
    pen.lineWidth = 3;
    pen.strokeRect(this.x(view.chosen[0] - 0.5), this.y(view.chosen[1] + 0.5), view.scale, view.scale);
    this.numbers();
    this.axes();
  }

  private x(column: number): number {
    return this.width / 2 + (column - this.view.column) * this.view.scale;
  }

  private y(line: number): number {
    return this.height / 2 - (line - this.view.line) * this.view.scale;
  }

  private colour(name: string): string {
    return this.style.getPropertyValue(`--${name}`);
  }

  private forEachCell(visit: (column: number, line: number, cell: number) => void): void {
    for (let line = this.lines[0]; line <= this.lines[1]; line++) {
      for (let column = this.columns[0]; column <= this.columns[1]; column++) {
        const cell = this.tiles.numberAt(column, line);
        if (cell !== undefined) visit(column, line, cell);
      }
    }
  }

  /** Returns whether it drew any. */
  private primes(): boolean {
    const { pen, view } = this;
    const tileOf = (place: number) => Math.floor((place - 1) / tileSide);
    const missing: [number, number][] = [];
    let hasPrimes = false;
    pen.globalAlpha = view.scale >= 24 ? 0.4 : 1;
    for (let up = tileOf(this.lines[0]); up <= tileOf(this.lines[1]); up++) {
      for (let across = tileOf(this.columns[0]); across <= tileOf(this.columns[1]); across++) {
        const tile = this.tiles.get(across, up);
        if (!tile) missing.push([across, up]);
        if (!tile?.primes) continue;
        const { width, height } = tile.primes;
        pen.drawImage(
          pictureOf(tile, tile.primes),
          this.x(tile.left - 0.5),
          this.y(tile.top + 0.5),
          width * view.scale,
          height * view.scale,
        );
        hasPrimes = true;
      }
    }
    pen.globalAlpha = 1;
    const distance = ([across, up]: [number, number]) =>
      Math.hypot(across - tileOf(view.column), up - tileOf(view.line));
    this.tiles.want(missing.sort((one, other) => distance(other) - distance(one)));
    return hasPrimes;
  }

  /** Joins neighbours whose numbers follow each other. */
  private path(): void {
    const { pen, view } = this;
    const thickness = Math.max(1.5, view.scale * 0.06);
    // Where numbers are shown, the path stops short of them.
    const gap = view.scale >= 26 ? view.scale * 0.3 : -thickness / 2;
    const length = view.scale - 2 * gap;
    pen.fillStyle = this.colour("path");
    this.forEachCell((column, line, cell) => {
      const follows = (other = NaN) => Math.abs(other - cell) === 1;
      if (follows(this.tiles.numberAt(column + 1, line)))
        pen.fillRect(this.x(column) + gap, this.y(line) - thickness / 2, length, thickness);
      if (follows(this.tiles.numberAt(column, line + 1)))
        pen.fillRect(this.x(column) - thickness / 2, this.y(line + 1) + gap, thickness, length);
    });
  }

  /** A long number takes two or three rows. */
  private numbers(): void {
    const { pen, view } = this;
    const longest = String(this.tiles.numberAt(Math.round(view.column), Math.round(view.line)) ?? 0).length;
    const perRow = Math.max(3, Math.ceil(longest / Math.ceil(longest / 5)));
    const size = Math.min(
      (view.scale * 0.85) / (0.6 * perRow),
      view.scale * (longest > 10 ? 0.26 : 0.32),
      18,
    );
    if (size < 8) return;
    pen.font = `${size}px ${this.colour("mono")}`;
    pen.fillStyle = this.colour("text");
    const rowsOf = new RegExp(`\\d{1,${perRow}}(?=(\\d{${perRow}})*$)`, "g");
    this.forEachCell((column, line, cell) => {
      const rows = String(cell).match(rowsOf) ?? [];
      rows.forEach((row, index) =>
        pen.fillText(row, this.x(column), this.y(line) + (index - (rows.length - 1) / 2) * size),
      );
    });
  }

  /** Beside the grid, or at the edge of the canvas if the grid goes on. */
  private axes(): void {
    const { pen, view } = this;
    const left = Math.max(0, this.x(0.5) - margin);
    const bottom = Math.min(this.height, this.y(0.5) + margin);
    pen.fillStyle = this.colour("well");
    pen.fillRect(left, 0, margin - 2, this.height);
    pen.fillRect(0, bottom - margin + 2, this.width, margin);
    pen.fillStyle = this.colour("muted");
    pen.font = `12px ${this.colour("mono")}`;
    const label = ([first, last]: [number, number], write: (place: number) => void) => {
      const every =
        [1, 2, 5, 10, 20, 50].find((step) => step * view.scale > 8 * String(last).length + 12) ?? 100;
      for (let place = Math.ceil(first / every) * every; place <= last; place += every) write(place);
    };
    label(this.columns, (column) => pen.fillText(String(column), this.x(column), bottom - margin / 2 + 1));
    pen.rotate(-Math.PI / 2);
    label(this.lines, (line) => pen.fillText(String(line), -this.y(line), left + margin / 2));
  }
}

export function paint(canvas: HTMLCanvasElement, view: View, tiles: Tiles): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const { clientWidth, clientHeight } = canvas;
  canvas.width = clientWidth * devicePixelRatio; // which also clears it
  canvas.height = clientHeight * devicePixelRatio;
  pen.scale(devicePixelRatio, devicePixelRatio);
  new Painter(pen, clientWidth, clientHeight, view, tiles).paint();
}
