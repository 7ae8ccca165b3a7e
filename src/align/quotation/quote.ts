// Prose often quotes the results in words that no label has. Such a figure may pass, and never accuses.

import type { Cell } from "../../cell.ts";
import type { Checker } from "../../check/checker.ts";
import type { Claim, ClaimedFigure, Direction } from "../../model.ts";
import { groupBy } from "../../quantity/grouping.ts";
import { QUALITIES } from "../../vocabulary/cues.ts";
import { BEFORE_THE_CHANGE } from "../../vocabulary/scope.ts";
import type { Checked } from "../checked.ts";
import { sourceOf } from "../source.ts";
import { Clues } from "./clues.ts";
import { type Names, type Standing, spelt, standingOf } from "./objections.ts";
import { type Origin, originsOf, type Search } from "./origins.ts";
import { isCutOff, isQuoted, judge, kindOf, rowsFor } from "./rows.ts";
import { formulasOf, quoteSummary } from "./summary.ts";
import { writtenPairs } from "./written.ts";

export interface Setting extends Pick<Search, "nearness" | "neighbours"> {
  checker: Checker;
  names: Names;
  /** The claim's paragraph, or its table's row. */
  around: string;
  /** The values that are written there. */
  nearby?: readonly ClaimedFigure[] | undefined;
}

export interface Quotation {
  /** Set where the match is beyond chance, and no word speaks against it. */
  checked?: Checked;
  /** The cells or pairs that the figure seems to come from, however unsure that is. */
  likely: Cell[][];
}

/** The matches that may be expected by chance among all that is as likely: to pass, and to be a clue for other figures. */
export const [TO_PASS, TO_HINT] = [0.03, 0.5];
/** The same where the words leave something open, and for the one match that several words pick before all others. */
const [IF_OPEN, IF_PICKED] = [0.01, 0.07];
const SEVERAL_WORDS = 1.5;
/** How widely unrelated figures scatter, in natural logarithms. */
const SCATTER = Math.log(100);
/** How many matches are looked at, how many of their rivals, and how many origins of each rival figure. */
const [MOST_MATCHES, MOST_RIVALS, MOST_ALIKE] = [12, 300, 3];
/** The chance that an unrelated figure rounds to a value. Ratios crowd around 1, so theirs is that of the gap. */
function chanceOf(value: number, { kind }: Claim, { tolerance, unit }: ClaimedFigure): number {
  if (value === 100 && unit?.base === "%") return 1;
  const size = kind === "ratio" ? Math.abs(value - 1) / Math.min(1, value) : value;
  const slack = kind === "ratio" ? tolerance / Math.min(1, value) ** 2 : tolerance;
  return size > slack ? Math.log((size + slack) / (size - slack)) / SCATTER : 1;
}

/** Whether more than `most` other figures would have been as likely as this origin's, and as much in keeping with the words. */
function hasRivals(origin: Origin, all: readonly Origin[], most: number, couldBe: (one: Origin) => boolean): boolean {
  const likelier = new Map<string, Origin[]>();
  for (const one of all) {
    if (one.weight < origin.weight / 2) continue;
    const figure = one.observed.toPrecision(4);
    const alike = likelier.get(figure) ?? [];
    if (alike.length < MOST_ALIKE) likelier.set(figure, [...alike, one]);
    if (likelier.size > most + MOST_RIVALS) return true;
  }
  if (likelier.size <= most) return false;
  let count = 0;
  return [...likelier.values()].some((alike) => alike.some(couldBe) && ++count > most);
}

const asGap = (claim: Claim, kind: Claim["kind"], direction: Direction): Claim => ({
  ...claim,
  kind,
  direction,
  baseline: { kind: "unnamed" },
});

/** "Up to" quotes the largest of its rows, so the others are no figures that it might have had. */
function largestOnly(origins: readonly Origin[]): Origin[] {
  const kinds = groupBy(origins, (origin) => `${kindOf(origin)} ${origin.score.toFixed(1)}`);
  return [...kinds.values()].map((alike) => alike.reduce((a, b) => (b.observed > a.observed ? b : a)));
}

/**
 * The ways to take a claim. "25x at p99" says nothing of which side is ahead, "from 180 ms" nothing of whose figure it
 * is, "adds 3 ms" is an overhead or the difference of two rows, and "a 33% premium" is a cell or the gap between two.
 */
function takingsOf(claim: Claim): Claim[] {
  const { metric, scope, kind, sentence } = claim;
  if (claim.undirected)
    return (["better", "worse"] as const).map((direction) => ({ ...claim, direction, undirected: false }));
  if (scope.some((one) => one.text === BEFORE_THE_CHANGE))
    return [{ ...claim, subject: null, text: metric.words.join(" ") }];
  if (kind === "value" && claim.figure?.unit?.base === "%" && metric.family === null && !QUALITIES.test(sentence))
    return [claim, ...(["higher", "lower"] as const).map((direction) => asGap(claim, "percent", direction))];
  if (kind !== "value" || metric.family !== "overhead" || !/\badd(?:s|ed)?\b/.test(sentence)) return [claim];
  return [claim, { ...asGap(claim, "difference", "higher"), metric: { ...metric, family: null } }];
}

/** The claim as a quotation of a cell, or of the ratio, percentage or difference of two. */
export function quote(claim: Claim, setting: Setting): Quotation {
  const likely: Cell[][] = [];
  for (const taking of takingsOf(claim)) {
    const quotation = quoteAs(taking, setting);
    if (quotation.checked) return quotation;
    likely.push(...quotation.likely);
  }
  return { likely };
}

function quoteAs(claim: Claim, { checker, names, around, nearby = [], nearness, neighbours }: Setting): Quotation {
  const { figure, kind } = claim;
  const { catalog } = checker;
  if (!figure || kind === "parity" || claim.wins) return { likely: [] };
  const chance = chanceOf(figure.value, claim, figure);
  const isUnmatched =
    kind === "value" &&
    figure.high === null &&
    figure.hedge !== "at-most" &&
    sourceOf(catalog).values.matches(figure).length === 0;
  const formulas = formulasOf(claim, figure);
  if ((chance > TO_HINT && nearby.length < 2) || (isUnmatched && formulas.length === 0)) return { likely: [] };

  const clues = new Clues(claim, spelt(names, claim.subject?.text), around, catalog);
  const all = originsOf({ claim, catalog, clues, nearness, neighbours, written: writtenPairs(nearby, catalog) });
  const matches = all
    .filter(({ observed }) => isQuoted(observed, figure))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_MATCHES);
  const series = new Set(neighbours.flat().map((cell) => cell.series));
  const standings = new Map<Origin, Standing>();
  const standing = (origin: Origin): Standing => {
    const known = standings.get(origin) ?? standingOf(origin, claim, catalog, names, series.has(origin.cell.series));
    standings.set(origin, known);
    return known;
  };
  const tops = figure.hedge === "up-to" && matches.length > 0 ? largestOnly(all) : [];
  const beyondChance = matches.flatMap((origin) => {
    const { rows, covered = 1 } = (standing(origin) !== "refuted" && rowsFor(origin, all, claim, figure)) || {};
    if (!rows) return [];
    // The other end of a range could have matched any of its rows.
    const top = figure.high === null ? 1 : Math.min(1, chanceOf(figure.high, claim, figure) * covered);
    const odds = chance * top * (isCutOff(origin.observed, figure) ? 2 : 1);
    const others = (tops.includes(origin) ? tops : all).filter((one) => one === origin || !rows.includes(one));
    const isUnrefuted = (one: Origin): boolean => standing(one) !== "refuted";
    const isSure = origin.isWritten
      ? !hasRivals(origin, others, Math.max(1, IF_PICKED / odds), isUnrefuted)
      : standing(origin) === "open"
        ? !hasRivals(origin, others, IF_OPEN / odds, isUnrefuted)
        : !hasRivals(origin, others, TO_PASS / odds, (one) => standing(one) === "fits") ||
          (origin.score >= SEVERAL_WORDS && odds <= IF_PICKED && !hasRivals(origin, others, 1, isUnrefuted));
    return isSure ? [rows] : [];
  });
  const likely = matches
    .filter((origin) => !hasRivals(origin, all, TO_HINT / chance, () => true))
    .slice(0, 2)
    .map(({ cell, baseline }) => (baseline ? [cell, baseline] : [cell]));
  // Two operands show the arithmetic, which a published ratio does not.
  const rows = beyondChance.find(([first]) => first?.baseline) ?? beyondChance[0];
  if (rows) return { likely, checked: judge(rows, claim, figure, checker) };
  const summary = { claim, figure, checker, clues, formulas, tries: TO_PASS / chance };
  return { likely, checked: quoteSummary(summary, all, (origin) => standing(origin) !== "refuted") };
}
