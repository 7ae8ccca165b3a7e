// What a sentence that the rows do not bear out may well mean instead. Each reason is a sentence without its full stop.

import { stemsOf } from "../bind/atoms.ts";
import { readName } from "../bind/terms.ts";
import type { Cell, Label } from "../cell.ts";
import { FIFTH, UNRELATED } from "../check/against.ts";
import { accuses } from "../check/verdict.ts";
import type { Claim, Comparison, Judgement, Statement } from "../model.ts";
import { nameKey } from "../quantity/words.ts";
import { HEARSAY, SAYING } from "../vocabulary/attribution.ts";
import { phrasesOf } from "../vocabulary/results.ts";
import { PADDING } from "../vocabulary/scope.ts";
import { cellsOf } from "./checked.ts";
import { featuresOf, wordsInCommon } from "./features.ts";
import { isRemote } from "./quotation/reach.ts";
import { ownWords } from "./quotation/siblings.ts";

interface Accused {
  statement: Statement;
  claim: Claim;
  judgement: Judgement;
  project: string | undefined;
  /** All the subjects of the data that it was checked against. */
  subjects: ReadonlySet<string | null>;
  /** It stands in a row of a table that has figures of its own. */
  isBesideFigures: boolean;
}

type Objection = (accused: Accused) => string | false;

const isAboutAnother = ({ claim: { subject }, project }: Accused): boolean =>
  subject?.span !== undefined && !nameKey(subject.text).includes(nameKey(project ?? ""));

/** Of two subjects, the one that is ahead can only be ahead of the other. */
const isOneOfTwo = ({ claim, judgement: { comparisons }, subjects }: Accused): boolean =>
  !claim.labelled &&
  subjects.size === 2 &&
  comparisons.every(
    ({ subject, baseline, outcome }) =>
      outcome !== "reversed" &&
      nameKey(subject.subject ?? "") === nameKey(claim.subject?.text ?? "") &&
      subjects.has(baseline?.subject ?? null) &&
      baseline?.subject !== subject.subject,
  );

const unsaidSides: Objection = (accused) =>
  accused.claim.baseline?.kind === "unnamed" &&
  ((isAboutAnother(accused) && !isOneOfTwo(accused)) || accused.statement.table !== undefined) &&
  `It does not say what is compared with what: "${accused.claim.subject?.text}" may be a case or the baseline`;

/** A table of features calls something "fastest" in passing, and a paragraph may be about only some of the subjects. */
const unsaidField: Objection = (accused) => {
  const { statement, claim } = accused;
  const isOpening = statement.around?.startsWith(claim.sentence) !== false;
  return (
    claim.baseline?.kind === "best" &&
    !claim.baseline.phrase &&
    (statement.table !== undefined || (isAboutAnother(accused) && !isOpening)) &&
    "It does not say among which it is the best"
  );
};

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

const sameRow: Objection = ({ judgement: { comparisons } }) =>
  comparisons.some(
    ({ counted, subject, baseline }) =>
      counted && baseline?.sources[0] === subject.sources[0] && baseline?.value === subject.value,
  ) && "Both of its names fit the same row";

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

const RELEASE = /\bv\d+\.\d|what['’]s new|changelog|release notes|version history/i;

/** A release note tells of its own day, wherever it stands. */
const releaseNote: Objection = ({ claim: { sentence, scope }, judgement }) =>
  judgement.grounds === "named" &&
  (/\b(?:in|since) v\d+\.\d/i.test(sentence) || scope.some(({ text, span }) => !span && RELEASE.test(text))) &&
  "It tells of one release, and the results may be of another";

/** "Reads and writes at up to 2M ops/s" holds if either gets there, and so does the top of a range. */
const sharedBest: Objection = ({ claim: { figure, subject, sentence } }) =>
  (figure?.hedge === "up-to" || figure?.high != null) &&
  subject?.span !== undefined &&
  (sentence.slice(0, subject.span.start).endsWith(" and ") || sentence.slice(subject.span.end).startsWith(" and ")) &&
  "Its best case may be that of the other subject that it names";

/** Pages repeat a name in many tables, so a ratio of another order is more likely of other rows than that wrong. */
const otherOrder: Objection = ({ claim: { kind, figure }, judgement }) =>
  kind === "ratio" &&
  judgement.grounds === "named" &&
  cellsOf(judgement).every(({ sheet }) => sheet.authority !== "data") &&
  judgement.comparisons.every(({ observed }) => Math.abs(Math.log10((observed ?? 0) / (figure?.value ?? 1))) > 1) &&
  "It is of another order than the rows that fit, so it may be about others";

/** After a rival's name, a value in brackets may be either side's. */
const unsaidOwner: Objection = ({ claim: { kind, figure, subject, sentence } }) => {
  const opening = sentence.slice(0, figure?.span.start).search(/\([^()]*$/);
  const between = sentence.slice(subject?.span?.end ?? 0, Math.max(0, opening));
  return (
    kind === "value" &&
    !/^\([^():]{1,30} vs\b/.test(sentence.slice(opening)) &&
    /\b(?:than|vs|versus|against|compared|outperform\w*|beats?)\b/i.test(between) &&
    "It stands in brackets after a comparison, and does not say whose figure it is"
  );
};

const REPORTED = new RegExp(`\\b(?:${phrasesOf(`${SAYING}, ${HEARSAY}`).join("|")})\\b`, "i");

/** "Others claim to be 20x faster" is not said of the project. */
const hearsay: Objection = ({ claim: { subject, sentence, figure, span } }) =>
  !subject?.span &&
  REPORTED.test(sentence.slice(0, figure?.span.start ?? span.end)) &&
  "It reports what is said, and not plainly of whom";

/** "The test suite runs in 2 s" is about no one row. */
const wholeRun: Objection = ({ claim: { kind, subject, sentence } }) =>
  kind === "value" &&
  !subject?.span &&
  /\b(?:tests?|suite|benchmarks?|script) (?:\w+ly )?(?:runs?|ran|takes?|took|completes?|finish(?:es)?)\b/i.test(
    sentence,
  ) &&
  "It may be about the whole run of the tests, and no one result";

/** A value whose words pick a case of several subjects is about one of them. */
const unsaidSubject: Objection = ({ claim, judgement }) =>
  claim.kind === "value" &&
  judgement.verdict === "partial" &&
  new Set(cellsOf(judgement).map(({ subject, conditions }) => conditions.subject ?? subject)).size > 1 &&
  "It does not say which of the subjects it is about";

/** Nobody who has measured a gap claims a third of it, unless as a bound. */
const farBeyond: Objection = ({ claim: { kind, figure }, judgement: { verdict, comparisons } }) =>
  (kind === "ratio" || kind === "percent") &&
  figure?.hedge !== "up-to" &&
  !accuses(verdict) &&
  comparisons.every(
    ({ counted, observed }) => !counted || (observed ?? 0) > UNRELATED * (figure?.high ?? figure?.value ?? 0),
  ) &&
  "The rows that fit its words give several times its figure, so it may be about others";

/** In "Routing is 2x faster than Beta", `routing_beta` has the first name too, so that it does not say whose row is meant. */
const subjectIsCase: Objection = ({ claim: { subject, sentence }, judgement: { comparisons } }) => {
  const name = new Set(readName(subject?.text ?? "").terms.map(({ key }) => key));
  const opensWithName = (label: Label): boolean =>
    /^(?:row|column)$/.test(label.kind) && name.has(stemsOf(label).find((key) => !PADDING.has(key)) ?? "");
  const isUnnamed = ({ counted, subject: ours, baseline: theirs }: Comparison): boolean => {
    const [one, other] = [ours as Cell, theirs as Cell | null];
    return (
      counted &&
      other?.labels.some(opensWithName) === true &&
      ownWords(one, other).some((key) => !other.labels.flatMap(stemsOf).includes(key)) &&
      wordsInCommon(sentence, one, featuresOf(other)) === 0
    );
  };
  return (
    subject?.span !== undefined &&
    comparisons.some(isUnnamed) &&
    `"${subject.text}" names a case that both sides have, and not whose result is meant`
  );
};

/** A phrase of another clause may have picked the wrong rows. */
const othersPhrase: Objection = ({ claim }) => {
  const phrase = claim.scope.find((one) => (one.kind !== "words" || one.role === "scope") && isRemote(one, claim));
  return phrase !== undefined && `"${phrase.text}" stands in another clause, and may not be said of this figure`;
};

const OBJECTIONS = [
  othersPhrase,
  subjectIsCase,
  farBeyond,
  wholeRun,
  unsaidSubject,
  hearsay,
  unsaidOwner,
  releaseNote,
  sharedBest,
  otherOrder,
  unsaidSides,
  unsaidField,
  unsaidAverage,
  ownTables,
  rowRemark,
  sameRow,
  otherValue,
];

export const otherMeaning = (accused: Accused): string | undefined =>
  OBJECTIONS.map((objection) => objection(accused)).find((reason) => reason !== false);
