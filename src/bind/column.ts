// Which of the columns that hold a metric the words of its name mean.
import type { Cell, Label } from "../cell.ts";
import type { Claim, Problem } from "../model.ts";
import { groupBy } from "../quantity/grouping.ts";
import { countedNouns } from "../quantity/units.ts";
import { stem } from "../quantity/words.ts";
import { stems } from "../vocabulary/list.ts";
import { ACTIVITY_WORDS, ARTEFACT_WORDS, DISTINCT_WORDS, NEUTRAL_WORDS } from "../vocabulary/results.ts";
import { OPERATIONS } from "../vocabulary/scope.ts";
import { spellingOf } from "./atoms.ts";
import type { Pair } from "./binding.ts";
import type { Measure } from "./measure.ts";
import { type Hit, leftOver } from "./placement.ts";
import { applyPhrase, type Narrowed, type Narrowing, quoted } from "./scope.ts";
import { readPhrase, type Term } from "./terms.ts";

const [NEUTRAL, ARTEFACT, ACTIVITY, DISTINCT] = [NEUTRAL_WORDS, ARTEFACT_WORDS, ACTIVITY_WORDS, DISTINCT_WORDS].map(
  stems,
) as [ReadonlySet<string>, ReadonlySet<string>, ReadonlySet<string>, ReadonlySet<string>];

export const columnOf = ({ labels }: Cell): Label | undefined => labels.find(({ kind }) => kind === "column");

/** "Total throughput" is the plain column of a sheet that has no column by that name. */
function applyNeutral(state: Narrowed, word: string): void {
  state.cells = state.cells.map((cells) => {
    const has = (cell: Cell): boolean =>
      cell.labels.some(
        (label) => label.kind !== "note" && label.kind !== "path" && spellingOf(label).runs.has(stem(word)),
      );
    const marked = new Set(cells.filter(has).map(({ sheet }) => sheet));
    return cells.filter((cell) => !marked.has(cell.sheet) || has(cell));
  });
}

/** "Token throughput" is a rate of tokens. */
function applyUnit(state: Narrowed, word: string): boolean {
  const counts = ({ unit }: Cell): boolean => countedNouns(unit).some((noun) => stem(noun) === stem(word));
  if (!state.cells[0]?.some(counts)) return false;
  state.cells = state.cells.map((cells) => cells.filter(counts));
  return true;
}

/** Applies the words of the claim's metric. Gives the problem where they make it a metric that the files lack. */
export function applyMetricWords(
  state: Narrowed,
  claim: Claim,
  measure: Measure,
  narrowing: Narrowing,
): Problem | undefined {
  const words = measure.words.filter((word) => word !== "idle" && word !== "tail" && !applyUnit(state, word));
  const isNeutral = (word: string): boolean =>
    !measure.ownName && (NEUTRAL.has(stem(word)) || (word === "heap" && measure.name === "allocations"));
  const phrase = words.filter((word) => !isNeutral(word)).join(" ");
  const wanted = readPhrase(phrase).terms.filter(({ force }) => force === "strong");
  const unplaced = phrase === "" ? [] : applyPhrase(state, phrase, narrowing);
  const weak = readPhrase(phrase).terms.flatMap(({ force, text }) => (force === "weak" ? text : []));
  for (const word of [...words.filter(isNeutral), ...weak]) applyNeutral(state, word);
  const message = `no column or label has ${quoted(unplaced.length > 0 ? unplaced : readPhrase(phrase).terms)} in its name`;
  const problem = {
    message,
    hint: "If a column measures this, name it as the query's `value`.",
    span: claim.metric.span,
  };
  if (measure.ownName && words.length > 0) {
    // Its words must name the column itself, or else the whole table.
    const named = (cell: Cell): boolean =>
      cell.labels.some(
        (label) =>
          state.hits.has(label) && (label.kind === "column" || label.kind === "heading" || label.axis === "measure"),
      );
    state.cells = state.cells.map((cells) => cells.filter(named));
    if (unplaced.length === wanted.length || state.cells[0]?.length === 0) return problem;
  }
  if (unplaced.length === 0) return undefined;
  if (unplaced.some(({ key }) => DISTINCT.has(key))) return problem;
  // A figure that matches is itself a sign of the right column; a rank or a bound is none.
  const hasFigure = claim.figure !== null && claim.kind !== "parity" && !claim.figure.hedge.startsWith("at-");
  const goesUnsaid = ({ key }: Term): boolean =>
    ARTEFACT.has(key) || (hasFigure && (ACTIVITY.has(key) || OPERATIONS.some((group) => group.has(key))));
  state.doubts.push({
    ...problem,
    assumed: unplaced.every(goesUnsaid) && !measure.ownName ? "plain-column" : "word-left-over",
  });
  return undefined;
}

/** The words of a cell's column that the claim does not have. */
export function extraWords(
  cell: Cell,
  hits: ReadonlyMap<Cell["labels"][number], Hit>[],
  said: ReadonlySet<string>,
): string[] {
  const column = columnOf(cell);
  if (!column) return [];
  const atoms = new Set(hits.flatMap((some) => [...(some.get(column)?.atoms ?? [])]));
  const isNeutral = (key: string): boolean =>
    (NEUTRAL.has(key) && !(key === "total" && cell.metric === "throughput")) || key === "idle";
  return leftOver(column, { terms: 0, atoms }, said)
    .map((at) => stem(spellingOf(column).atoms[at]?.text ?? ""))
    .filter((key) => !isNeutral(key));
}

const RATE_ORDER = [/^(?:tok\/s|tps)$/, /^(?:req|ops|txn|msg)\/s$/, /^(?!B\/s)/, /^/];

/** Of one sheet's pairs, those with the least of some rank. */
function leastInSheet(pairs: Pair[], rankOf: (pair: Pair) => number): Pair[] {
  return [...groupBy(pairs, ({ subject }) => subject.at.sheet.id).values()].flatMap((alike) => {
    const ranks = alike.map(rankOf);
    const least = ranks.reduce((a, b) => Math.min(a, b));
    return alike.filter((_, i) => ranks[i] === least);
  });
}

/** Beside the times of its stages, the total is the time. */
const isTotalTime = ({ metric, qualifiers }: Cell): boolean =>
  metric === "time" && (qualifiers.length === 0 || qualifiers.includes("total"));

/** In each sheet, the pairs of its plain column if it has one. */
export const plainColumns = (pairs: Pair[], extraOf: (cell: Cell) => string[]): Pair[] =>
  leastInSheet(pairs, ({ subject: { at } }) => (extraOf(at).length > 0 ? 2 : isTotalTime(at) ? 0 : 1));

/** In each sheet that gives throughput in several units, the pairs in the usual one. */
export const usualRates = (pairs: Pair[]): Pair[] =>
  leastInSheet(pairs, ({ subject }) => RATE_ORDER.findIndex((pattern) => pattern.test(subject.at.unit)));
