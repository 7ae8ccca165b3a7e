// Finds the source that a table was copied from.

import { isFrom } from "../bind/bind.ts";
import { select } from "../bind/conditions.ts";
import { quotientMeasure } from "../bind/fields.ts";
import { hasPath } from "../bind/paths.ts";
import { type Cell, rankOf } from "../cell.ts";
import type { Checker } from "../check/checker.ts";
import { hasDigits } from "../quantity/digits.ts";
import { readMetricName } from "../quantity/metric.ts";
import { isRate } from "../quantity/units.ts";
import type { Query } from "../query.ts";
import { familyOf } from "../vocabulary/results.ts";
import { type Alignment, align } from "./alignment.ts";
import { isData } from "./checked.ts";
import { axisOf, differences, featuresOf, wordsInCommon } from "./features.ts";
import type { Entry, Grid } from "./grid.ts";
import { meansOf } from "./means.ts";
import { Source, sourceOf } from "./source.ts";
import type { Match } from "./value-index.ts";

/** The cells that a table may have been copied from. A rate may also be a count over a time: pages over seconds. */
export function sourceFor(grid: Grid, { catalog }: Checker): Source {
  const query = grid.entries[0]?.claim.query;
  const counted = grid.entries.flatMap(({ figure: { unit } }) =>
    unit && isRate(unit.base) && unit.base !== "B/s" ? `${unit.base.slice(0, -2)} / time` : [],
  );
  const quotients = [...new Set([...counted, query?.value ?? ""])].filter((value) => value.includes(" / "));
  const derived = quotients.flatMap((value) =>
    catalog.once(`quotient ${value}`, () => quotientMeasure(value, catalog)?.take(catalog.cells) ?? []),
  );
  if (derived.length === 0) return sourceOf(catalog);
  return catalog.once(`source ${quotients.join()}`, () => new Source([...catalog.cells, ...derived]));
}

function admittedBy({ from, where }: Query = {}): (cell: Cell) => boolean {
  const inFiles = isFrom(from);
  return (cell) => inFiles(cell) && (!where || "cells" in select(where, [cell]));
}

/** Whether a cell's words, with its headings, name another cell than the one that gives its figure, and more fully. */
function namesAnother({ claim }: Entry, { cell }: Match, checker: Checker): boolean {
  const { verdict, grounds, comparisons } = checker.check(claim);
  const [other, more] = comparisons.filter(({ counted }) => counted).map(({ subject }) => subject as Cell);
  if (verdict !== "not-reproduced" || grounds !== "named" || !other || more || other.metric !== cell.metric)
    return false;
  const words = [claim.subject?.text, ...claim.scope.map(({ text }) => text)].join(", ");
  const [own, theirs] = [featuresOf(cell), featuresOf(other)];
  const isSibling = new Set(differences(own, theirs).map(axisOf)).size <= 2;
  return isSibling && wordsInCommon(words, other, own) > wordsInCommon(words, cell, theirs);
}

/** A column that is headed "p95" is no copy of the minimum, where the source has a p95. */
function isOtherTail({ header }: Entry, { cell }: Match, { catalog }: Checker): boolean {
  const metric = readMetricName(header);
  if (!/^p9/.test(metric.statistic ?? "") || cell.statistic === null || cell.statistic === metric.statistic)
    return false;
  const published = catalog.once(
    `statistics ${cell.series}`,
    () => new Set(catalog.inSeries(cell).map(({ statistic }) => statistic)),
  );
  return published.has(metric.statistic);
}

/** "~12 ms" is no copy of a bare 12 under a name that has none of its words. */
const isOfAnythingElse = ({ figure, header, rowWords }: Entry, { cell }: Match): boolean =>
  figure.unit?.base === "ms" &&
  cell.unit === "" &&
  !familyOf(cell.metric) &&
  !hasDigits(figure, 3) &&
  wordsInCommon(`${header}, ${rowWords}`, cell, new Set()) === 0;

/** How many cells of a table are also looked up by their words. */
const SPOT_CHECKS = 4;
const FEWEST_MEANS = 3;

/** Of the figures that agree only with a page, those that a data file has another value for. */
function outranked(agreed: readonly [Entry, Match][], checker: Checker): [Entry, Match][] {
  const isContradicted = ([{ claim, figure }]: [Entry, Match]): boolean => {
    const { verdict, comparisons } = checker.check(claim, { admits: isData });
    const [only, another] = comparisons.filter(({ counted }) => counted);
    const isNear = Math.abs(Math.log10((only?.observed ?? 0) / figure.value)) < 1;
    return verdict === "not-reproduced" && !another && isNear;
  };
  const copies = agreed.filter(([, { cell }]) => !isData(cell));
  return copies.slice(0, 3 * SPOT_CHECKS).some(isContradicted) ? copies.filter(isContradicted) : [];
}

/** Where a table's section links its data, a page of notes with the same figures is only another copy. */
const linksResults = ({ entries }: Grid, { catalog }: Checker): boolean =>
  entries[0]?.claim.scope.some(({ kind, text }) => kind === "file" && hasPath(text, catalog)) ?? false;

/** The figures that are means of a file's rows. The others are not accused: a mean may have left out a run that failed. */
export function alignMeans(grid: Grid, agreed: Alignment["agreed"], { catalog }: Checker): Alignment["agreed"] {
  const open = grid.entries.filter((entry) => !agreed.has(entry) && hasDigits(entry.figure, 3));
  if (open.length < Math.max(FEWEST_MEANS, grid.entries.length / 2)) return new Map();
  const means = align(grid, meansOf(catalog), admittedBy(grid.entries[0]?.claim.query)).agreed;
  return new Map(means.size >= FEWEST_MEANS ? [...means].filter(([entry]) => !agreed.has(entry)) : []);
}

/** Where a file's means give some columns but for a few cells, a page that has those cells too is only a copy. */
function copiesOfMeans(agreed: readonly [Entry, Match][], grid: Grid, checker: Checker): [Entry, Match][] {
  const copies = agreed.filter(([, { cell }]) => !isData(cell));
  if (copies.length < agreed.length / 2 || copies.length < FEWEST_MEANS) return [];
  const means = alignMeans(grid, new Map(), checker);
  const columns = new Set([...means.keys()].map(({ column }) => column));
  const compared = copies.filter(([{ column }]) => columns.has(column));
  return means.size >= compared.length / 2 && compared.some(([entry]) => !means.has(entry)) ? copies : [];
}

export function alignTable(grid: Grid, checker: Checker): Alignment {
  const [source, admits] = [sourceFor(grid, checker), admittedBy(grid.entries[0]?.claim.query)];
  // Another page's copy of the table would match more of it than its source does.
  const ofResults = align(grid, source, (cell) => rankOf(cell.sheet) <= rankOf({ authority: "page" }) && admits(cell));
  const alignment = ofResults.agreed.size > 0 || linksResults(grid, checker) ? ofResults : align(grid, source, admits);
  for (const [entry, match] of alignment.agreed)
    if (isOtherTail(entry, match, checker) || isOfAnythingElse(entry, match)) alignment.agreed.delete(entry);
  const firm = [...alignment.agreed].filter(([{ statement, relative }]) => !statement.tentative && !relative);
  const isMisplaced = ([entry, match]: [Entry, Match]): boolean => namesAnother(entry, match, checker);
  const stale = [...outranked(firm, checker), ...copiesOfMeans([...alignment.agreed], grid, checker)];
  for (const [entry] of stale) alignment.agreed.delete(entry);
  alignment.outranked = stale.flatMap(([, { cell }]) => cell.sources[0]?.file ?? []);
  if (!firm.slice(0, SPOT_CHECKS).some(isMisplaced)) return alignment;
  for (const [entry] of firm.filter(isMisplaced)) alignment.agreed.delete(entry);
  return { ...alignment, contradicted: new Map() };
}
