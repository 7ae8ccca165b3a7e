// What the matched figures of a column, a row or a list say of one more.
import { spell } from "../bind/atoms.ts";

import type { Cell } from "../cell.ts";
import type { ClaimedFigure } from "../model.ts";
import { axisOf, common, differences, type Features, featuresOf, isSpelt, wordsInCommon } from "./features.ts";
import type { Entry } from "./grid.ts";
import type { Source } from "./source.ts";
import type { Match } from "./value-index.ts";
import { factorsFor, gives } from "./value-index.ts";

/** A figure of a line whose cell has been found, with its own words: its row's, its header's or its item's. */
export interface Placed {
  cell: Cell;
  words: string;
}

/** What the cells of a line have in common by being of it. A word that their own words all happen to have is not that. */
function placeOfLine(line: readonly Placed[]): Features {
  const places = line.map(({ cell }) => featuresOf(cell));
  const varied = new Set(places.flatMap((place) => differences(place, places[0] ?? place)).map(axisOf));
  const isTheirOwn = (feature: string): boolean =>
    varied.has(axisOf(feature)) && line.every(({ words }) => isSpelt(feature, words));
  return new Set([...common(places)].filter((feature) => !isTheirOwn(feature)));
}

/** How much more there is to the labels that some words name: `read_large` has one word more than "read". */
function unsaidOf(cell: Cell, words: string, shared: Features): number {
  const own = [...featuresOf(cell)].filter((feature) => !shared.has(feature));
  const named = new Set(own.filter((feature) => isSpelt(feature, words)).map(axisOf));
  return own.filter((feature) => named.has(axisOf(feature)) && !isSpelt(feature, words)).length;
}

/** Among the cells that stand where those of a line do, the one result that some words name, at each of its statistics. */
export function namedAlong(words: string, line: readonly Placed[], source: Source): Cell[] {
  const shared = placeOfLine(line);
  const cells = line.map(({ cell }) => cell);
  const scored = source.having(shared, cells).map((cell) => ({ cell, score: wordsInCommon(words, cell, shared) }));
  const most = scored.reduce((best, { score }) => Math.max(best, score), 1);
  const best = scored.flatMap(({ cell, score }) => (score === most ? cell : []));
  const whole = best.filter((cell) => unsaidOf(cell, words, shared) === 0);
  // One word that two longer labels share names nothing: "linked list" is not `list append (small)`.
  const isHalf = (cell: Cell): boolean =>
    most >= unsaidOf(cell, words, shared) || 2 * most >= spell(words).atoms.length;
  const named = whole.length > 0 ? whole : best;
  const isOne = named.every(({ labels, metric }) => labels === named[0]?.labels && metric === named[0].metric);
  return isOne && named.every(isHalf) ? named : [];
}

/** Where either side has no unit, a figure that some unit would bring to the cell's value is not contradicted by it. */
export const couldGive = (figure: ClaimedFigure, cell: Cell): boolean =>
  (!figure.unit || cell.unit === "") && factorsFor(figure, cell).some((factor) => gives(figure, { cell, factor }));

/** The factor of the neighbour that measures the same, unless the units settle it. */
export function factorFor(
  { figure }: Pick<Entry, "figure">,
  cell: Cell,
  neighbours: readonly Match[],
): number | undefined {
  const allowed = factorsFor(figure, cell);
  const alike = neighbours.toSorted(
    (a, b) => Number(b.cell.metric === cell.metric) - Number(a.cell.metric === cell.metric),
  );
  return alike.find((one) => one.cell.unit === cell.unit && allowed.includes(one.factor))?.factor ?? allowed[0];
}
