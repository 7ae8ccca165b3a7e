// Finds the cells that a written figure could have been copied from.

import type { Cell } from "../cell.ts";
import type { ClaimedFigure } from "../model.ts";
import { couldBeCopied } from "../quantity/units.ts";
import { atStatistic, isRaw, LISTED } from "../samples.ts";
import { mean } from "../stats/summary.ts";

/** A cell that gives a figure once its value is multiplied by `factor`. The figure is then in its own base unit. */
export interface Match {
  cell: Cell;
  factor: number;
}

/** A copy may be in a unit that is not written down, or be a share written as a percentage. */
const FACTORS = [1, 1e3, 1e-3, 1e6, 1e-6, 1e9, 1e-9, 100, 2 ** -10, 2 ** -20, 2 ** -30];
/** How widely unrelated values scatter, in natural logarithms. */
const SCATTER = Math.log(100);

/** Where a figure may have been before it was rounded or cut off, in its base unit. */
function windowOf({ value, tolerance, unit, hedge }: ClaimedFigure): [number, number] {
  const slack = Math.max(tolerance, hedge === "about" ? 0.03 * value : 0) * (1 + 1e-9);
  // 19.9 may be cut off to 19, and 20 may not.
  const cutOff = 2 * tolerance * (1 - 1e-6);
  return [(value - slack) * (unit?.scale ?? 1), (value + Math.max(slack, cutOff)) * (unit?.scale ?? 1)];
}

/** How surprising it is that one given cell matches, in natural logarithms. A zero matches anywhere. */
export function surpriseOf(figure: ClaimedFigure): number {
  const [low, high] = windowOf(figure);
  return low > 0 ? Math.max(0, Math.log(SCATTER / Math.log(high / low))) : 0;
}

/** What takes a cell back to the unit that its file has, which may be bits or minutes. */
const asWritten = ({ writtenUnit }: Cell): number => 1 / (writtenUnit?.scale ?? 1);

/** The factors by which a cell may give a figure. Two written units leave only the two meanings of a megabyte. */
export function factorsFor({ unit }: ClaimedFigure, cell: Cell): number[] {
  if (cell.unit === "") return FACTORS.slice(0, 8).map((factor) => factor * (unit?.scale ?? 1));
  if (!unit) {
    const usual = FACTORS.filter(
      (factor) => factor !== 100 && (cell.unit.startsWith("B") || Number.isInteger(Math.log10(factor))),
    );
    return usual.includes(asWritten(cell)) ? usual : [...usual, asWritten(cell)];
  }
  if (!couldBeCopied(unit.base, cell.unit)) return [];
  const binary = (written: typeof cell.writtenUnit): number =>
    (written?.binaryScale ?? written?.scale ?? 1) / (written?.scale ?? 1);
  return [...new Set([1, 1 / binary(unit), binary(cell.writtenUnit), binary(cell.writtenUnit) / binary(unit)])];
}

/** Repeats may have been copied as their median or as their mean. */
const valuesOf = ({ value, samples }: Cell): number[] =>
  samples?.kind === "repeats" ? [value, mean(samples.values)] : [value];

export function gives(figure: ClaimedFigure, { cell, factor }: Match): boolean {
  const [low, high] = windowOf(figure);
  // Digits that the source does not have cannot have been copied from it.
  return valuesOf(cell).some((value) => Math.abs(value) * factor >= low && Math.abs(value) * factor <= high);
}

export class ValueIndex {
  /** The cells, with raw samples at each of their usual statistics. */
  readonly cells: readonly Cell[];
  readonly #sorted: { value: number; cell: Cell }[];
  readonly #written: number[];

  constructor(cells: readonly Cell[]) {
    this.cells = cells
      .filter(({ lost }) => !lost)
      .flatMap((cell) => (isRaw(cell) ? LISTED.flatMap((statistic) => atStatistic(cell, statistic) ?? []) : cell));
    this.#sorted = this.cells
      .flatMap((cell) => valuesOf(cell).map((value) => ({ value: Math.abs(value), cell })))
      .sort((a, b) => a.value - b.value);
    this.#written = [...new Set(this.cells.map(asWritten))];
  }

  #firstFrom(value: number): number {
    let [low, high] = [0, this.#sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#sorted[middle]?.value ?? 0) < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  matches(figure: ClaimedFigure): Match[] {
    const [low, high] = windowOf(figure);
    const scale = figure.unit?.scale ?? 1;
    const binary = figure.unit?.base.startsWith("B") ? [-3, -2, -1, 1, 2, 3].map((power) => 1.024 ** power) : [];
    const found = new Map<Cell, Match>();
    for (const factor of new Set([
      1,
      ...FACTORS.map((one) => one * scale),
      ...binary,
      ...(figure.unit ? [] : this.#written),
    ])) {
      for (const { cell } of this.#sorted.slice(
        this.#firstFrom(low / factor),
        this.#firstFrom((high / factor) * (1 + 1e-12)),
      )) {
        const fits = factorsFor(figure, cell).some((allowed) => Math.abs(allowed / factor - 1) < 1e-9);
        if (fits && !found.has(cell)) found.set(cell, { cell, factor });
      }
    }
    return [...found.values()];
  }
}

/** The odds against chance, in natural logarithms, at which figures that agree settle where their neighbours belong. */
export const BEYOND_CHANCE = Math.log(2000);
