// Which cells hold the metric that a claim is about.

import type { Cell } from "../cell.ts";
import type { Claim } from "../model.ts";
import { hasDigits } from "../quantity/digits.ts";
import { readMetricName } from "../quantity/metric.ts";
import { comparableUnits, countedNouns, isRate, parseUnit, type Unit } from "../quantity/units.ts";
import { nameKey, stem } from "../quantity/words.ts";
import { familyOf, fitsUnit, namesShare, phrasesOf, SIDE_WORDS } from "../vocabulary/results.ts";
import { bareMeasures } from "./bare.ts";
import type { Doubt } from "./binding.ts";
import type { Catalog } from "./catalog.ts";
import { asShare, reciprocal, scaled } from "./derive.ts";
import { fieldMeasure, quotientMeasure } from "./fields.ts";

/** One metric that a claim may mean. */
export interface Measure {
  /** As a query's `value` would name it. */
  name: string;
  /** Of any cells, those that hold it or that it follows from, as cells of it. */
  take(cells: readonly Cell[]): Cell[];
  /** The words of the claim's metric that are still to be found among the labels. */
  words: string[];
  /** It is no metric of the vocabulary, so that only its words can tell its columns. */
  ownName?: boolean;
  /** What it takes for granted. */
  doubt?: Doubt;
}

export const OWN_NAME = "";
const SIDE_FIGURES = new Set(phrasesOf(SIDE_WORDS));

const unitOf = ({ kind, figure }: Claim): Unit | undefined =>
  kind === "value" || kind === "difference" ? (figure?.unit ?? undefined) : undefined;

const canTurn = ({ statistic, value, samples, lost, metric, better }: Cell): boolean =>
  (metric !== "time" || better !== "higher") &&
  (value > 0 || lost === true) &&
  /^(?:mean|p50)$/.test(statistic ?? "mean") &&
  (!samples || (samples.kind === "repeats" && !samples.values.includes(0)));

/** Published rates, and the reciprocals of times in the sheets that have none. */
function throughputs(cells: readonly Cell[], claim: Claim): Cell[] {
  const wanted = claim.figure?.unit?.base ?? "";
  const gives = ({ metric, unit }: Cell): boolean =>
    metric === "latency" || (metric === "throughput" && (!isRate(wanted) || comparableUnits(unit, wanted)));
  const served = new Set(cells.filter(gives).map(({ sheet }) => sheet));
  // The time of a run says how many runs fit in a second, not how many requests or rows.
  const turns = (!isRate(wanted) || wanted === "ops/s") && claim.direction !== "faster" && claim.direction !== "slower";
  const times = turns ? cells.filter((cell) => cell.metric === "time" && !served.has(cell.sheet) && canTurn(cell)) : [];
  return [
    ...cells.filter(({ metric }) => metric === "throughput"),
    ...times.map((time) => reciprocal(time, "throughput")),
  ];
}

/** A time per token is also the reciprocal of a rate of tokens. */
function timesPer(family: string, cells: readonly Cell[]): Cell[] {
  const noun = stem(family.split(" ").at(-1) ?? "");
  const published = cells.filter(({ metric }) => metric === family);
  const served = new Set(published.map(({ sheet }) => sheet));
  const rates = cells.filter(
    (cell) =>
      cell.metric === "throughput" &&
      !served.has(cell.sheet) &&
      canTurn(cell) &&
      countedNouns(cell.unit).map(stem).includes(noun),
  );
  return [...published, ...rates.map((rate) => ({ ...reciprocal(rate, "time"), metric: family }))];
}

/** Whether a qualifier makes the column something other than its metric, which only a claim that names it can mean. */
function isAside(word: string, { metric }: Cell, claim: Claim): boolean {
  const aside =
    SIDE_FIGURES.has(word) ||
    (metric === "size" && /^(?:input|original|source)$/.test(word)) ||
    (metric === "CPU" && word === "idle") ||
    (metric === "CPU time" && /^(?:user|sys|system)$/.test(word));
  if (!aside || (word === "transfer" && claim.figure?.unit?.base === "B/s")) return false;
  const said = [
    ...claim.metric.words,
    ...claim.scope.map(({ text }) => text),
    JSON.stringify(claim.query?.where ?? ""),
  ];
  return !said.some((text) => nameKey(text).includes(word));
}

/** A figure with no unit, in the claim's. Only an exact figure of two digits or more can bear that out by matching. */
function inClaimedUnit(cell: Cell, claim: Claim): Cell {
  const { figure, query } = claim;
  const given = parseUnit(query?.unit ?? "");
  if (given) return cell.unit === "" ? scaled(cell, given.scale, given) : cell;
  const unit = unitOf(claim);
  if (claim.kind === "value" && figure && !unit && figure.value <= 1 && cell.unit === "%" && cell.value > 1)
    return scaled(cell, 0.01, null);
  if (cell.unit !== "" || !unit || !figure) return cell;
  // A column that is only called "success" may be a count.
  const isShare = cell.metric === "success rate" && namesShare(cell.sources[0]?.field);
  if (unit.base === "%" && (isShare || !familyOf(cell.metric)))
    return scaled(cell, cell.value <= 1 && figure.value > 1 ? 100 : 1, unit);
  if (figure.high !== null || figure.hedge.startsWith("at-")) return cell;
  if (!hasDigits(figure, 2) || !fitsUnit(cell.metric, unit) || unit.base === "USD") return cell;
  return { ...scaled(cell, unit.scale, unit), guessed: `taken to be in ${unit.name}, as the file gives no unit` };
}

/** Puts cells in the claim's terms, and leaves out those whose unit cannot be. */
export function inTermsOf(claim: Claim, cells: readonly Cell[]): Cell[] {
  const unit = parseUnit(claim.query?.unit ?? "") ?? unitOf(claim);
  const better = claim.query?.better;
  // "Operations" stand for what the claim counts only where the sheet does not count that itself.
  const exact = new Set(cells.filter((cell) => cell.unit === unit?.base).map(({ sheet }) => sheet));
  return cells
    .filter((cell) => cell.unit !== "ops/s" || unit?.base === "ops/s" || !exact.has(cell.sheet))
    .map((cell) => (cell.metric === "errors" && unit?.base === "%" ? asShare(cell) : inClaimedUnit(cell, claim)))
    .filter((cell) => !unit || comparableUnits(unit.base, cell.unit))
    .map((cell) => (better ? { ...cell, better } : cell));
}

function ofFamily(family: string, claim: Claim, from: readonly Cell[]): Cell[] {
  const { words, statistic } = claim.metric;
  const speed = claim.direction === "faster" || claim.direction === "slower";
  const all =
    family === "throughput"
      ? throughputs(from, claim)
      : family.startsWith("time per ")
        ? timesPer(family, from)
        : from.filter(({ metric }) => metric === family);
  const cells = inTermsOf(claim, all)
    // A share of memory is of a limit that may differ between the sides, and a rate of errors is of unequal loads.
    .filter(
      (cell) =>
        unitOf(claim) ||
        (!(family === "memory" && cell.unit === "%") &&
          fitsUnit(family, family === "errors" ? cell.writtenUnit : null)),
    )
    // A time that is better long is no speed.
    .filter((cell) => !(speed && cell.metric === "time" && cell.better === "higher"))
    .filter((cell) => !cell.qualifiers.some((word) => isAside(word, cell, claim)));
  if (family !== "memory") return cells;
  const isIdle = ({ qualifiers }: Cell): boolean => qualifiers.includes("idle");
  if (words.includes("idle"))
    return cells.filter(
      (cell) => isIdle(cell) || (cell.qualifiers.length === 0 && cell.statistic === null && !cell.samples),
    );
  return cells.every(isIdle) && statistic === null ? cells : cells.filter((cell) => !isIdle(cell));
}

/** Bytes that are used are memory sooner than a size. */
const IN_USE = /\b(?:us(?:es?|ed|ing)|consum\w+|runs? (?:with)?in)\b/i;

function familiesFor(claim: Claim): string[] {
  const {
    metric: { family, statistic, words },
    direction,
    kind,
  } = claim;
  if (family !== null) return [family];
  const base = unitOf(claim)?.base;
  if (base === "ms") return statistic?.startsWith("p") ? ["latency", "time"] : ["time", "latency"];
  if (unitOf(claim)?.perOperation) return [base === "B" ? "memory" : "allocations"];
  if (base === "B" && IN_USE.test(claim.text)) return ["memory", "size"];
  if (base === "B") return statistic === "max" || words.includes("idle") ? ["memory"] : ["size", "memory"];
  if (base !== undefined) return isRate(base) ? ["throughput"] : base === "USD" ? ["cost"] : [];
  if (direction !== "lower" && direction !== "higher") return kind === "value" ? [] : ["time", "latency", "throughput"];
  return statistic?.startsWith("p") ? ["latency", "time"] : [];
}

/** Files and claims do not always agree on which word to use: the family to try instead, and a word that it must have. */
const STAND_INS: Record<string, [family: string, ...words: string[]]> = {
  latency: ["time"],
  time: ["latency"],
  "start-up time": ["time", "startup"],
};

/** The metrics that a claim may mean, in tiers: a later one is tried only where an earlier one binds nothing. */
export function measuresFor(claim: Claim, catalog: Catalog): Measure[][] {
  const { family, words } = claim.metric;
  const named = (name: string, more: string[] = []): Measure => ({
    name,
    take: (cells) => ofFamily(name, claim, cells),
    words: [...words, ...more],
  });
  const value = claim.query?.value;
  if (value !== undefined) {
    const { family: given, words: rest } = readMetricName(value);
    const byName = familyOf(value) && catalog.metrics.has(value) ? [[named(value)]] : [];
    const pinned = [quotientMeasure(value, catalog) ?? [], fieldMeasure(value)].flat();
    const inTerms = pinned.map((one) => [
      { ...one, take: (cells: readonly Cell[]) => inTermsOf(claim, one.take(cells)) },
    ]);
    return [...byName, ...inTerms, ...(given ? [[{ ...named(given), words: rest }]] : [])];
  }
  const own: Measure = {
    name: OWN_NAME,
    take: (cells) =>
      inTermsOf(
        claim,
        cells.filter(({ metric, better }) => !familyOf(metric) && (words.length > 0 || better !== null)),
      ),
    words,
    ownName: true,
  };
  const [standIn, ...more] = STAND_INS[family ?? ""] ?? [];
  const unit = unitOf(claim);
  const counted = unit && isRate(unit.base) ? quotientMeasure(`${unit.base.slice(0, -2)} / time`, catalog) : undefined;
  const families = familiesFor(claim).map((name) => named(name));
  // A size is of one metric. "Faster" may be of any, and one row may have a mean time beside a median latency.
  const tiers = unit && unit.base !== "ms" ? families.map((one) => [one]) : [families];
  const compares = claim.direction === "better" || claim.direction === "worse";
  return [
    ...(family === null && words.length > 0 ? [[own]] : []),
    ...tiers,
    ...(standIn ? [[named(standIn, more)]] : []),
    ...(counted
      ? [[{ ...counted, take: (cells: readonly Cell[]) => inTermsOf(claim, counted.take(cells)), words }]]
      : []),
    ...(family === null && words.length === 0 && compares ? [[own]] : []),
    bareMeasures(claim, familiesFor(claim)[0]),
  ].filter((tier) => tier.length > 0);
}
