// A quoted figure may be the average or the total of all the rows that its words cover.

import { isSummary } from "../../bind/cases.ts";
import { columnOf } from "../../bind/column.ts";
import type { Cell, Label } from "../../cell.ts";
import type { Combining } from "../../check/aggregate.ts";
import type { Checker } from "../../check/checker.ts";
import type { Claim, ClaimedFigure } from "../../model.ts";
import { groupBy } from "../../quantity/grouping.ts";
import { GEOMEAN } from "../../vocabulary/cues.ts";
import type { Checked } from "../checked.ts";
import { sourceOf } from "../source.ts";
import { type Clues, joined } from "./clues.ts";
import type { Origin } from "./origins.ts";
import { ALIKE, judge, kindOf, rounds } from "./rows.ts";
import { measureOf, ownLabels, siblingsOf } from "./siblings.ts";

export interface Summary {
  claim: Claim;
  figure: ClaimedFigure;
  checker: Checker;
  clues: Clues;
  formulas: Combining[];
  /** How many averages may be tried before one matches by chance. */
  tries: number;
}

const WORDED: [Combining, RegExp][] = [
  ["geomean", GEOMEAN],
  ["mean", /\b(?:mean|averag\w+|avg|overall|aggregate)\b/i],
  ["median", /\b(?:median|typical(?:ly)?)\b/i],
  ["sum", /\b(?:totals?|overall|aggregate|combined)\b/i],
];
/** An average of gaps is read in this many ways. */
const READINGS = 3;
const [MOST_SETS, MOST_LOOKED_AT, MOST_CASES] = [6, 60, 500];

/** The ways to combine rows that a claim's sentence speaks of. */
export function formulasOf({ sentence }: Claim, { high, hedge }: ClaimedFigure): Combining[] {
  if (high !== null || /^(?:up-to|at-)/.test(hedge)) return [];
  const said = WORDED.flatMap(([formula, words]) => (words.test(sentence) ? formula : []));
  return said.includes("geomean") ? ["geomean"] : said;
}

/** The origin at each case that the words fit as well, also where its subject loses. */
function casesOf(origin: Origin, { clues, checker: { catalog } }: Summary): Origin[] {
  const { cell: model, baseline: rival } = origin;
  const [ours, theirs] = rival ? [ownLabels(model, rival), ownLabels(rival, model)] : [[], []];
  const hasAll = (labels: readonly Label[]) => (cell: Cell) => labels.every((label) => cell.labels.includes(label));
  const cells = sourceOf(catalog)
    .inSeries(model.series)
    .filter(
      (cell) =>
        cell.subject === model.subject &&
        measureOf(cell) === measureOf(model) &&
        columnOf(cell) === columnOf(model) &&
        !isSummary(cell) &&
        hasAll(ours)(cell),
    );
  return cells.slice(0, MOST_CASES).flatMap((cell) => {
    const baseline = rival && siblingsOf(cell, catalog).find(hasAll(theirs));
    const fit = baseline ? joined(clues.fitOf(cell), clues.fitOf(baseline)) : clues.fitOf(cell);
    return Boolean(baseline) === Boolean(rival) && clues.scoreOf(fit) > origin.score - ALIKE
      ? { ...origin, cell, baseline }
      : [];
  });
}

/** Tries the sets of rows that fit the words best. The figure has no say in which they are. */
export function quoteSummary(
  summary: Summary,
  all: readonly Origin[],
  couldBe: (origin: Origin) => boolean,
): Checked | undefined {
  const { claim, figure, checker, formulas, tries } = summary;
  const most = Math.min(MOST_SETS, Math.floor(tries / (formulas.length * (claim.kind === "value" ? 1 : READINGS))));
  if (formulas.length === 0 || most === 0) return undefined;
  const kinds = groupBy(
    all.toSorted((a, b) => b.weight - a.weight),
    (origin) => `${kindOf(origin)} ${origin.cell.subject}`,
  );
  let tried = 0;
  for (const [origin] of [...kinds.values()].slice(0, MOST_LOOKED_AT)) {
    const cases = origin && couldBe(origin) ? casesOf(origin, summary) : [];
    if (cases.length < 3) continue;
    const found = formulas
      .map((formula) => judge(cases, claim, figure, checker, formula))
      .find((one) =>
        one?.judgement.comparisons.every(
          ({ counted, observed }) => !counted || rounds(observed ?? 0, figure.value, figure),
        ),
      );
    if (found || ++tried === most) return found;
  }
  return undefined;
}
