// Aligns a document's table with its source by the figures. No cell vouches for itself: where it must be found in the
// source follows from the other cells of its row and column, and only then is its own figure looked at.

import type { Cell } from "../cell.ts";
import { FIFTH, MOSTLY } from "../check/against.ts";
import { groupBy } from "../quantity/grouping.ts";
import { nameKey } from "../quantity/words.ts";
import { couldGive, factorFor, namedAlong, type Placed } from "./along.ts";
import { anchorsOf } from "./anchors.ts";
import { axisOf, common, differences, featuresOf, fourthCorner, wordsInCommon } from "./features.ts";
import type { Entry, Grid } from "./grid.ts";
import type { Source } from "./source.ts";
import { BEYOND_CHANCE, gives, type Match, surpriseOf } from "./value-index.ts";

export interface Alignment {
  /** The figures that their place in the source gives. */
  agreed: Map<Entry, Match>;
  /** The figures whose place in the source is certain, and has another. */
  contradicted: Map<Entry, Match>;
  /** The pages that have the table's figures, where a data file has others. */
  outranked?: string[];
}

type Matches = ReadonlyMap<Entry, Match>;

const RECTANGLES = 6;
/** For a figure to be contradicted, its row and column must mostly agree, and so much of either alone. */
const HALF = 1 / 2;
/** The odds against chance that an alignment needs, to pass a figure and to contradict one. */
const [TO_PASS, TO_ACCUSE] = [Math.log(20), BEYOND_CHANCE];
/** How many places a further column, or a row that its words name, could have had. */
const CHOICES = 30;
/** The same for a row that has the very label of its source's. */
const NAMESAKES = 4;
/** The axes on which the cells of one row of a source differ. */
const MEASURE_AXES = /^(?:#measure|#statistic|column)$/;

interface Prediction extends Match {
  /** The axes on which the cell is not quite where it was expected. */
  off: string[];
}

/** Where each rectangle of matched figures puts the one at its fourth corner. */
function predictions(entry: Entry, grid: Grid, known: Matches, source: Source): Prediction[] {
  const found: Prediction[] = [];
  const across = grid.across(entry).filter((other) => known.has(other));
  let tried = 0;
  for (const below of grid.down(entry)) {
    for (const beside of known.has(below)
      ? across
          .slice(tried % across.length)
          .concat(across)
          .slice(0, 2)
      : []) {
      const opposite = grid.at(below.row, beside.column);
      const [inRow, inColumn, corner] = [beside, below, opposite].map((one) => one && known.get(one));
      if (!inRow || !inColumn || !corner || inRow.cell === corner.cell || inColumn.cell === corner.cell) continue;
      const place = fourthCorner(featuresOf(inRow.cell), featuresOf(inColumn.cell), featuresOf(corner.cell));
      const cell = source.nearest(place, [inRow.cell, inColumn.cell]);
      const factor = cell && factorFor(entry, cell, [inColumn, inRow]);
      if (cell && factor && cell !== inRow.cell && cell !== inColumn.cell)
        found.push({ cell, factor, off: differences(place, featuresOf(cell)).map(axisOf) });
      if (++tried >= RECTANGLES) return found;
    }
  }
  return found;
}

/** Along a column or a row, either the measure stays the same or the row of the source does. */
function areKin(a: Match, b: Match): boolean {
  const apart = new Set(differences(featuresOf(a.cell), featuresOf(b.cell)).map(axisOf));
  const measures = [...apart].filter((axis) => MEASURE_AXES.test(axis)).length;
  const sameMeasure =
    !apart.has("#measure") && !apart.has("#statistic") && (a.factor === b.factor || a.cell.unit === "");
  const isNear = a.cell.series === b.cell.series || apart.size <= 2;
  return apart.size > 0 && isNear && (measures === apart.size || (sameMeasure && apart.size <= 3));
}

/** Whether the others share a label that this one lacks, on an axis that its own words do not speak of. */
function isOddOneOut({ cell }: Match, others: readonly Match[], words: string): boolean {
  const [own, places] = [featuresOf(cell), others.map((other) => featuresOf(other.cell))];
  const varied = new Set(places.flatMap((place) => differences(place, places[0] ?? place)).map(axisOf));
  const odd = new Set(
    [...common(places)].filter((feature) => !own.has(feature) && !varied.has(axisOf(feature))).map(axisOf),
  );
  const elsewhere = new Set([...own].filter((feature) => !odd.has(axisOf(feature))));
  return others.length > 1 && odd.size > 0 && wordsInCommon(words, cell, elsewhere) === 0;
}

/** The guesses that the table's shape bears out. In a single column, they can only be shown to go together. */
function confirm(grid: Grid, guesses: Matches, source: Source): { agreed: Map<Entry, Match>; irregular: Set<string> } {
  const [agreed, irregular] = [new Map<Entry, Match>(), new Set<string>()];
  const byRectangles = (known: Matches): void => {
    for (const entry of grid.entries.filter((one) => !agreed.has(one))) {
      const borneOut = predictions(entry, grid, known, source).find((one) => gives(entry.figure, one));
      if (borneOut) agreed.set(entry, borneOut);
      for (const axis of borneOut?.off ?? []) irregular.add(axis);
    }
  };
  byRectangles(guesses);
  byRectangles(agreed);
  const trusted = agreed.size > 0 ? new Map(agreed) : guesses;
  for (const [entry, guess] of guesses) {
    if (agreed.has(entry) || predictions(entry, grid, agreed, source).length > 0) continue;
    if (surpriseOf(entry.figure) < choicesFor(entry, guess, source) + 1) continue;
    const goesWith = (line: Entry[], words: string): boolean => {
      const others = line.flatMap((other) => trusted.get(other) ?? []);
      if (isOddOneOut(guess, others, words)) return false;
      const kin = others.filter((other) => areKin(guess, other)).length;
      return kin > 0 && kin >= line.length / 3 && !others.some(({ cell }) => cell === guess.cell);
    };
    if (goesWith(grid.down(entry), entry.rowWords) || goesWith(grid.across(entry), entry.header))
      agreed.set(entry, guess);
  }
  return { agreed, irregular };
}

/** The odds, in natural logarithms, against a search among this many cells finding so many digits that agree. */
function oddsOf(agreed: Matches, source: Source): number {
  const rows = [...groupBy(agreed, ([{ row }]) => String(row)).values()];
  const columns = new Set([...agreed.keys()].map(({ column }) => column)).size;
  const surprise = [...agreed.keys()].reduce((sum, { figure }) => sum + surpriseOf(figure), 0);
  const size = source.values.cells.length;
  const choices = rows.slice(1).reduce((sum, [first]) => sum + (first ? choicesFor(...first, source) : 0), 0);
  return surprise - Math.log(size) - choices - (columns - 1) * Math.log(Math.min(size, CHOICES));
}

/** How many places a row could have had, in natural logarithms: any in its series, or a share of them if its words fit. */
function choicesFor({ rowWords }: Entry, { cell }: Match, source: Source): number {
  const size = source.sizeOf(cell.series);
  const isCopied = cell.labels.some(
    ({ kind, value }) => kind !== "note" && typeof value === "string" && nameKey(value) === nameKey(rowWords),
  );
  if (isCopied) return Math.log(Math.min(size, NAMESAKES));
  const isNamed = wordsInCommon(rowWords, cell, new Set()) > 0;
  return Math.log(isNamed ? Math.min(size, Math.max(CHOICES, size / CHOICES)) : size);
}

/** Figures do not show whose they are: a match is dropped where the entry's words name its sibling instead. */
function withoutSwaps(agreed: Map<Entry, Match>, source: Source): Map<Entry, Match> {
  const swapped = new Set<Entry>();
  const lines = [
    ...[...groupBy(agreed, ([{ column }]) => String(column)).values()].map((line) => ({
      line,
      key: "rowWords" as const,
    })),
    ...[...groupBy(agreed, ([{ row }]) => String(row)).values()].map((line) => ({ line, key: "header" as const })),
  ];
  for (const { line, key } of lines.filter(({ line: { length } }) => length > 1)) {
    const cells = line.map(([, { cell }]) => cell);
    const shared = common(cells.map(featuresOf));
    const siblings = key === "rowWords" ? source.having(shared, cells).slice(0, 200) : cells;
    for (const [entry, { cell }] of line) {
      const score = (one: Cell): number => wordsInCommon(entry[key], one, shared);
      if (score(cell) === 0 && siblings.some((other) => score(other) > 0 && other.value !== cell.value))
        swapped.add(entry);
    }
  }
  return new Map([...agreed].filter(([entry]) => !swapped.has(entry)));
}

/** Whether the entry's words name a neighbour of the cell, and nothing that sets the cell apart from it. */
function namesNeighbour({ header, rowWords }: Entry, { cell }: Match, source: Source): boolean {
  const [words, own] = [`${header}, ${rowWords}`, featuresOf(cell)];
  return source
    .besideInName(cell)
    .some(
      (other) =>
        other.value !== cell.value &&
        wordsInCommon(header, other, own) > 0 &&
        wordsInCommon(words, cell, featuresOf(other)) === 0,
    );
}

/** "Sort (27)" is not the result at 30, where there is one at 27. Smaller numbers are as often ranks or versions. */
function isAtAnotherNumber({ header, rowWords }: Entry, { cell }: Match, source: Source): boolean {
  const numbers = `${header} ${rowWords}`.match(/(?<![\w.,-])[1-9]\d+(?![\w%]|[.,]\d)/g) ?? [];
  return numbers.some((number) => source.isAlsoAt(cell, Number(number)));
}

/** Whether another column of the source gives the figure in the same row, and the rest of its column as well. */
function isOfAnotherColumn(entry: Entry, placed: Cell, grid: Grid, agreed: Matches, source: Source): boolean {
  const isSameRow = (cell: Cell): boolean =>
    differences(featuresOf(cell), featuresOf(placed)).every((feature) => MEASURE_AXES.test(axisOf(feature)));
  const down = grid.down(entry).filter((other) => agreed.has(other));
  return source.values.matches(entry.figure).some(({ cell, factor }) => {
    const follows = (other: Entry): boolean => {
      const own = agreed.get(other)?.cell as Cell;
      const beside = source.nearest(fourthCorner(featuresOf(own), featuresOf(cell), featuresOf(placed)), [own, cell]);
      return beside !== undefined && gives(other.figure, { cell: beside, factor });
    };
    return cell !== placed && isSameRow(cell) && down.length > 0 && down.every(follows);
  });
}

/** Ranks, counts and sizes of one digit agree with almost any column. */
const isDigit = ({ figure }: Entry): boolean => !figure.unit && figure.value <= 20 * figure.tolerance;

/** A bare 1 may be 1.7 cut off, but is more likely a count that has nothing to do with it. */
function isLooseDigit(entry: Entry, { cell, factor }: Match): boolean {
  const [written, found] = [entry.figure.value, Math.abs(cell.value) * factor];
  return isDigit(entry) && Math.abs(written - found) > FIFTH * Math.min(written, found);
}

/** The place of a figure that does not agree, where most of its row and column do. */
function placeOf(
  entry: Entry,
  grid: Grid,
  agreed: Matches,
  irregular: ReadonlySet<string>,
  source: Source,
): Match | undefined {
  if (isDigit(entry)) return undefined;
  // A column that the source does not have says nothing about the others.
  const across = grid
    .across(entry)
    .filter((other) => agreed.has(other) || grid.down(other).some((one) => agreed.has(one)));
  const down = grid.down(entry);
  const shareOf = (line: Entry[]): number =>
    line.length === 0 ? 1 : line.filter((one) => agreed.has(one)).length / line.length;
  if (shareOf(across) < HALF || shareOf(down) < HALF || shareOf([...across, ...down]) < MOSTLY) return undefined;
  const line = (down.length > 0 ? down : across).flatMap((one) => agreed.get(one) ?? []);
  const predicted = predictions(entry, grid, agreed, source).filter(({ off }) =>
    off.every((axis) => irregular.has(axis)),
  );
  const isSingle = across.length === 0 || down.length === 0;
  const key = down.length > 0 ? "rowWords" : "header";
  const placed = (down.length > 0 ? down : across).flatMap((one): Placed | [] => {
    const match = agreed.get(one);
    return match ? { cell: match.cell, words: one[key] } : [];
  });
  const [cell, another] = isSingle && line.length > 1 ? namedAlong(entry[key], placed, source) : [predicted[0]?.cell];
  if (another) return undefined;
  const isTaken = [...agreed.values()].some((other) => other.cell === cell);
  const factor = cell && factorFor(entry, cell, line);
  // A column that says no statistic may mix the mean and the median.
  const others = cell && factor && entry.claim.metric.statistic === null ? source.otherAverages(cell) : [];
  if (factor && others.some((other) => gives(entry.figure, { cell: other, factor }))) return undefined;
  if (cell && factor && !gives(entry.figure, { cell, factor }) && couldGive(entry.figure, cell)) return undefined;
  if (cell && isOfAnotherColumn(entry, cell, grid, agreed, source)) return undefined;
  return cell && factor && !isTaken && predicted.every((one) => one.cell === cell) ? { cell, factor } : undefined;
}

/** `admits` keeps to the cells that a query allows. */
export function align(grid: Grid, source: Source, admits: (cell: Cell) => boolean): Alignment {
  const copied = grid.entries.filter(
    ({ figure }) => figure.high === null && !figure.hedge.startsWith("at-") && surpriseOf(figure) > 0,
  );
  const matches = new Map(
    copied.map((entry) => [entry, source.values.matches(entry.figure).filter(({ cell }) => admits(cell))]),
  );
  let best = { agreed: new Map<Entry, Match>(), irregular: new Set<string>() };
  for (const guesses of anchorsOf(grid, matches, (series) => source.sizeOf(series))) {
    const found = confirm(grid, guesses, source);
    if (found.agreed.size > best.agreed.size && oddsOf(found.agreed, source) > TO_PASS) best = found;
    if (best.agreed.size >= 0.9 * copied.length) break;
  }
  const inPlace = [...best.agreed].filter(
    ([entry, match]) =>
      !isLooseDigit(entry, match) && !isAtAnotherNumber(entry, match, source) && !namesNeighbour(entry, match, source),
  );
  const agreed = withoutSwaps(new Map(inPlace), source);
  const contradicted = new Map<Entry, Match>();
  for (const entry of agreed.size > 0 && oddsOf(agreed, source) > TO_ACCUSE
    ? grid.entries.filter((one) => !agreed.has(one))
    : []) {
    const match = placeOf(entry, grid, agreed, best.irregular, source);
    if (match && !namesNeighbour(entry, match, source)) contradicted.set(entry, match);
  }
  return { agreed, contradicted };
}
