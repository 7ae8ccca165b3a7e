// Narrows the cells of a claim's sides to those that its words are about.

import type { Cell } from "../cell.ts";
import type { Problem, Scope } from "../model.ts";
import { formatList } from "../quantity/format.ts";
import { groupBy } from "../quantity/grouping.ts";
import { nameKey } from "../quantity/words.ts";
import { CONDITION_WORDS } from "../vocabulary/results.ts";
import { OPERATIONS } from "../vocabulary/scope.ts";
import { spellingOf } from "./atoms.ts";
import type { Doubt } from "./binding.ts";
import type { Catalog } from "./catalog.ts";
import { axisCounting, axisFor, testOf, valueOn } from "./conditions.ts";
import { applyException } from "./exception.ts";
import { endNamed } from "./extremes.ts";
import { withOrWithout } from "./negation.ts";
import { cellsAt } from "./paths.ts";
import { closestOnly, coverOf, depthOf, type Hit, labelsOf, mostCovered, type Placement, place } from "./placement.ts";
import type { Side } from "./side.ts";
import { isExact, readPhrase, type Term, termsIn, type Wording } from "./terms.ts";

/** The sides' cells so far. The subject's come first. */
export interface Narrowed {
  cells: Cell[][];
  doubts: Doubt[];
  /** The axes that the scope is on. */
  axes: Set<string>;
  /** The labels that spell its words. */
  hits: Placement["hits"];
  /** The conditions that the claim names, for a row that does not state them. */
  silent: { name: string; axis: string }[];
}

export interface Narrowing {
  sides: readonly Side[];
  /** How many of the sides the claim names. Its words cannot describe a rival that it does not. */
  named: number;
  said: ReadonlySet<string>;
  catalog: Catalog;
  /** The axes on which the baseline is meant to differ, and which therefore hold for the subject alone. */
  free: readonly string[];
  /** The claim has no figure. */
  isRank?: boolean;
}

export const unnarrowed = (sides: readonly Side[]): Narrowed => ({
  cells: sides.map(({ cells }) => cells),
  doubts: [],
  axes: new Set(),
  hits: new Map(),
  silent: [],
});

export const quoted = (terms: Term[]): string =>
  formatList(
    terms.map(({ text }) => `"${text}"`),
    "or",
  );

/** The cells that have the most of a phrase. A weak word decides between them only where it is a whole label. */
function best(placement: Placement, cells: readonly Cell[], said: ReadonlySet<string> | undefined): Cell[] {
  const most = placement.wording.strong === 0 ? [...cells] : mostCovered(placement, cells);
  const isWhole = ([label, hit]: [Cell["labels"][number], Hit]): boolean =>
    depthOf(label) === 0 &&
    label.kind !== "column" &&
    (hit.terms & ~placement.wording.strong) !== 0 &&
    hit.atoms.size === spellingOf(label).atoms.length;
  const whole = new Set([...placement.hits].filter(isWhole).map(([label]) => label));
  const picked = whole.size > 0 ? most.filter(({ labels }) => labels.some((label) => whole.has(label))) : [];
  const kept = picked.length > 0 ? picked : most;
  return said && placement.wording.strong !== 0 ? closestOnly(placement, kept, said) : kept;
}

/** In "text extraction" or "500 files", the last word only says what kind of thing the one before it is. */
function isHead(term: Term, { terms }: Wording, lacking: readonly Term[]): boolean {
  const at = terms.indexOf(term);
  const previous = terms[at - 1];
  return previous?.force === "strong" && !lacking.includes(previous) && terms[at + 1]?.force !== "strong";
}

/** Applies a phrase to each side that has any of it. Gives the restricting terms that the named sides' cells lack. */
export function applyPhrase(
  state: Narrowed,
  text: string,
  { sides, named, said, catalog }: Narrowing,
  isVerb = false,
): Term[] {
  const wording = readPhrase(text);
  const placement = place(wording, state.cells.flat());
  // "Parses" is as true of `parse_large` as of `parse`.
  const kept = state.cells.map((cells) => best(placement, cells, isVerb ? undefined : said));
  const cover = kept.slice(0, named).reduce((mask, [first]) => mask | (first ? coverOf(placement, first) : 0), 0);
  const unplaced = termsIn(wording, wording.strong & ~cover);
  const without =
    unplaced.length > 0 ? state.cells.map((cells) => withOrWithout(wording, unplaced, cells, catalog)) : [];
  if (without.slice(0, named).some((cells) => cells.length > 0)) {
    state.cells = state.cells.map((cells, i) => (without[i]?.length ? without[i] : cells));
    return [];
  }
  if (wording.strong !== 0 && (cover & wording.strong) === 0) return unplaced;
  const used = labelsOf(kept.flat());
  const hits = [...placement.hits].filter(([label, { terms }]) => used.has(label) && terms & wording.strong);
  const axes = new Set(hits.flatMap(([label]) => (depthOf(label) === 0 && label.kind !== "column" ? label.axis : [])));
  state.cells = state.cells.map((cells, i) => {
    const own = kept[i] ?? [];
    const full =
      own[0] !== undefined && (coverOf(placement, own[0]) & cover & wording.strong) === (cover & wording.strong);
    // A side that lacks the words is left as it is, unless it has something else on their axis.
    const saysOtherwise = (cell: Cell): boolean =>
      cell.labels.some((label) => axes.has(label.axis) && !sides[i]?.hits.has(label));
    return full
      ? own
      : i === 0 && state.cells.length > 1 && own.length > 0
        ? own
        : cells.filter((cell) => !saysOtherwise(cell));
  });
  for (const axis of axes) state.axes.add(axis);
  for (const [label, hit] of hits) state.hits.set(label, hit);
  const loose = termsIn(wording, placement.loose & cover).filter(
    (term, _, all) => isExact(term) || !isHead(term, wording, [...all, ...unplaced]),
  );
  if (loose.length > 0)
    state.doubts.push({
      assumed: "word-left-over",
      message: `${quoted(loose)} is only abbreviated or mentioned in a note`,
    });
  const longer = hits.find(([label, hit]) => isPartOfName(label, hit, wording.terms, said));
  if (longer && kept.flat().every((cell) => cell.labels.includes(longer[0])))
    state.doubts.push({
      assumed: "part-of-name",
      message: `"${text}" is only a part of the name "${longer[0].value}"`,
    });
  return unplaced;
}

/** Whether a label goes on after a model's number with a word that the claim lacks: `K3 Ultra` for "K3". */
function isPartOfName(label: Cell["labels"][number], hit: Hit, terms: Term[], said: ReadonlySet<string>): boolean {
  const { atoms } = spellingOf(label);
  const last = Math.max(...hit.atoms);
  const [next, after] = [atoms[last + 1], atoms[last + 2]];
  const isModel = terms.some(({ text }, i) => hit.terms & (1 << i) && /^\p{Lu}\p{L}*\d+$/u.test(text));
  return (
    isModel &&
    next !== undefined &&
    after === undefined &&
    next.segment === atoms[last]?.segment &&
    !said.has(next.text)
  );
}

const unplacedProblem = (terms: Term[], { text, span }: Scope): Problem => ({
  message: `${quoted(terms)}${nameKey(text) === nameKey(terms.map((term) => term.text).join("")) ? "" : ` (in "${text.trim()}")`} names no condition or label of the rows that fit`,
  hint: `If the files have other words for it, add \`terms: { "${text.trim()}": THEIR_WORDS }\`.`,
  span,
});

/** What it means for a phrase that some of its words are in no label of the cells that fit the others. */
function weighUnplaced(unplaced: Term[], scope: Scope, before: Cell[], state: Narrowed): Problem | undefined {
  const wording = readPhrase(scope.text);
  const strong = termsIn(wording, wording.strong);
  const elsewhere = place(wording, before, true);
  const placed = [...elsewhere.hits].reduce(
    (mask, [label, { terms }]) => (label.kind === "note" ? mask : mask | terms),
    0,
  );
  const restricts = (term: Term): boolean =>
    isExact(term) || /^non|ed$/.test(term.text) || termsIn(wording, placed).includes(term);
  // In a table, the header over a size only says what the files' column of sizes counts.
  const isSize = scope.kind === "words" && scope.role === "label" && strong[0]?.counts && !unplaced.includes(strong[0]);
  if (
    isSize &&
    unplaced.every(
      ({ text }) => /^\p{L}\p{Ll}+$/u.test(text) && !termsIn(wording, placed).some((term) => term.text === text),
    )
  )
    return undefined;
  if (unplaced.length === strong.length || unplaced.some(restricts)) return unplacedProblem(unplaced, scope);
  const left = unplaced.filter((term) => !isHead(term, wording, unplaced));
  if (left.length > 0)
    state.doubts.push({ assumed: "word-left-over", message: `no label has ${quoted(left)}`, span: scope.span });
  return undefined;
}

/** Whether the rows name an operation, and the verb names another: "compresses" against `decompress`. */
function namesOtherOperation(verbs: Term[], cells: readonly Cell[]): boolean {
  const isOperation = (key: string): boolean => OPERATIONS.some((group) => group.has(key));
  return (
    verbs.some(({ key }) => isOperation(key)) &&
    [...labelsOf(cells)].some((label) => label.kind !== "note" && [...spellingOf(label).runs.keys()].some(isOperation))
  );
}

function applyCondition(
  state: Narrowed,
  scope: Scope & { kind: "equals" | "between" },
  narrowing: Narrowing,
  side: "subject" | "baseline" | "both",
): void {
  const all = state.cells.flat();
  const isCount = scope.kind === "between" || !Object.hasOwn(CONDITION_WORDS, scope.name);
  const axis = axisFor(scope.name, all) ?? (isCount ? axisCounting(scope.name, all) : undefined);
  if (axis === undefined && scope.kind === "equals") {
    // The value may be written into a name or a path instead.
    const tried = scope.values.flatMap((value) => {
      const one: Narrowed = { ...state, doubts: [] };
      // "At 2048" does not say what it counts.
      const noun = /^[\d,.]+[kKM]?$/.test(scope.text) ? "" : ` ${scope.name}`;
      const text = typeof value === "number" ? `${value}${noun}` : value;
      const unplaced = applyPhrase(one, text, narrowing);
      const counted =
        typeof value !== "number"
          ? unplaced.filter(isExact).length === 0 && unplaced.length < readPhrase(text).terms.length
          : unplaced.length === 0;
      return counted && one.doubts.length === 0 ? [one.cells] : [];
    });
    if (tried.length > 0) {
      state.cells = state.cells.map((_, i) => [...new Set(tried.flatMap((cells) => cells[i] ?? []))]);
      return;
    }
  }
  const name = axis ?? scope.name;
  const test = testOf(scope, name, all);
  const fits = (cell: Cell): boolean => {
    const value = valueOn(cell, name);
    return value === undefined || test(value);
  };
  // A version is one side's own.
  const shared = side === "both" && name !== "version" && !narrowing.free.includes(name);
  state.cells = state.cells.map((cells, i) => (shared || i > 0 === (side === "baseline") ? cells.filter(fits) : cells));
  state.silent.push({ name: scope.name, axis: name });
}

type Words = Scope & { kind: "words" };

/** Narrows to one end of an axis, if the phrase names one. */
function applyEnd(state: Narrowed, { text, span }: Words, { isRank }: Narrowing): boolean {
  const end = endNamed(readPhrase(text).terms, state.cells[0] ?? []);
  if (!end) return false;
  // A figure shows by matching that the last row is meant. A rank has to hold in the outer half.
  const isHalf = end.isVague && isRank;
  const values = end.values.slice(0, isHalf ? end.values.length / 2 : 1);
  state.cells = state.cells.map((cells) => cells.filter((cell) => values.includes(valueOn(cell, end.axis) ?? "")));
  state.axes.add(end.axis);
  const message = `"${text}" was taken to mean ${end.axis} ${formatList(values.map(String))} alone`;
  if (end.isVague) state.doubts.push({ assumed: isHalf ? "other-setting" : "word-left-over", message, span });
  return true;
}

/** Whether all that is left of "1,000 items" is the noun, since a label has the number. */
function isCountedNoun(unplaced: Term[], { text }: Words): boolean {
  const [count, noun, more] = readPhrase(text).terms;
  return count?.counts !== undefined && !more && unplaced.length === 1 && unplaced[0] === noun;
}

/** Gives the problem with a restricting word that no label has. */
function applyWords(state: Narrowed, scope: Words, narrowing: Narrowing): Problem | undefined {
  const before = state.cells.slice(0, narrowing.named).flat();
  if (before.length === 0) return undefined;
  const trial: Narrowed = { ...state, doubts: [] };
  const unplaced = applyPhrase(trial, scope.text, narrowing, scope.role === "verb");
  // A verb or a setting is no surer than its best spelling: one that is only guessed at narrows nothing.
  if ((scope.role !== "verb" && scope.role !== "setting") || trial.doubts.length === 0)
    Object.assign(state, trial, { doubts: [...state.doubts, ...trial.doubts] });
  if (unplaced.length === 0 || (scope.role !== "label" && applyEnd(state, scope, narrowing))) return undefined;
  if (scope.role === "verb")
    return namesOtherOperation(unplaced, before) ? unplacedProblem(unplaced, scope) : undefined;
  const isRemark = scope.role === "setting" || (scope.role === "aside" && !isCountedNoun(unplaced, scope));
  if (!isRemark) return weighUnplaced(unplaced, scope, before, state);
  state.doubts.push({
    ...unplacedProblem(unplaced, scope),
    assumed: scope.role === "aside" ? "word-left-over" : "other-setting",
  });
  return undefined;
}

/** "On reads and writes" takes in the rows of either, where none is both. `earlier` has the cells before the first. */
function applyListed(state: Narrowed, earlier: Cell[][], scope: Words, narrowing: Narrowing): Problem | undefined {
  const both: Narrowed = { ...state, doubts: [] };
  if (!applyWords(both, scope, narrowing) && both.doubts.length === 0) return applyWords(state, scope, narrowing);
  const other: Narrowed = { ...state, cells: earlier };
  const problem = applyWords(other, scope, narrowing);
  state.doubts = other.doubts;
  state.cells = state.cells.map((cells, i) => [...new Set([...cells, ...(other.cells[i] ?? [])])]);
  return problem;
}

const NUMBERS = /[{[]?\d+(?:\.\d+)?(?:(?:, | ?\/ ?)\d+(?:\.\d+)?){2,}[}\]]?/;

/** "At rates 0.5, 1.5, 2.5" takes in the rows of each. */
function applyEach(state: Narrowed, scope: Words, list: string, narrowing: Narrowing): Problem | undefined {
  const trials = (list.match(/[\d.]+/g) ?? []).map((number) => {
    const trial: Narrowed = { ...state, doubts: [] };
    return { trial, problem: applyWords(trial, { ...scope, text: scope.text.replace(list, number) }, narrowing) };
  });
  if (trials.some(({ problem }) => problem)) return applyWords(state, scope, narrowing);
  state.doubts.push(...trials.flatMap(({ trial }) => trial.doubts));
  state.cells = state.cells.map((_, i) => [...new Set(trials.flatMap(({ trial }) => trial.cells[i] ?? []))]);
  return undefined;
}

const isVerb = (scope: Scope): boolean => scope.kind === "words" && scope.role === "verb";

/** The conditions that a claim gives twice, once for each side: "A at concurrency 8 beats B at concurrency 4". */
export const givenTwice = (scopes: readonly Scope[]): string[] =>
  [
    ...groupBy(
      scopes.flatMap((one) => (one.kind === "equals" && one.span ? one : [])),
      ({ name }) => name,
    ),
  ]
    .filter(([, alike]) => alike.length === 2 && alike[0]?.values.join() !== alike[1]?.values.join())
    .map(([name]) => name);

/** Applies the scope that must hold. Gives the problem with a restricting word that no label has. */
export function applyScope(state: Narrowed, scopes: readonly Scope[], narrowing: Narrowing): Problem | undefined {
  const met = new Set<string>();
  let earlier = state.cells;
  for (const scope of scopes.toSorted((a, b) => Number(isVerb(a)) - Number(isVerb(b)))) {
    if (scope.kind !== "words" || !scope.listed) earlier = state.cells;
    if (scope.kind === "equals" || scope.kind === "between") {
      const side = !narrowing.free.includes(scope.name) ? "both" : met.has(scope.name) ? "baseline" : "subject";
      applyCondition(state, scope, narrowing, side);
      met.add(scope.name);
    } else if (scope.kind === "file") {
      // Where each side has a file of its own, the subject's stands for the run.
      const found = state.cells.map((cells) => cellsAt(scope, cells, narrowing.catalog));
      state.cells = found.map((cells, i) => (i > 0 && cells.length === 0 ? (state.cells[i] ?? []) : cells));
    } else if (scope.kind === "words" && scope.role === "exception") {
      const problem = applyException(state, scope);
      if (problem) return problem;
    } else if (scope.kind === "words" && scope.role !== "context") {
      const [list] = NUMBERS.exec(scope.text) ?? [];
      const problem = list
        ? applyEach(state, scope, list, narrowing)
        : scope.listed
          ? applyListed(state, earlier, scope, narrowing)
          : applyWords(state, scope, narrowing);
      if (problem) return problem;
    }
  }
  return undefined;
}
