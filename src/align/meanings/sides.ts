// The sentence may be about other subjects than those that were compared.

import { spell, stemsOf } from "../../bind/atoms.ts";
import { depthOf } from "../../bind/placement.ts";
import { readName } from "../../bind/terms.ts";
import type { Cell, Label } from "../../cell.ts";
import type { Comparison } from "../../model.ts";
import { nameKey, stem } from "../../quantity/words.ts";
import { nearestContext, PADDING } from "../../vocabulary/scope.ts";
import { cellsOf } from "../checked.ts";
import { featuresOf, wordsInCommon } from "../features.ts";
import { originalOf } from "../quotation/quoter.ts";
import { ownWords, siblingsOf } from "../quotation/siblings.ts";
import type { Accused, Objection } from "./accused.ts";
import { isAboutAnother } from "./accused.ts";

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

const sameRow: Objection = ({ judgement: { comparisons } }) =>
  comparisons.some(
    ({ counted, subject, baseline }) =>
      counted && baseline?.sources[0] === subject.sources[0] && baseline?.value === subject.value,
  ) && "Both of its names fit the same row";

/** "Reads and writes at up to 2M ops/s" holds if either gets there, and so does the top of a range. */
const sharedBest: Objection = ({ claim: { figure, subject, sentence } }) =>
  (figure?.hedge === "up-to" || figure?.high != null) &&
  subject?.span !== undefined &&
  (sentence.slice(0, subject.span.start).endsWith(" and ") || sentence.slice(subject.span.end).startsWith(" and ")) &&
  "Its best case may be that of the other subject that it names";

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

/** A value whose words pick a case of several subjects is about one of them. */
const unsaidSubject: Objection = ({ claim, judgement }) =>
  claim.kind === "value" &&
  judgement.verdict === "partial" &&
  new Set(cellsOf(judgement).map(({ subject, conditions }) => conditions.subject ?? subject)).size > 1 &&
  "It does not say which of the subjects it is about";

/** In "Routing is 2x faster than Beta", `routing_beta` has the first name too, so that it does not say whose row is meant. */
const subjectIsCase: Objection = ({ claim: { subject, sentence }, judgement: { comparisons } }) => {
  const name = new Set(readName(subject?.text ?? "").terms.map(({ key }) => key));
  const opensWithName = (label: Label): boolean =>
    depthOf(label) === 0 && name.has(stemsOf(label).find((key) => !PADDING.has(key)) ?? "");
  const isUnnamed = ({ counted, subject: ours, baseline: theirs }: Comparison): boolean => {
    const [one, other] = [ours as Cell, theirs as Cell | null];
    return (
      counted &&
      other?.labels.some(opensWithName) === true &&
      ownWords(one, other).some((key) => !other.labels.flatMap(stemsOf).includes(key)) &&
      wordsInCommon(sentence, one, featuresOf(other)) === 0
    );
  };
  const isShared = ({ counted, subject: ours, baseline: theirs }: Comparison): boolean =>
    counted &&
    theirs?.subject !== ours.subject &&
    (ours as Cell).labels.some(
      (label) =>
        depthOf(label) === 0 &&
        nameKey(String(label.value)) === nameKey(subject?.text ?? "") &&
        (theirs as Cell | null)?.labels.includes(label),
    );
  return (
    subject?.span !== undefined &&
    comparisons.some((one) => isUnnamed(one) || isShared(one)) &&
    `"${subject.text}" names a case that both sides have, and not whose result is meant`
  );
};

/** "The p99 grows 8x" compares two loads or two sizes, and no rivals. */
const growth: Objection = ({ claim: { baseline, text } }) =>
  baseline?.kind === "unnamed" &&
  /\b(?:gr[eo]ws?|scale[sd]|rises?|rose|climb(?:s|ed)|degrade[sd]|shr[ia]nks?)\b/i.test(text) &&
  "It tells of a change, and does not say between which rows";

/** A smaller gap than is owned up to is no fault of the speaker's. Said of another, it may be one. */
const othersConcession: Objection = (accused) =>
  isAboutAnother(accused) &&
  accused.judgement.verdict === "understated" &&
  accused.judgement.comparisons.every(
    ({ counted, observed }) => !counted || (observed ?? 0) < (accused.claim.figure?.value ?? 0),
  ) &&
  accused.claim.figure?.hedge === "up-to" &&
  accused.claim.kind !== "value" &&
  "The rows give a smaller gap, and it does not say whose side it speaks for";

/** What names no one is taken to be of the project, which is unsafe where the text has just turned to another. */
const anotherIsNamed: Objection = ({ statement, claim, project, subjects }) => {
  if (claim.subject?.span || statement.table || claim.baseline?.kind === "unnamed") return false;
  const rivals = claim.baseline?.kind === "named" ? claim.baseline.names.map(({ text }) => text) : [];
  const sides = [project, claim.subject?.text, ...rivals].flatMap((name) => (name ? nameKey(name) : []));
  const heading = nearestContext(claim)?.text ?? "";
  // A rank may stand before its subject: "The slowest, Delta, takes 9 s".
  const words = spell(`${heading}, ${claim.sentence.slice(0, claim.figure?.span.start)}`).runs;
  const isAnother = (key: string): boolean =>
    words.has(stem(key)) && !sides.some((side) => side.includes(key) || key.includes(side));
  const other = [...subjects].find((name) => name !== null && isAnother(nameKey(name)));
  const follows = /\w \p{Lu}\w+, (?:but|and|though) it\b|est, \p{Lu}\w+,/u.test(claim.sentence);
  return (
    (typeof other === "string" || follows) && "It names no subject of its own, and the text has just named another"
  );
};

/** A ratio with no baseline may set the subject against itself: at one thread, with a cold cache, before a change. */
const againstItself: Objection = ({
  statement: { operands },
  claim: { baseline, kind, figure, sentence },
  judgement,
  catalog,
}) => {
  if (baseline?.kind !== "unnamed" || !figure || !/^(?:ratio|percent)$/.test(kind)) return false;
  const gives = (a: number, b: number): boolean =>
    (kind === "ratio" ? [a / b, b / a] : [100 * Math.abs(a / b - 1), 100 * Math.abs(b / a - 1)]).some(
      (observed) => Math.abs(observed - figure.value) <= figure.tolerance,
    );
  const [before, after] = operands?.map(({ value, unit }) => value * (unit?.scale ?? 1)) ?? [];
  const isOwn = (cell: Cell): boolean =>
    siblingsOf(cell, catalog).some((other) => other.subject === cell.subject && gives(cell.value, other.value));
  const cells = cellsOf(judgement)
    .slice(0, 20)
    .flatMap((cell) => originalOf(cell, catalog));
  return (
    ((before && after && gives(before, after)) ||
      (judgement.verdict !== "partial" && cells.some(isOwn)) ||
      /\bfrom \d\S* to \d/.test(sentence)) &&
    "It names no baseline, and may compare two results of its own subject"
  );
};

/** "Up to 13x faster than other tools" may take its best case from any of them. */
const anyRival: Objection = ({ claim: { baseline, figure } }) =>
  baseline?.kind === "best" &&
  figure?.hedge === "up-to" &&
  !/est\b|\b(?:next|second|leading|runner)/i.test(baseline.phrase?.text ?? "") &&
  "Its best case may be against any of the rivals, and not the nearest";

/** "Scan is the slowest operation" and "Beta is fastest with 8 threads" rank cases, and a heading may only announce a rank. */
const ranksCases: Objection = ({ statement, claim: { baseline, subject, scope, sentence, span } }) => {
  const isCaseFirst = scope.some((one) => one.span && /^ (?:is|are|was|were) the\b/.test(sentence.slice(one.span.end)));
  const isHeading = statement.location?.line === statement.section?.[0] && statement.heading !== "";
  const isOwnBest = /\b(?:is|are|runs?|performs?) (?:\w+est) (?:with|at|when)\b/.test(
    sentence.slice(span.start, span.end),
  );
  return (
    baseline?.kind === "best" &&
    !baseline.phrase &&
    (isOwnBest || (!subject?.span && (isCaseFirst || isHeading))) &&
    "It does not say plainly whether it ranks subjects or cases, or whose rank it is"
  );
};

/** A word of the subject's name that its rows lack may be the very one that other rows of their table have. */
const wordOfOtherRows: Objection = ({ claim: { subject }, judgement, catalog }) => {
  const cells = cellsOf(judgement).slice(0, 20);
  const has = (text: string) => (cell: Cell) => cell.labels.some((label) => stemsOf(label).includes(stem(text)));
  const word = (subject?.span ? spell(subject.text).atoms : []).find(
    ({ text }) =>
      /^\p{L}{4}/u.test(text) && cells.some((cell) => !has(text)(cell) && catalog.inSeries(cell).some(has(text))),
  );
  return word !== undefined && `Not all of these rows have "${word.text}" of its subject, and others of their table do`;
};

/** The size of "twitter.json" describes an input. */
const sizeOfInput: Objection = ({ claim: { kind, subject, figure } }) =>
  kind === "value" &&
  figure?.unit?.base === "B" &&
  /\.(?:json\w?|csv|txt|xml|ya?ml)`?$/i.test(subject?.text ?? "") &&
  "It gives the size of an input, which is no result";

export const OF_SIDES = [
  wordOfOtherRows,
  sizeOfInput,
  anyRival,
  ranksCases,
  unsaidSubject,
  unsaidOwner,
  sharedBest,
  subjectIsCase,
  growth,
  othersConcession,
  unsaidSides,
  unsaidField,
  sameRow,
  anotherIsNamed,
  againstItself,
];
