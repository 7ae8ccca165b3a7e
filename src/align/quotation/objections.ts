// Figures do not show whose they are. These are the ways in which a claim's words can speak against a match.

import { spell, spellingOf, stemsOf } from "../../bind/atoms.ts";
import type { Catalog } from "../../bind/catalog.ts";
import { testOf, valueOn } from "../../bind/conditions.ts";
import { depthOf } from "../../bind/placement.ts";
import type { Wording } from "../../bind/terms.ts";
import { isExact, readName, readPhrase, type Term } from "../../bind/terms.ts";
import type { Cell } from "../../cell.ts";
import type { Claim, Phrase, Scope } from "../../model.ts";
import { hasDigits } from "../../quantity/digits.ts";
import { nameKey, stem } from "../../quantity/words.ts";
import { BEFORE_THE_CHANGE, BENCHMARK_NAME, PRAISE, TASKS } from "../../vocabulary/scope.ts";
import { axisOf, differences, featuresOf, wordsInCommon } from "../features.ts";
import { sourceOf } from "../source.ts";
import type { Origin } from "./origins.ts";
import { isMentioned, isRemote } from "./reach.ts";
import { isReference, linesThrough, ownLabels, ownWords, siblingsOf } from "./siblings.ts";
import { isOtherPartOfSweep } from "./sweep.ts";

export interface Names {
  project: string | undefined;
  /** The names that a document's tables have for the files' subjects. */
  aliases: Record<string, string[]>;
}

/** How a claim's words stand to a match: they bear it out, they leave open whether it is theirs, or they speak against it. */
export type Standing = "fits" | "open" | "refuted";

type Quoted = Pick<Origin, "cell" | "baseline" | "isWritten">;

const fitsIf = (fits: boolean): Standing => (fits ? "fits" : "refuted");

export const spelt = ({ aliases }: Names, name = ""): string =>
  [name, ...(Object.hasOwn(aliases, name) ? (aliases[name] ?? []) : [])].join(" ");

const has = (cell: Cell, { key, others }: Pick<Term, "key" | "others">): boolean =>
  [key, ...others].some(
    (one) =>
      cell.labels.some((label) => spellingOf(label).runs.has(one) || spell(label.axis).runs.has(one)) ||
      spell(cell.metric).runs.has(one),
  );

/** The mask of a name's restricting words that a cell has, apart or written as one: "Store API" in `storeapi`. */
const placedOf = ({ runs, strong }: Wording, cell: Cell): number =>
  runs.reduce((placed, run) => (has(cell, run) ? placed | run.mask : placed), 0) & strong;

const cellsOf = ({ cell, baseline }: Quoted): Cell[] => (baseline ? [cell, baseline] : [cell]);

/** A row that the words do not name has other cases beside it, so words that no label has may be describing it. */
function isUnnamedCase({ cell, baseline }: Quoted, { sentence }: Claim, catalog: Catalog): boolean {
  const own = featuresOf(cell);
  return siblingsOf(cell, catalog).some(
    (other) =>
      other !== baseline &&
      wordsInCommon(sentence, other, own) === 0 &&
      ownLabels(cell, other).every((label) => label.kind === "row" && typeof label.value === "string") &&
      other.subject === cell.subject,
  );
}

/** Whether a word of a table's own label is the whole label of another row, where the cell has its own. */
const isOtherRow = ({ labels }: Cell, { key }: Term, catalog: Catalog): boolean =>
  catalog
    .labelsWith(key)
    .some(
      (label) => label.kind === "row" && stemsOf(label).length === 1 && labels.some(({ axis }) => axis === label.axis),
    );

/** Whether a word names a task, and the cells name another. */
const isOtherTask = ({ key }: Term, cells: readonly Cell[]): boolean =>
  TASKS.has(key) &&
  cells.some(({ labels }) =>
    labels.some((label) => depthOf(label) === 0 && stemsOf(label).some((one) => TASKS.has(one))),
  );

/** The count in "parses 1M items" is no mere remark. */
const isWorkload = ({ text, span }: Scope, { scope }: Claim): boolean =>
  /^\d[\d,.]*[kKM]? \p{Ll}+s$/u.test(text) &&
  scope.some((one) => one.kind === "words" && one.role === "verb" && one.span?.end === (span?.start ?? 0) - 1);

/** "From 1 to 8 threads" is against the row of 1 thread, and not of it. */
function isStepReversed({ cell, baseline }: Quoted, claim: Claim): boolean {
  const starts =
    claim.baseline?.kind === "scope"
      ? claim.baseline.scope.flatMap((one) => (one.kind === "equals" ? one.values : []))
      : [];
  return baseline !== undefined && ownLabels(cell, baseline).some(({ value }) => starts.includes(value));
}

const SETS_CONDITION = /\b(?:with|without|when|while|under|using|if|unless|once|after) (?:(?:the|an?|our|its) )?$/i;

/** `isCorroborated` says that another figure of the paragraph comes from the same experiment. */
function withinScope(scope: Scope, origin: Quoted, claim: Claim, catalog: Catalog, isCorroborated: boolean): Standing {
  const cells = cellsOf(origin);
  if (scope.kind === "equals" || scope.kind === "between")
    return fitsIf(
      cells.some((cell) => {
        const value = valueOn(cell, scope.name);
        if (value !== undefined) return testOf(scope, scope.name, [cell])(value);
        // The number may stand on an axis of another name.
        return (
          scope.kind === "between" ||
          !scope.values.some((one) => typeof one === "number" && sourceOf(catalog).isAlsoAt(cell, one))
        );
      }),
    );
  if (scope.kind === "every") return "open";
  if (scope.kind === "words" && scope.role === "exception")
    return readName(scope.text).terms.some((term) => term.force === "strong" && cells.some((cell) => has(cell, term)))
      ? "refuted"
      : "open";
  if (scope.kind !== "words" || !(scope.role === "scope" || scope.role === "label" || isWorkload(scope, claim)))
    return "fits";
  const strong = readPhrase(scope.text).terms.filter(({ force }) => force === "strong");
  const isCount = ({ counts }: Term): boolean => counts !== undefined;
  const isHad = (term: Term): boolean => cells.some((cell) => has(cell, term));
  // A row has only one of a list of numbers.
  const isListed = strong.filter(isCount).length > 2 && strong.filter(isCount).some(isHad);
  const lacking = strong.filter((term) => !isHad(term) && !(isListed && isCount(term)));
  const hasOtherCount = origin.cell.labels.some(
    ({ kind, value }) => kind !== "note" && typeof value === "number" && !spell(claim.sentence).runs.has(String(value)),
  );
  const restricts = (term: Term): boolean => (isCount(term) ? hasOtherCount : isExact(term) || TASKS.has(term.key));
  // A paragraph of one experiment's figures describes that experiment, unless a phrase does nothing but restrict.
  const onlyRestricts = scope.span !== undefined && strong.every((term) => lacking.includes(term) && restricts(term));
  const namesOtherRows = (term: Term): boolean =>
    !isCount(term) &&
    (restricts(term)
      ? catalog.labelsWith(term.key).some(({ kind }) => kind !== "note")
      : scope.role === "label" && isOtherRow(origin.cell, term, catalog));
  if (lacking.some((term) => term.key.startsWith("non") || namesOtherRows(term))) return "refuted";
  const isInherited = scope.span === undefined && scope.role === "scope" && scope.text !== BEFORE_THE_CHANGE;
  if (isCorroborated && !onlyRestricts) return "fits";
  const before = claim.sentence.slice(0, scope.span?.start ?? 0);
  const setsCondition = SETS_CONDITION.test(before);
  // A figure of three digits was copied from its row, so words that no other row has describe that row.
  const isCopy = claim.figure !== null && hasDigits(claim.figure, 3) && !setsCondition;
  const describes = (term: Term): boolean =>
    (isMentioned(term, origin.cell) && !TASKS.has(term.key)) ||
    (isCopy && !isCount(term) && !(scope.span && isExact(term)) && !isOtherTask(term, cells));
  if (lacking.some(restricts)) return lacking.filter(restricts).every(describes) ? "open" : "refuted";
  if (lacking.length < strong.length || strong.length === 0 || isInherited) return "fits";
  // "At a combined 41 MB" leads up to the figure, while "with compression" sets a condition.
  if (/\b(?:at|to) $/i.test(before)) return "fits";
  if (setsCondition) return "refuted";
  if (isUnnamedCase(origin, claim, catalog)) return "fits";
  return !isCopy && /\bon (?:\w+ )?$/i.test(before) ? "refuted" : "open";
}

/** Only its first letter is a capital, as that of any sentence is. */
const isOrdinary = ({ text }: Phrase): boolean => /^\p{Lu}[\p{Ll} ]+$/u.test(text);

/** A side that is written as a name must be the cell's, or the project's. Other words may describe anything. */
function asName(phrase: Phrase | null | undefined, cell: Cell, claim: Claim, names: Names, catalog: Catalog): Standing {
  if (!phrase?.span || nameKey(phrase.text) === nameKey(names.project ?? "")) return "fits";
  const terms = readName(phrase.text).terms.filter(({ force }) => force === "strong");
  const opens = /^\W*$/.test(claim.sentence.slice(0, phrase.span.start));
  const isName = terms.some(
    (term, i) =>
      isExact(term) && !/^\d/.test(term.text) && !PRAISE.has(term.key) && !(i === 0 && opens && terms.length > 1),
  );
  const isFound = placedOf(readName(spelt(names, phrase.text)), cell) !== 0;
  if (isFound || !isName || (claim.labelled === true && (terms.length > 1 || / \p{Ll}/u.test(phrase.text))))
    return "fits";
  // A label may be a caption, unless the figure is a rival's. Nor does a name start with a figure.
  const whose = nameKey(cell.subject ?? "");
  const isOurs =
    whose.includes(nameKey(names.project ?? "")) ||
    nameKey(claim.sentence).includes(whose) ||
    (isOrdinary(phrase) && !isMeasured(names, catalog));
  const isCaption = opens && (claim.labelled === true || claim.sentence[phrase.span.end] === ":");
  if ((isCaption && isOurs) || /(?:^| )~?\d[\d.,]* /.test(phrase.text)) return "open";
  // Among ordinary words a capital may only describe: "the pure-Go readers".
  return terms.some((term) => !isExact(term)) ? "open" : "refuted";
}

/** A subject that the files measure is a name however it is written, and the cell must have all of it. */
function namesAnother({ subject }: Claim, cell: Cell, catalog: Catalog, names: Names): boolean {
  if (!subject?.span || !catalog.measures(subject.text) || spelt(names, subject.text) !== subject.text) return false;
  const isOwn = nameKey(cell.subject ?? "") === nameKey(subject.text);
  const name = readName(subject.text);
  // The project's own benchmarks name their cases, and have no need to name it.
  const isProjects =
    nameKey(subject.text) === nameKey(names.project ?? "") &&
    !catalog.mentioning(name).some((other) => other.series === cell.series && other.subject !== cell.subject) &&
    (cell.subject === null || BENCHMARK_NAME.test(cell.subject));
  return !isOwn && !isProjects && placedOf(name, cell) !== name.strong;
}

/** Words that name no row mean the file's own average, where it has one, and not the one item that has the figure. */
function hasAverage({ sentence }: Claim, cell: Cell, catalog: Catalog): boolean {
  const rowsOf = ({ labels }: Cell): number => labels.filter(({ kind }) => kind === "row").length;
  const isAverage = (other: Cell): boolean =>
    other.metric === cell.metric &&
    other.statistic === "mean" &&
    rowsOf(other) < rowsOf(cell) &&
    wordsInCommon(sentence, cell, featuresOf(other)) <= wordsInCommon(sentence, other, featuresOf(cell));
  const averages = catalog.once(`means ${cell.series}`, () =>
    catalog.inSeries(cell).filter(({ statistic }) => statistic === "mean"),
  );
  return cell.statistic === null && averages.some(isAverage);
}

/** Whether the words name a neighbour of the cell in its place: another subject, case or column of the same table. */
function namesSibling(text: string, cell: Cell, catalog: Catalog, except?: Cell): boolean {
  // In a sentence "with" is grammar, whatever `WithFields` is in a label.
  const words = text.replace(/\bwith\b/g, " ");
  const own = featuresOf(cell);
  const isNear = (other: Cell): boolean => {
    const axes = differences(own, featuresOf(other)).map(axisOf);
    return new Set(axes.filter((axis) => !/^(?:#statistic|file)$/.test(axis))).size <= 1;
  };
  const isNamed = (other: Cell): boolean =>
    other.metric === cell.metric &&
    other.value !== cell.value &&
    other.labels !== except?.labels &&
    wordsInCommon(words, other, own) > wordsInCommon(words, cell, featuresOf(other));
  const inSeries = catalog.once(`near ${cell.series} ${cell.metric} ${cell.labels.map(({ id }) => id)}`, () =>
    catalog.inSeries(cell).filter((other) => other.metric === cell.metric && isNear(other)),
  );
  return siblingsOf(cell, catalog).some(isNamed) || inSeries.some(isNamed);
}

/** Whether a pair is the claim's subject against its baseline, as far as anything tells. */
function asSides({ cell, isWritten }: Quoted, baseline: Cell, claim: Claim, names: Names, catalog: Catalog): Standing {
  const rivals = claim.baseline?.kind === "named" ? claim.baseline.names : [];
  const [ours, theirs] = [spelt(names, claim.subject?.text), rivals.map(({ text }) => spelt(names, text)).join(" ")];
  const leaning = (words: string): number =>
    wordsInCommon(words, cell, featuresOf(baseline)) - wordsInCommon(words, baseline, featuresOf(cell));
  const [own, other] = [ownWords(cell, baseline), ownWords(baseline, cell)];
  const order =
    leaning(ours) - leaning(theirs) || Number(isReference(baseline, cell)) - Number(isReference(cell, baseline));
  const words = `${claim.text}, ${claim.scope.map(({ text }) => text)}, ${ours}`;
  const isOursNamed = wordsInCommon(words, cell, featuresOf(baseline)) > 0;
  const areBothNamed = isOursNamed && wordsInCommon(`${words}, ${theirs}`, baseline, featuresOf(cell)) > 0;
  const isTask = (key: string): boolean => TASKS.has(key) && own.includes(key) !== other.includes(key);
  // A text that writes out both values has shown which two it means.
  if (isWritten && order >= 0) return "fits";
  if (order < 0 || (!areBothNamed && [...own, ...other].some(isTask))) return "refuted";
  if (areBothNamed) return "fits";
  // A side that nothing names can only be told by elimination.
  const isAlone = linesThrough(cell, catalog).some((line) => line.length === 2 && line.includes(baseline));
  if (isAlone ? order > 0 || cell.subject !== baseline.subject : isOursNamed && isReference(baseline, cell))
    return "fits";
  // `load_baseline` is the baseline of `load_tuned`, and of nothing else beside it.
  if (isReference(baseline, cell) && differences(featuresOf(cell), featuresOf(baseline)).length === 2) return "fits";
  // Two cases of one subject are not what a claim about a rival compares.
  const isOfCases = cell.subject !== null && cell.subject === baseline.subject;
  return isOfCases && /^(?:faster|slower)$/.test(claim.direction ?? "") ? "refuted" : "open";
}

const isMeasured = (names: Names, catalog: Catalog): boolean =>
  spelt(names, names.project)
    .split(" ")
    .some((name) => catalog.labelsWith(stem(nameKey(name))).some(({ kind }) => kind !== "note"));

/** Whether the words name a neighbour of the origin's cell, or of its baseline's. */
function namesNeighbour({ cell, baseline }: Quoted, claim: Claim, catalog: Catalog, names: Names): boolean {
  // The project's name tells nothing where no row is the project's.
  const isIdle = !claim.subject?.span && claim.subject?.text === names.project && !isMeasured(names, catalog);
  const subject = isIdle ? "" : spelt(names, claim.subject?.text);
  if (baseline) {
    const rivals = claim.baseline?.kind === "named" ? claim.baseline.names : [];
    return (
      namesSibling([subject, ...claim.scope.map(({ text }) => text)].join(", "), cell, catalog, baseline) ||
      namesSibling(rivals.map(({ text }) => spelt(names, text)).join(", "), baseline, catalog, cell)
    );
  }
  // A sentence that names no one speaks of the project.
  const isNamed = !claim.subject?.span || readName(claim.subject.text).runs.some((run) => has(cell, run));
  return namesSibling([claim.text, subject, isNamed ? "" : spelt(names, names.project)].join(" "), cell, catalog);
}

/** The worst that any of the claim's words says of a match. The cheap tests come first. */
export function standingOf(
  origin: Quoted,
  claim: Claim,
  catalog: Catalog,
  names: Names,
  isCorroborated: boolean,
): Standing {
  const { cell, baseline } = origin;
  const rivals = claim.baseline?.kind === "named" ? claim.baseline.names : [];
  // A published ratio says how much better its row is.
  const isTurned = !baseline && claim.kind !== "value" && /^(?:slower|worse)$/.test(claim.direction ?? "");
  const tests: (() => Standing)[] = [
    () => fitsIf(!isTurned && !isStepReversed(origin, claim) && !namesAnother(claim, cell, catalog, names)),
    () => asName(claim.subject, cell, claim, names, catalog),
    ...rivals.map((name) => () => asName(name, baseline ?? cell, claim, names, catalog)),
    ...claim.scope.map((scope) => () => {
      const standing = withinScope(scope, origin, claim, catalog, isCorroborated);
      return standing === "refuted" && isRemote(scope, claim) ? "open" : standing;
    }),
    () =>
      baseline
        ? asSides(origin, baseline, claim, names, catalog)
        : fitsIf(!isOtherPartOfSweep(claim, cell, catalog) && !hasAverage(claim, cell, catalog)),
    () => fitsIf(!namesNeighbour(origin, claim, catalog, names)),
  ];
  let standing: Standing = "fits";
  for (const test of tests) {
    const found = test();
    if (found === "refuted") return found;
    if (found === "open") standing = found;
  }
  return standing;
}

/** Whether a phrase of the claim's own is in no label, so that it may pick out some of the rows that the others cover. */
export function mayNameSome({ subject, scope, labelled, figure }: Claim, origin: Quoted): boolean {
  const phrases = [
    ...((labelled || figure?.high) && subject ? [subject] : []),
    ...scope.filter(
      (one) => one.kind === "words" && (one.role === "scope" || (one.role === "context" && figure?.high)),
    ),
  ];
  const isUnplaced = ({ text, span }: Phrase): boolean =>
    span !== undefined &&
    readPhrase(text).strong !== 0 &&
    // "Medium sequences (128-256)" has the ends of a range of rows.
    (/\d[-–]\d/.test(text) ||
      !readPhrase(text).terms.some((term) => term.force === "strong" && has(origin.cell, term)));
  return phrases.some(isUnplaced);
}
