// The grid's numbers and primes, asked of the command a square at a time, and kept.
import { shown } from "./dom";
import { Engine } from "./engine";
import { showMessages } from "./messages";

export const tileSide = 64;
const maxKept = 600;
const engine = new Engine();

export interface Tile {
  left: number;
  top: number;
  columns: number;
  /** From the top line down. */
  numbers: Float64Array;
  /** A pixel for each cell, which is opaque at a prime. */
  primes?: ImageData;
}

export class Tiles {
  onArrival = (): void => undefined;
  private readonly kept = new Map<string, Tile>();
  private wanted: [number, number][] = [];
  private isFetching = false;

  constructor(
    readonly side: number,
    private readonly conventions: string[],
    private readonly withPrimes: boolean,
  ) {}

  /** By its place among the tiles, from 0 at the bottom left. */
  get(across: number, up: number): Tile | undefined {
    return this.kept.get(`${across},${up}`);
  }

  numberAt(column: number, line: number): number | undefined {
    const tile = this.get(Math.floor((column - 1) / tileSide), Math.floor((line - 1) / tileSide));
    return Math.max(column, line) > this.side
      ? undefined
      : tile?.numbers[(tile.top - line) * tile.columns + column - tile.left];
  }

  /** These take the place of any that were wanted before. The last comes first. */
  want(places: [number, number][]): void {
    this.wanted = places;
    if (this.isFetching || places.length === 0) return;
    this.isFetching = true;
    engine.start(async (ask) => {
      for (let place; (place = this.wanted.pop());) {
        if (this.get(...place)) continue;
        const [left, bottom] = place.map((index) => index * tileSide + 1) as [number, number];
        const [right, top] = [left, bottom].map((first) => Math.min(first + tileSide - 1, this.side)) as [
          number,
          number,
        ];
        const draw = async (...more: string[]) => {
          const words = [
            "spiral",
            "draw",
            `--rect=${left},${bottom},${right},${top}`,
            ...this.conventions,
            ...more,
          ];
          const { status, out, err } = await ask({ words });
          if (status !== 0) showMessages("grid-messages", shown(err));
          return status === 0 ? new TextDecoder().decode(out).trim().split(/\s+/) : [];
        };
        const tile: Tile = {
          left,
          top,
          columns: right - left + 1,
          numbers: Float64Array.from(await draw(), Number),
        };
        if (this.withPrimes) {
          const primes = (tile.primes = new ImageData(tile.columns, top - bottom + 1));
          (await draw("--primes")).forEach((cell, index) => {
            if (/\d/.test(cell)) primes.data.set([234, 120, 40, 255], 4 * index);
          });
        }
        if (this.kept.size === maxKept) this.kept.delete(this.kept.keys().next().value ?? "");
        this.kept.set(place.join(), tile);
        this.onArrival();
      }
      this.isFetching = false;
    });
  }
}
