// A study's table often gives a mean over some of its file's axes: over its inputs, its sizes or its rounds.

import type { Catalog } from "../bind/catalog.ts";
import { labelOn } from "../bind/conditions.ts";
import type { Cell, Label } from "../cell.ts";
import { combined } from "../check/aggregate.ts";
import { groupBy, patternOf } from "../quantity/grouping.ts";
import { isData } from "./checked.ts";
import { placeOf } from "./quotation/siblings.ts";
import { Source, sourceOf } from "./source.ts";

const FEWEST_CASES = 3;
/** Each further axis doubles the number of means. */
const MOST_AXES = 4;
const MOST_CELLS = 20_000;

const isCase = ({ kind }: Label): boolean => kind !== "column" && kind !== "note";

/** The axes that tell some cells apart. Those that vary together, as a name and its version do, are one. */
function variedAxes(cells: readonly Cell[]): string[][] {
  const axes = new Set(cells.flatMap(({ labels }) => labels.filter(isCase).map(({ axis }) => axis)));
  const patternOn = (axis: string): string => patternOf(cells.map((cell) => labelOn(cell, axis)));
  return [...groupBy(axes, patternOn)].flatMap(([pattern, together]) => (pattern.includes("1") ? [together] : []));
}

function subsetsOf<Item>(items: readonly Item[]): Item[][] {
  const subsets: Item[][] = [[]];
  for (const item of items) subsets.push(...subsets.map((subset) => [...subset, item]));
  return subsets;
}

function meansOver(cells: readonly Cell[], axes: readonly string[]): Cell[] {
  const keptOf = (cell: Cell): Label[] => placeOf(cell).filter(({ axis }) => !axes.includes(axis));
  const groups = groupBy(cells, (cell) =>
    keptOf(cell)
      .map(({ id }) => id)
      .join(),
  );
  return [...groups.values()].flatMap((cases) => {
    const mean =
      cases.length >= FEWEST_CASES && cases.some(({ value }) => value !== cases[0]?.value) && combined(cases, "mean");
    return mean ? { ...mean, labels: keptOf(mean), series: `${mean.series} over ${axes.join(", ")}` } : [];
  });
}

/** A case that ran once has no statistic, and belongs with each statistic of the cases that were repeated. */
function byStatistic(cells: readonly Cell[]): Cell[][] {
  const keyOf = (cell: Cell): string =>
    placeOf(cell)
      .map(({ id }) => id)
      .join();
  const repeated = cells.filter(({ statistic }) => statistic !== null);
  const places = new Set(repeated.map(keyOf));
  const others = cells.filter(({ statistic }) => statistic === null);
  const groups = [...groupBy(repeated, ({ statistic }) => statistic ?? "").values()];
  const isOwnColumn = groups.length === 0 || others.some((cell) => places.has(keyOf(cell)));
  return isOwnColumn ? [...groups, others] : groups.map((group) => [...group, ...others]);
}

function meansIn(catalog: Catalog): Cell[] {
  const cells = sourceOf(catalog).values.cells.filter(isData);
  if (cells.length > MOST_CELLS) return [];
  const measures = groupBy(cells, ({ series, metric, unit }) => [series, metric, unit].join("\0"));
  return [...measures.values()].flatMap(byStatistic).flatMap((alike) => {
    const axes = alike.length < FEWEST_CASES ? [] : variedAxes(alike);
    return axes.length > MOST_AXES
      ? []
      : subsetsOf(axes)
          .slice(1)
          .flatMap((some) => meansOver(alike, some.flat()));
  });
}

/** The means of the data files' cells over each choice of their axes. */
export const meansOf = (catalog: Catalog): Source => catalog.once("means", () => new Source(meansIn(catalog)));
