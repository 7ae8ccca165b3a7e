// The sentence may be about other rows than those that its words fit.

import type { Cell } from "../../cell.ts";
import { FIFTH, UNRELATED } from "../../check/against.ts";
import { accuses } from "../../check/verdict.ts";
import type { Measurement } from "../../model.ts";
import { readMetricName } from "../../quantity/metric.ts";
import { nameKey } from "../../quantity/words.ts";
import { cellsOf, isOfData } from "../checked.ts";
import { isValueOf, valuesInSentence } from "../own-values.ts";
import { isRemote } from "../quotation/reach.ts";
import { sourceOf } from "../source.ts";
import type { Match } from "../value-index.ts";
import type { Objection } from "./accused.ts";
import { namesAnEnd, namesSomeRows } from "./around.ts";
import { givenElsewhere } from "./elsewhere.ts";

const lineOf = ({ sources }: Cell): number | undefined => sources[0]?.line;

const OF_ALL_ROWS = /^(?:overall|averages?|on average|totals?)$/i;

const unsaidAverage: Objection = ({ statement, claim: { over, metric, sentence, kind }, judgement }) =>
  over === undefined &&
  ((metric.statistic !== "mean" && /\baveraged? (?:across|over)\b/i.test(sentence)) ||
    (judgement.verdict === "partial" &&
      kind !== "value" &&
      (/\b(?:averag(?:es|ed|ing)|(?:on|in) (?:total|aggregate|overall))\b/i.test(sentence) ||
        OF_ALL_ROWS.test(statement.heading ?? "")))) &&
  "It is an average or a total, and does not say plainly of which rows";

const ownTables: Objection = ({ statement, claim, judgement }) =>
  statement.table !== undefined &&
  claim.kind === "value" &&
  judgement.basis === "document" &&
  "The document's own tables disagree on it";

/** A remark beside a row's figures is about that row, which its words alone may not pick. */
const rowRemark: Objection = ({ statement, judgement, isBesideFigures }) =>
  isBesideFigures &&
  !cellsOf(judgement).every(({ ownLine }) => ownLine === statement.location?.line) &&
  "It is a remark on one row of its table, and other rows fit its words too";

const otherValue: Objection = ({ claim: { kind, figure, metric, subject }, judgement: { verdict, comparisons } }) => {
  if (kind !== "value" || figure?.high !== null || /^(?:at-|up-to)/.test(figure.hedge)) return false;
  const values = comparisons
    .flatMap(({ counted, observed }) => (counted && observed !== null ? observed : []))
    .slice(0, 1000);
  const orders = Math.abs(Math.log10((values[0] ?? 0) / figure.value));
  // A gap of just a thousand is a wrong unit.
  const isVague = metric.family === null || (!subject?.span && orders > 1.5);
  if (isVague && orders > 1 && Math.abs(orders - 3) > 0.05)
    return "It leaves its metric or its subject unsaid, and is of another order than the rows that fit, so it may be about something else";
  if (verdict !== "not-reproduced") return false;
  if (values.length > 1 && Math.abs(values.reduce((sum, value) => sum + value) - figure.value) <= 2 * figure.tolerance)
    return "The rows that fit its words add up to the figure, so it may be their total";
  return (
    Math.max(...values) > (1 + FIFTH) * Math.min(...values) &&
    "Rows of very different values fit its words and none gives the figure, so it may be their average or of something else"
  );
};

/** Pages repeat a name in many tables, so a ratio of another order is more likely of other rows than that wrong. */
const otherOrder: Objection = ({ claim: { kind, figure }, judgement }) =>
  kind === "ratio" &&
  judgement.grounds === "named" &&
  cellsOf(judgement).every(({ sheet }) => sheet.authority !== "data") &&
  judgement.comparisons.every(({ observed }) => Math.abs(Math.log10((observed ?? 0) / (figure?.value ?? 1))) > 1) &&
  "It is of another order than the rows that fit, so it may be about others";

/** Nobody who has measured a gap claims a third of it, unless as a bound. */
const farBeyond: Objection = ({ claim: { kind, figure }, judgement: { verdict, comparisons } }) =>
  (kind === "ratio" || kind === "percent") &&
  figure?.hedge !== "up-to" &&
  !accuses(verdict) &&
  comparisons.every(
    ({ counted, observed }) => !counted || (observed ?? 0) > UNRELATED * (figure?.high ?? figure?.value ?? 0),
  ) &&
  "The rows that fit its words give several times its figure, so it may be about others";

/** A phrase of another clause may have picked the wrong rows. */
const othersPhrase: Objection = ({ claim }) => {
  const phrase = claim.scope.find((one) => (one.kind !== "words" || one.role === "scope") && isRemote(one, claim));
  return phrase !== undefined && `"${phrase.text}" stands in another clause, and may not be said of this figure`;
};

/** "Beats Beta on compression ratio" has a metric where a case could stand. */
const otherMetric: Objection = ({ claim: { metric, scope }, judgement, catalog }) => {
  const judged = new Set(cellsOf(judgement).map((cell) => nameKey(cell.metric)));
  const others = [...catalog.metrics].map(nameKey).filter((key) => !judged.has(key));
  const phrase = scope.find(({ text, span }) => span && others.includes(nameKey(text)));
  return metric.family === null && phrase !== undefined && `"${phrase.text}" may be its metric, and not its case`;
};

/** A value that names no metric is held to the likeliest, though its row may have several in that unit. */
const unsaidMetric: Objection = ({ claim: { kind, figure, metric }, judgement, catalog }) => {
  if (kind !== "value" || !figure?.unit || metric.family !== null) return false;
  const judged = cellsOf(judgement);
  const isBeside = (cell: Cell): boolean =>
    judged.some(
      (row) =>
        row.metric !== cell.metric &&
        row.subject === cell.subject &&
        row.sheet === cell.sheet &&
        row.unit === cell.unit &&
        lineOf(row) === lineOf(cell),
    );
  return (
    sourceOf(catalog)
      .values.matches(figure)
      .some(({ cell }) => isBeside(cell)) && "It names no metric, and another metric of its row gives the figure"
  );
};

/** "The lowest latency" is of one column, where a table has several of times and calls none of them that. */
const oneOfColumns: Objection = ({ claim: { metric }, judgement }) => {
  const cells = cellsOf(judgement);
  const columns = new Set(cells.map(({ sources }) => sources[0]?.field ?? ""));
  return (
    judgement.verdict === "partial" &&
    metric.family !== null &&
    cells.every((cell) => cell.metric !== metric.family) &&
    columns.size > 1 &&
    [...columns].every((header) => readMetricName(header).family !== null) &&
    `Several columns may be its ${metric.family}, and it holds of only some`
  );
};

/** A range sums up several cases, of which a page may repeat only one. */
const oneOfRange: Objection = ({ claim: { figure }, judgement }) => {
  const [row, another] = judgement.comparisons.filter(({ counted }) => counted);
  const isInside = (observed: number): boolean =>
    figure?.high != null && observed >= figure.value && observed <= figure.high;
  return (
    !another &&
    isInside(row?.observed ?? 0) &&
    !isOfData(judgement) &&
    "One row of a page lies inside its range, and the other cases are not published"
  );
};

const otherRow: Objection = ({ claim, judgement, catalog }) => {
  const [row, another] = cellsOf(judgement);
  const isGivenByNone = !another || judgement.verdict === "not-reproduced";
  return row !== undefined && isGivenByNone && givenElsewhere(claim, claim.text, row, catalog);
};

/** "Loads in 9.6 s, 8x faster than Beta" compares the row that has that value, which its words may not have found. */
const valueElsewhere: Objection = ({ statement, claim, judgement, catalog }) => {
  if (claim.kind === "value") return false;
  const judged = judgement.comparisons.flatMap(({ subject, baseline }) => [subject, baseline ?? []].flat() as Cell[]);
  const values = valuesInSentence(statement, claim);
  const isOfSubject = ({ cell }: Match): boolean => cell.subject !== null && cell.subject === judged[0]?.subject;
  return (
    !judged.some((cell) => values.some((figure) => isValueOf(figure, cell))) &&
    values.some((figure) => sourceOf(catalog).values.matches(figure).some(isOfSubject)) &&
    "A value in its sentence is of another row than those that its words fit, so it may be about that one"
  );
};

/** A page may set two names side by side in several tables, and only those whose rows pair up have been compared. */
const otherTable: Objection = ({ claim, judgement, catalog }) => {
  const row = judgement.comparisons.find(({ counted }) => counted);
  if (claim.figure || !row?.baseline || isOfData(judgement)) return false;
  const judged = new Set(judgement.comparisons.map(({ subject }) => subject.series));
  const seriesOf = ({ subject, metric }: Measurement): string[] =>
    catalog.cells.flatMap((cell) => (cell.subject === subject && cell.metric === metric ? cell.series : []));
  const theirs = new Set(seriesOf(row.baseline));
  return (
    row.subject.subject !== row.baseline.subject &&
    seriesOf(row.subject).some((series) => theirs.has(series) && !judged.has(series)) &&
    "Another table has both sides too, in rows that do not pair up, and it may be about that one"
  );
};

export const OF_ROWS = [
  otherTable,
  otherRow,
  valueElsewhere,
  namesSomeRows,
  namesAnEnd,
  otherMetric,
  unsaidMetric,
  oneOfColumns,
  oneOfRange,
  othersPhrase,
  farBeyond,
  otherOrder,
  unsaidAverage,
  ownTables,
  rowRemark,
  otherValue,
];
