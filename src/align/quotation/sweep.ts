// Any row of a sweep may be quoted, unless the words say which: its peak, its best, all of it, or its single thread.
import type { Catalog } from "../../bind/catalog.ts";
import { valueOn } from "../../bind/conditions.ts";
import type { Cell } from "../../cell.ts";
import { FIFTH } from "../../check/against.ts";
import type { Claim } from "../../model.ts";
import { LOAD } from "../../vocabulary/scope.ts";
import { siblingsOf } from "./siblings.ts";

const SWEPT = [...LOAD, "threads"];

/** The cell's results under other loads or numbers of threads. */
const sweepOf = (cell: Cell, catalog: Catalog): Cell[] =>
  siblingsOf(cell, catalog).filter(
    (other) => other.subject === cell.subject && SWEPT.some((axis) => valueOn(other, axis) !== valueOn(cell, axis)),
  );

const isBetter = (other: Cell, cell: Cell): boolean =>
  cell.better === "higher" ? other.value > cell.value : other.value < cell.value;

/** For each wording, the other row of the sweep that speaks against the cell. */
const WORDINGS: [RegExp, (other: Cell, cell: Cell) => boolean][] = [
  [/\bpeak|\btop(?:s|ped) out\b/i, (other, cell) => cell.statistic !== "max" && other.value > cell.value],
  [/\bbest\b/i, (other, cell) => cell.statistic !== "min" && isBetter(other, cell)],
  [/\b(?:constant|flat|consistently)\b/i, (other, cell) => Math.abs(other.value / cell.value - 1) > FIFTH],
  [/\bsingle[- ]thread|\bsequentially\b/i, (other) => valueOn(other, "threads") === 1],
  [/\bunder load\b/i, (_, cell) => valueOn(cell, "concurrency") === 1],
];

export function isOtherPartOfSweep({ text, scope }: Claim, cell: Cell, catalog: Catalog): boolean {
  const tests = WORDINGS.flatMap(([wording, test]) => (wording.test(text) ? test : []));
  const namesRow = cell.metric !== "throughput" && scope.some(({ kind }) => kind === "equals");
  return (
    tests.length > 0 && !namesRow && sweepOf(cell, catalog).some((other) => tests.some((test) => test(other, cell)))
  );
}
