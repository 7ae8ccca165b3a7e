// The text around a sentence may pick some of the rows that its own words cover, or make an exception of some.

import { type Spelling, spell, spellingOf, stemsOf } from "../../bind/atoms.ts";
import { depthOf } from "../../bind/placement.ts";
import type { Cell, Label } from "../../cell.ts";
import { bearsOut } from "../../check/verdict.ts";
import type { Comparison } from "../../model.ts";
import { readMetricName } from "../../quantity/metric.ts";
import { nameKey, stem } from "../../quantity/words.ts";
import { ENDS, PADDING } from "../../vocabulary/scope.ts";
import { cellsOf } from "../checked.ts";
import type { Accused, Objection } from "./accused.ts";

/** A smaller number names a row only together with what it counts. */
const LEAST_TELLING = 100;
const MOST_ROWS = 200;

/** Whether a text names a row: by its whole label, or by its number. */
function namesRow({ runs }: Spelling, { axis, value }: Label): boolean {
  if (typeof value === "string") return /\p{L}{3}/u.test(value) && runs.has(stem(nameKey(value)));
  if (value >= LEAST_TELLING && runs.has(String(value))) return true;
  const noun = nameKey(axis);
  return [`${value}${noun}`, `${value}${stem(noun)}`, `${noun}${value}`, value === 1 ? stem(`single${noun}`) : ""].some(
    (key) => runs.has(key),
  );
}

/** A file or a section is named by any word that the others lack: "Linux" for `linux-x86_64`. */
function namesPlace({ runs }: Spelling, label: Label, all: readonly Label[]): boolean {
  const isTelling = (word: string): boolean =>
    /^\p{L}{3}/u.test(word) && !PADDING.has(stem(word)) && readMetricName(word).words.length > 0;
  const others = all.filter((other) => other !== label && other.axis === label.axis);
  return spellingOf(label).atoms.some(
    ({ text }) =>
      others.length > 0 &&
      runs.has(stem(text)) &&
      isTelling(text) &&
      others.every((other) => !stemsOf(other).includes(stem(text))),
  );
}

/** All that is said at the claim's place, but for the words that have picked its rows already. */
function textAround({ statement: { around = "", beside = "", table }, claim }: Accused): Spelling[] {
  const own = [
    claim.subject,
    ...(claim.baseline?.kind === "named" ? claim.baseline.names : []),
    ...claim.scope.filter((one) => one.kind !== "words" || one.role !== "context"),
  ];
  const headings = claim.scope.flatMap(({ text, span }) => (span ? [] : text)).join(", ");
  const text = own.reduce(
    (rest, one) => (one?.span ? rest.replaceAll(one.text, " ") : rest),
    table ? claim.sentence : `${headings} ${beside} ${around}`,
  );
  return (text.match(/.{1,300}(?:\s|$)/g) ?? []).map(spell);
}

const labelsOf = ({ subject }: Comparison): readonly Label[] => (subject as Cell).labels;

export const namesSomeRows: Objection = (accused) => {
  const rows = accused.judgement.comparisons.slice(0, MOST_ROWS);
  const pieces = textAround(accused);
  const varied = [...new Set(rows.flatMap(labelsOf))].filter(
    (label) => label.kind !== "column" && label.kind !== "note" && rows.some((row) => !labelsOf(row).includes(label)),
  );
  const named = varied.filter((label) =>
    pieces.some((piece) => (depthOf(label) === 0 ? namesRow(piece, label) : namesPlace(piece, label, varied))),
  );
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

const AN_END = new RegExp(`\\b(?:(?:${[...ENDS.keys()].join("|")}) \\p{L}+|under load)\\b`, "iu");

/** "Small inputs" above a sentence, or "under load" in it, means some part of a sweep. */
export const namesAnEnd: Objection = ({ statement, claim, judgement }) => {
  const [words] = AN_END.exec(statement.heading ?? "") ?? /\bunder load\b/i.exec(claim.sentence) ?? [];
  const numbers = cellsOf(judgement).flatMap(({ labels }) => labels.filter(({ value }) => typeof value === "number"));
  const isSweep = new Set(numbers).size > new Set(numbers.map(({ axis }) => axis)).size;
  return (
    words !== undefined &&
    judgement.verdict === "partial" &&
    isSweep &&
    `It is said of "${words}", which does not tell which rows are meant`
  );
};
