// The sentence may be about other rows than those that its words fit.

import type { Spelling } from "../../bind/atoms.ts";
import { spell } from "../../bind/atoms.ts";
import { depthOf } from "../../bind/placement.ts";
import type { Cell, Label } from "../../cell.ts";
import { FIFTH, UNRELATED } from "../../check/against.ts";
import { accuses, bearsOut } from "../../check/verdict.ts";
import type { Comparison } from "../../model.ts";
import { nameKey, stem } from "../../quantity/words.ts";
import { cellsOf } from "../checked.ts";
import { isRemote } from "../quotation/reach.ts";
import type { Objection } from "./accused.ts";
import { givenElsewhere } from "./elsewhere.ts";

const unsaidAverage: Objection = ({ claim: { over, metric, sentence } }) =>
  over === undefined &&
  metric.statistic !== "mean" &&
  /\baveraged? (?:across|over)\b/i.test(sentence) &&
  "It is an average, and does not say plainly of which rows";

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

const otherValue: Objection = ({ claim: { kind, figure, metric }, judgement: { verdict, comparisons } }) => {
  if (kind !== "value" || figure?.high !== null || /^(?:at-|up-to)/.test(figure.hedge)) return false;
  const values = comparisons
    .flatMap(({ counted, observed }) => (counted && observed !== null ? observed : []))
    .slice(0, 1000);
  const orders = Math.abs(Math.log10((values[0] ?? 0) / figure.value));
  // A gap of just a thousand is a wrong unit.
  if (metric.family === null && orders > 1 && Math.abs(orders - 3) > 0.05)
    return "It names no metric and is of another order than the rows that fit, so it may be about something else";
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

/** Whether a text names a row: by its whole label, or by its number and what that counts. */
function isNamedIn({ runs }: Spelling, { axis, value }: Label): boolean {
  if (typeof value === "string") return /\p{L}{3}/u.test(value) && runs.has(stem(nameKey(value)));
  const noun = nameKey(axis);
  return [`${value}${noun}`, `${value}${stem(noun)}`, `${noun}${value}`, value === 1 ? stem(`single${noun}`) : ""].some(
    (key) => runs.has(key),
  );
}

/** The text around a sentence may pick one of the rows that its own words cover, or make an exception of one. */
const namesSomeRows: Objection = ({
  statement: { around = "", beside = "", table },
  claim,
  judgement: { comparisons },
}) => {
  const rows = comparisons.slice(0, 200);
  const labelsOf = ({ subject }: Comparison): readonly Label[] => (subject as Cell).labels;
  const own = [claim.subject, ...(claim.baseline?.kind === "named" ? claim.baseline.names : []), ...claim.scope];
  const headings = claim.scope.flatMap(({ text, span }) => (span ? [] : text)).join(", ");
  const text = own.reduce(
    (rest, one) => (one?.span ? rest.replaceAll(one.text, " ") : rest),
    table ? claim.sentence : `${headings} ${beside} ${around}`,
  );
  const pieces = (text.match(/.{1,300}(?:\s|$)/g) ?? []).map(spell);
  const varied = [...new Set(rows.flatMap(labelsOf))].filter(
    (label) => depthOf(label) === 0 && label.kind !== "column" && rows.some((row) => !labelsOf(row).includes(label)),
  );
  const named = varied.filter((label) => pieces.some((piece) => isNamedIn(piece, label)));
  const isNamed = (row: Comparison): boolean => labelsOf(row).some((label) => named.includes(label));
  const holds = (some: Comparison[]): boolean => some.length > 0 && some.every(bearsOut);
  const counted = rows.filter((row) => row.counted);
  const isWayOut =
    holds(counted.filter(isNamed)) ||
    holds(counted.filter((row) => !isNamed(row))) ||
    (counted.length === 1 && counted.every(isNamed));
  return (
    named[0] !== undefined &&
    isWayOut &&
    `The text around it names "${named[0].value}", so it may not be about every row that its words fit`
  );
};

const otherRow: Objection = ({ claim, judgement, catalog }) => {
  const [row, another] = cellsOf(judgement);
  return row !== undefined && !another && givenElsewhere(claim, claim.text, row, catalog);
};

export const OF_ROWS = [
  otherRow,
  namesSomeRows,
  othersPhrase,
  farBeyond,
  otherOrder,
  unsaidAverage,
  ownTables,
  rowRemark,
  otherValue,
];
