// Prose often quotes the results in words that no label has. Such a figure may pass, and never accuses.

import type { Cell } from "../../cell.ts";
import { ABOUT } from "../../check/against.ts";
import type { Checker } from "../../check/checker.ts";
import type { Claim, ClaimedFigure } from "../../model.ts";
import { hasDigits } from "../../quantity/digits.ts";
import { groupBy } from "../../quantity/grouping.ts";
import { BEFORE_THE_CHANGE } from "../../vocabulary/scope.ts";
import { bindingOfAll, type Found, inTermsOf, queryForAll } from "../bound.ts";
import type { Checked } from "../checked.ts";
import { sourceOf } from "../source.ts";
import { Clues } from "./clues.ts";
import { mayNameSome, type Names, type Standing, spelt, standingOf } from "./objections.ts";
import { type Origin, originsOf, type Search } from "./origins.ts";
import { isRemote } from "./reach.ts";
import { measureOf, ownLabels } from "./siblings.ts";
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
const [TO_PASS, TO_HINT] = [0.03, 0.5];
/** The same where the words leave something open, and for the one match that several words pick before all others. */
const [IF_OPEN, IF_PICKED] = [0.01, 0.07];
const SEVERAL_WORDS = 1.5;
/** How widely unrelated figures scatter, in natural logarithms. */
const SCATTER = Math.log(100);
/** How many matches are looked at, and how many of their rivals. */
const [MOST_MATCHES, MOST_RIVALS] = [12, 300];
/** Scores that are this close fit the words as well as each other. */
const ALIKE = 0.25;

/** A tilde is often put before the very digits of the source, so a hedge widens nothing. */
const rounds = (observed: number, value: number, { tolerance }: ClaimedFigure): boolean =>
  Math.abs(observed - value) <= tolerance * (1 + 1e-9);

const isCutOff = (observed: number, { value, tolerance, high }: ClaimedFigure): boolean =>
  high === null && observed > value + tolerance && observed < value + 2 * tolerance;

const isAbout = (observed: number, { value, hedge }: ClaimedFigure): boolean =>
  hedge === "about" && Math.abs(observed - value) <= ABOUT * value;

/** The chance that an unrelated figure rounds to a value. Ratios crowd around 1, so theirs is that of the gap. */
function chanceOf(value: number, { kind }: Claim, { tolerance, unit }: ClaimedFigure): number {
  if (value === 100 && unit?.base === "%") return 1;
  const size = kind === "ratio" ? Math.abs(value - 1) / Math.min(1, value) : value;
  const slack = kind === "ratio" ? tolerance / Math.min(1, value) ** 2 : tolerance;
  return size > slack ? Math.log((size + slack) / (size - slack)) / SCATTER : 1;
}

/** Origins of one kind have the same measure and the same sides, and differ only in their case. */
function kindOf({ cell, baseline, factor }: Origin): string {
  const sides = baseline ? [ownLabels(cell, baseline), ownLabels(baseline, cell)].flat().map(({ id }) => id) : [];
  const column = cell.labels.find(({ kind }) => kind === "column")?.id;
  return [measureOf(cell), cell.series, factor, ...(baseline ? sides : [cell.metric, column])].join();
}

/** A range may also run over several subjects, each against the one baseline. */
const baselineOf = ({ cell, baseline }: Origin): string =>
  [
    measureOf(cell),
    baseline?.labels.map(({ id }) => id),
    baseline && ownLabels(cell, baseline).map(({ axis }) => axis),
  ].join();

/** A bare number that both sides share is something that they were run with. */
const isSetting = ({ cell, baseline }: Origin): boolean => cell.unit === "" && cell.value === baseline?.value;

/** The rows that the words cover as well as this one, each with the reading that is nearest to the figure. */
function coveredWith(
  origin: Origin,
  all: readonly Origin[],
  { value }: ClaimedFigure,
  keyOf: (origin: Origin) => string,
): Origin[] {
  const kind = keyOf(origin);
  const alike = all.filter(
    (one) =>
      !isSetting(one) &&
      one.cell.series === origin.cell.series &&
      one.score > origin.score - ALIKE &&
      keyOf(one) === kind,
  );
  const gap = ({ observed }: Origin): number => Math.abs(observed - value);
  return [...groupBy(alike, ({ cell }) => cell.labels.map(({ id }) => id).join()).values()].flatMap(
    (readings) => readings.sort((a, b) => gap(a) - gap(b))[0] ?? [],
  );
}

/** A range's precision is that of its lower end, which may be the rounder: "70 to 95". */
const topSlack = ({ high, tolerance }: ClaimedFigure): number =>
  Number.isInteger(high) && (high ?? 0) % 10 !== 0 ? Math.min(tolerance, 0.5) : tolerance;

/** Nobody says that every row has the same four digits: the "every" is then of something else. */
const isOfAllRows = (claim: Claim, figure: ClaimedFigure): boolean =>
  claim.scope.some((scope) => scope.kind === "every" && !isRemote(scope, claim)) && !hasDigits(figure, 4);

/** The rows to judge the claim on. Its own figure may not pick the one that suits it out of several. */
function rowsFor(origin: Origin, all: readonly Origin[], claim: Claim, figure: ClaimedFigure): Origin[] | undefined {
  const isOfAll = isOfAllRows(claim, figure);
  const isOfOne = origin.isWritten || claim.kind === "value" || figure.hedge === "up-to";
  if (figure.high === null && isOfOne && !isOfAll) return [origin];
  return (
    rowsAmong(coveredWith(origin, all, figure, kindOf), origin, claim, figure) ??
    (figure.high !== null && origin.baseline
      ? rowsAmong(coveredWith(origin, all, figure, baselineOf), origin, claim, figure)
      : undefined)
  );
}

function rowsAmong(rows: Origin[], origin: Origin, claim: Claim, figure: ClaimedFigure): Origin[] | undefined {
  const isOfAll = isOfAllRows(claim, figure);
  const inside = rows.filter(({ observed }) =>
    figure.high === null
      ? rounds(observed, figure.value, figure) || isCutOff(observed, figure) || isAbout(observed, figure)
      : observed >= figure.value - figure.tolerance && observed <= figure.high + topSlack(figure),
  );
  const hasTop =
    figure.high === null || inside.some(({ observed }) => observed >= (figure.high ?? 0) - topSlack(figure));
  const isTelling = hasDigits(figure, figure.high === null ? 3 : 2);
  const isPicked = !isOfAll && isTelling && mayNameSome(claim, origin);
  return hasTop && (inside.length === rows.length || isPicked) ? inside : undefined;
}

function judge(rows: readonly Origin[], given: Claim, figure: ClaimedFigure, checker: Checker): Checked | undefined {
  const [origin] = rows;
  if (!origin) return undefined;
  const inTerms = ({ cell, baseline, factor }: Origin): Found =>
    baseline
      ? [cell, baseline]
      : [inTermsOf({ figure }, { cell: { ...cell, value: Math.abs(cell.value) }, factor }).cell];
  const binding = bindingOfAll(rows.map(inTerms), () =>
    queryForAll(
      rows.map(({ cell, baseline }) => [cell, baseline]),
      checker.catalog,
    ),
  );
  // A ratio that a file publishes is copied like any value.
  const claim: Claim = origin.baseline ? given : { ...given, kind: "value", direction: null, baseline: null };
  const isOpen = origin.baseline && origin.cell.better === null && !/^(?:lower|higher)$/.test(claim.direction ?? "");
  const direction = isOpen ? (origin.cell.value < (origin.baseline?.value ?? 0) ? "lower" : "higher") : claim.direction;
  const metric = { ...claim.metric, statistic: origin.cell.statistic };
  const judgement = checker.checkBound({ ...claim, direction, metric, over: undefined }, [binding], "figure");
  const holds = judgement.verdict === "reproduced" || judgement.verdict === "unstated";
  return holds && judgement.grounds === "figure" ? { claim: { ...claim, direction }, judgement } : undefined;
}

/** Whether more than `most` other figures would have been as likely as this origin's, and as much in keeping with the words. */
function hasRivals(origin: Origin, all: readonly Origin[], most: number, couldBe: (one: Origin) => boolean): boolean {
  const likelier = groupBy(
    all.filter(({ weight }) => weight >= origin.weight / 2),
    ({ observed }) => observed.toPrecision(4),
  );
  if (likelier.size <= most || likelier.size > most + MOST_RIVALS) return likelier.size > most;
  let count = 0;
  return [...likelier.values()].some((alike) => alike.slice(0, 3).some(couldBe) && ++count > most);
}

/**
 * The ways to take a claim. "25x at p99" says nothing of which side is ahead, "from 180 ms" nothing of whose figure it
 * is, and "adds 3 ms" is an overhead or the difference of two rows.
 */
function takingsOf(claim: Claim): Claim[] {
  const { metric, scope, kind, sentence } = claim;
  if (claim.undirected)
    return (["better", "worse"] as const).map((direction) => ({ ...claim, direction, undirected: false }));
  if (scope.some((one) => one.text === BEFORE_THE_CHANGE))
    return [{ ...claim, subject: null, text: metric.words.join(" ") }];
  if (kind !== "value" || metric.family !== "overhead" || !/\badd(?:s|ed)?\b/.test(sentence)) return [claim];
  const gap: Claim = { ...claim, kind: "difference", direction: "higher", baseline: { kind: "unnamed" } };
  return [claim, { ...gap, metric: { ...metric, family: null } }];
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
  if (!figure || kind === "parity" || claim.wins || figure.hedge.startsWith("at-")) return { likely: [] };
  const chance = chanceOf(figure.value, claim, figure);
  const isUnmatched = kind === "value" && figure.high === null && sourceOf(catalog).values.matches(figure).length === 0;
  if ((chance > TO_HINT && nearby.length < 2) || isUnmatched) return { likely: [] };

  const clues = new Clues(claim, spelt(names, claim.subject?.text), around, catalog);
  const all = originsOf({ claim, catalog, clues, nearness, neighbours, written: writtenPairs(nearby, catalog) });
  const matches = all
    .filter(({ observed }) => rounds(observed, figure.value, figure) || isCutOff(observed, figure))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_MATCHES);
  const series = new Set(neighbours.flat().map((cell) => cell.series));
  const standings = new Map<Origin, Standing>();
  const standing = (origin: Origin): Standing => {
    const known = standings.get(origin) ?? standingOf(origin, claim, catalog, names, series.has(origin.cell.series));
    standings.set(origin, known);
    return known;
  };
  const beyondChance = matches.flatMap((origin) => {
    const rows = standing(origin) === "refuted" ? undefined : rowsFor(origin, all, claim, figure);
    if (!rows) return [];
    // The other end of a range could have matched any of its rows.
    const top = figure.high === null ? 1 : Math.min(1, chanceOf(figure.high, claim, figure) * rows.length);
    const odds = chance * top * (isCutOff(origin.observed, figure) ? 2 : 1);
    const others = all.filter((one) => one === origin || !rows.includes(one));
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
  return { likely, checked: rows && judge(rows, claim, figure, checker) };
}
