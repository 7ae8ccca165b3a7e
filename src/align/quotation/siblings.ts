// Cells that measure the same and differ in one thing: the only ones that a ratio can sensibly be taken of.

import { stemsOf } from "../../bind/atoms.ts";
import type { Catalog } from "../../bind/catalog.ts";
import type { Cell, Label } from "../../cell.ts";
import { groupBy, patternOf } from "../../quantity/grouping.ts";
import { familyOf } from "../../vocabulary/results.ts";
import { REFERENCES } from "../../vocabulary/scope.ts";
import { sourceOf } from "../source.ts";

/** A longer line is a log or a sweep, of which nobody quotes a pair. */
const LONGEST_LINE = 60;

export const placeOf = ({ labels }: Cell): Label[] => labels.filter(({ kind }) => kind !== "note");

/** A metric of a file's own naming is in the column's label, which may be the very thing that differs. */
export const measureOf = ({ metric, unit, statistic }: Cell): string =>
  [familyOf(metric) ? metric : "", unit, statistic].join("\0");

const shapeOf = (cell: Cell): string =>
  [measureOf(cell), cell.sheet.authority, ...placeOf(cell).map(({ axis }) => axis)].join("\0");

/** For cells of one shape, the lines along each axis. Axes that vary together, as a name and its version do, are one. */
function linesOf(cells: readonly Cell[]): Map<Cell, Cell[][]> {
  const places = cells.map(placeOf);
  const patternAt = (at: number): string => patternOf(places.map((place) => place[at]));
  const lines = new Map<Cell, Cell[][]>(cells.map((cell) => [cell, []]));
  const varied = [...groupBy(places[0]?.keys() ?? [], patternAt)].filter(([pattern]) => pattern.includes("1"));
  for (const [, axes] of varied) {
    const elsewhere = (i: number): string => places[i]?.map(({ id }, at) => (axes.includes(at) ? "" : id)).join() ?? "";
    for (const indexes of groupBy(cells.keys(), elsewhere).values()) {
      const line = indexes.length > LONGEST_LINE ? [] : indexes.flatMap((i) => cells[i] ?? []);
      for (const cell of line) lines.get(cell)?.push(line);
    }
  }
  return lines;
}

/** For each thing that may differ, the cells that differ from this one in nothing else, itself among them. */
export function linesThrough(cell: Cell, catalog: Catalog): Cell[][] {
  const shapes = catalog.once("shapes", () => groupBy(sourceOf(catalog).values.cells, shapeOf));
  const shape = shapeOf(cell);
  return catalog.once(`lines ${shape}`, () => linesOf(shapes.get(shape) ?? [])).get(cell) ?? [];
}

export function siblingsOf(cell: Cell, catalog: Catalog): readonly Cell[] {
  const known = catalog.once("siblings", () => new Map<Cell, Cell[]>());
  const siblings =
    known.get(cell) ?? linesThrough(cell, catalog).flatMap((line) => line.filter((other) => other !== cell));
  known.set(cell, siblings);
  return siblings;
}

/** The labels that a cell has and its sibling has not. */
export const ownLabels = (cell: Cell, sibling: Cell): Label[] =>
  cell.labels.filter((label) => label.kind !== "note" && !sibling.labels.includes(label));

export const ownWords = (cell: Cell, sibling: Cell): string[] => ownLabels(cell, sibling).flatMap(stemsOf);

const referring = new WeakMap<Cell, Label[]>();

function referringLabels(cell: Cell): Label[] {
  const labels =
    referring.get(cell) ?? placeOf(cell).filter((label) => stemsOf(label).some((key) => REFERENCES.has(key)));
  referring.set(cell, labels);
  return labels;
}

/** Whether a cell's own labels say that it is what others are measured against. */
export const isReference = (cell: Cell, sibling: Cell): boolean =>
  referringLabels(cell).some((label) => !sibling.labels.includes(label));
