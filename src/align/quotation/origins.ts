// All that a figure may have been taken from, each weighed by how likely the text makes it before the figure is seen.

import type { Catalog } from "../../bind/catalog.ts";
import type { Cell } from "../../cell.ts";
import { trialOfCell } from "../../check/outrank.ts";
import type { Claim } from "../../model.ts";
import { comparableUnits, isRate } from "../../quantity/units.ts";
import { wantsLower } from "../../sense.ts";
import { DIMENSIONLESS } from "../../vocabulary/cues.ts";
import { familyOf, fitsUnit, RELATIVE_WORDS } from "../../vocabulary/results.ts";
import { sourceOf } from "../source.ts";
import { factorsFor } from "../value-index.ts";
import { type Clues, joined } from "./clues.ts";
import { isReference, measureOf, ownLabels, siblingsOf } from "./siblings.ts";
import type { WrittenPair } from "./written.ts";

/** One cell, or a subject's cell and its baseline's. */
export interface Origin {
  cell: Cell;
  baseline?: Cell;
  /** What brings a single cell into the figure's base unit. */
  factor: number;
  /** In the figure's own terms. */
  observed: number;
  /** How well the words fit. */
  score: number;
  weight: number;
  /** The text has both of its values. */
  isWritten?: boolean;
}

export interface Search {
  claim: Claim;
  catalog: Catalog;
  clues: Clues;
  /** How many times likelier its place in the document makes a cell. Zero rules it out. */
  nearness(cell: Cell): number;
  /** The cells and pairs that the figures around it seem to come from. */
  neighbours: readonly Cell[][];
  /** The pairs whose two values the text has. */
  written: readonly WrittenPair[];
}

/** Each word of the claim that a cell has makes it this many times likelier. */
const PER_WORD = 6;
const [OWN_METRIC, OWN_STATISTIC, NO_UNIT] = [5, 3, 0.2];
/** Beside another figure's cell, made of other figures' cells, and between the same sides as another comparison. */
const [BESIDE, OPERAND, SAME_SIDES] = [20, 30, 10];
/** For a pair whose two values the text has, and for a row of one trial among several. */
const [WRITTEN, ONE_TRIAL] = [1e6, 0.01];
/** For a bare number of a file's own naming, where the claim is about a known metric. */
const OTHER_METRIC = 0.05;
/** Pairs are tried only for the likeliest cells. */
const MOST_CELLS = 300;

const isTime = (metric: string): boolean => /^(?:time|latency|start-up time)$/.test(metric);
export const isRelative = ({ metric, unit }: Cell): boolean => unit === "x" || RELATIVE_WORDS.test(metric);

/** A value's unit is surer than the words beside it, and a file need not say what its times are "per". */
function familyClaimed({ kind, figure, metric: { family } }: Claim): string | null {
  if (family === null || kind !== "value") return family;
  if (!fitsUnit(family, figure?.unit ?? null) && figure?.unit?.base !== "%") return null;
  return family.startsWith("time per ") && !family.endsWith("token") ? "time" : family;
}

/** Whether nothing that a cell is known to measure speaks against the claim's metric. */
export function couldMeasure(claim: Claim, cell: Cell): boolean {
  const { direction, kind, text } = claim;
  const [family, { statistic }] = [familyClaimed(claim), claim.metric];
  const isPeak = statistic === "max" && !/^p|min/.test(cell.statistic ?? "");
  if (statistic !== null && cell.statistic !== null && statistic !== cell.statistic && !isPeak) return false;
  const isSpeed = cell.unit === "ms" || isRate(cell.unit) || (cell.unit === "" && cell.metric === "throughput");
  if (direction === "faster" || direction === "slower") {
    if (!isSpeed && (familyOf(cell.metric) || cell.unit === "B")) return false;
  }
  const isUncounted = /^(?:ms|B)$/.test(cell.unit) || (cell.unit === "%" && !isRelative(cell));
  if (family === null && kind !== "value" && /\bfewer\b/.test(text) && isUncounted) return false;
  if (family === null || !familyOf(cell.metric) || [family, claim.metric.family].includes(cell.metric)) return true;
  if (kind !== "value" && family === "throughput" && cell.metric === "time")
    return direction === "faster" || direction === "slower";
  const isPlainTime = /^(?:time|latency)$/.test(family) || cell.metric === "time";
  return (
    (isTime(family) && isTime(cell.metric) && isPlainTime) || (/size|memory/.test(family) && cell.metric === "size")
  );
}

/** What a cell counts for apart from its words. A long series holds no more quoted figures than a short one. */
function priorOf({ claim, catalog, nearness }: Search, cell: Cell): number {
  const { family, statistic } = claim.metric;
  const isSaid = family !== null || claim.direction === "faster" || claim.direction === "slower";
  const isUsual = /^(?:mean|p50)$/.test(cell.statistic ?? "mean");
  return (
    (nearness(cell) / Math.sqrt(sourceOf(catalog).sizeOf(cell.series) || 1)) *
    (family === cell.metric ? OWN_METRIC : 1) *
    (isSaid && cell.unit === "" && !familyOf(cell.metric) && !isRelative(cell) ? OTHER_METRIC : 1) *
    (trialOfCell(cell) === undefined ? 1 : ONE_TRIAL) *
    ((statistic === null ? isUsual : statistic === cell.statistic) ? OWN_STATISTIC : 1)
  );
}

/** A figure with no written unit is taken in the claim's, a time also in seconds, a size in bytes, and a percentage also as a share. */
function plainFactors({ figure, kind }: Claim, cell: Cell): number[] {
  const { base = "", scale = 1, binaryScale } = figure?.unit ?? {};
  if (!figure) return [];
  if (kind !== "value" && kind !== "difference") {
    const fits = isRelative(cell) && (cell.unit === "" || cell.unit === base);
    return fits ? [1] : [];
  }
  if (kind === "difference") return [];
  if (!figure.unit) return [1 / (cell.writtenUnit?.scale ?? 1)];
  if (cell.unit !== "") return factorsFor(figure, cell);
  if (/^(?:ms|B)$/.test(base) && DIMENSIONLESS.test(cell.metric)) return [];
  // Digits that it does not have cannot have been copied from it.
  const isPrecise = (factor: number): boolean => cell.precision * factor <= figure.tolerance * scale * (1 + 1e-9);
  const inBytes = base === "B" && /size|memory/.test(cell.metric) ? [1, scale / (binaryScale ?? scale)] : [];
  return [...new Set([scale, base === "ms" ? 1000 : base === "%" ? 100 : scale, ...inBytes])].filter(isPrecise);
}

const rowOf = ({ labels }: Cell): string =>
  labels
    .map(({ id, kind }) => (kind === "column" ? "" : id))
    .filter(String)
    .join();

const sidesOf = (one: Cell, other: Cell): string =>
  [...ownLabels(one, other), ...ownLabels(other, one)]
    .map(({ id }) => id)
    .sort()
    .join();

function singleOrigins(search: Search, cells: readonly Cell[]): Origin[] {
  const { claim, clues, catalog, neighbours } = search;
  const beside = new Set(neighbours.flat().flatMap((cell) => siblingsOf(cell, catalog)));
  const rows = new Set(neighbours.flat().map(rowOf));
  const series = new Set(neighbours.flat().map((cell) => cell.series));
  const scale = claim.figure?.unit?.scale ?? 1;
  return cells.flatMap((cell) => {
    const factors = plainFactors(claim, cell);
    if (factors.length === 0) return [];
    const score = clues.scoreOf(clues.fitOf(cell));
    const isGuessed = cell.unit === "" && claim.kind === "value" && claim.figure?.unit;
    const weight =
      PER_WORD ** score *
      priorOf(search, cell) *
      (isGuessed ? NO_UNIT : 1) *
      (beside.has(cell) || (series.has(cell.series) && rows.has(rowOf(cell))) ? BESIDE : 1);
    return factors.map((factor) => ({
      cell,
      factor,
      observed: (Math.abs(cell.value) * factor) / scale,
      score,
      weight,
    }));
  });
}

/** What a subject's cell and a baseline's give under each usual reading of the claim, if they stand as it says. */
export function readingsOf(claim: Claim, subject: Cell, baseline: Cell): number[] {
  const { kind, figure, direction } = claim;
  const lower = wantsLower(claim, subject) ?? subject.value < baseline.value;
  const [large, small] = lower ? [baseline.value, subject.value] : [subject.value, baseline.value];
  const isShare = kind === "ratio" && (figure?.value ?? 1) < 1;
  if (large < small !== isShare && !(kind === "ratio" && figure?.high)) return [];
  if (kind === "ratio") return [large / small];
  if (kind === "difference")
    return comparableUnits(figure?.unit?.base ?? "", subject.unit)
      ? [(large - small) / (figure?.unit?.scale ?? 1)]
      : [];
  const [less, more] = [100 * (1 - small / large), 100 * (large / small - 1)];
  return direction === "faster" || direction === "slower" ? [less, more] : [lower ? less : more];
}

function pairOrigins(search: Search, cells: readonly Cell[]): Origin[] {
  const { claim, clues, catalog, neighbours } = search;
  const operands = new Set(neighbours.filter((cells) => cells.length === 1).flat());
  const pairs = neighbours.flatMap(([one, other]) =>
    one && other ? { sides: sidesOf(one, other), measure: measureOf(one) } : [],
  );
  const likeness = (one: Cell, other: Cell): number => {
    const own = pairs.length > 0 ? sidesOf(one, other) : "";
    const alike = pairs.filter(({ sides }) => sides === own);
    return alike.length === 0
      ? 1
      : alike.some(({ measure }) => measure === measureOf(one))
        ? SAME_SIDES ** 2
        : SAME_SIDES;
  };
  const weigh = (cell: Cell, score: number): number =>
    PER_WORD ** score * priorOf(search, cell) * (operands.has(cell) ? OPERAND : 1) * (cell.unit === "" ? NO_UNIT : 1);
  const likeliest = cells
    .filter((cell) => cell.value > 0 && !isRelative(cell))
    .map((cell) => ({ cell, weight: weigh(cell, clues.scoreOf(clues.fitOf(cell))) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_CELLS);
  const done = new Set<Cell>();
  const origins: Origin[] = [];
  for (const { cell: one } of likeliest) {
    done.add(one);
    const others = siblingsOf(one, catalog).filter(
      (other) => !done.has(other) && other.value > 0 && !isRelative(other) && search.nearness(other) > 0,
    );
    for (const other of others) {
      const score = clues.scoreOf(joined(clues.fitOf(one), clues.fitOf(other)));
      const isWritten = operands.has(one) && operands.has(other);
      const weight =
        weigh(one, score) *
        (operands.has(other) ? OPERAND : 1) *
        likeness(one, other) *
        (isReference(one, other) !== isReference(other, one) ? SAME_SIDES : 1);
      for (const [cell, baseline] of [[one, other] as const, [other, one] as const])
        for (const observed of readingsOf(claim, cell, baseline))
          origins.push({ cell, baseline, factor: 1, observed, score, weight, isWritten });
    }
  }
  return origins;
}

function writtenOrigins({ claim, clues, written, nearness }: Search): Origin[] {
  // "2.6x the CPU (1.17 ms vs 0.45 ms)": the values in its own brackets are what it is of, whatever it calls them.
  const isOwnPair = /^[^().;]{0,60}\(~?\d[^()]* (?:vs|→)/.test(claim.sentence.slice(claim.figure?.span.end));
  return written
    .filter((pair) =>
      pair.every((cell) => cell.value > 0 && nearness(cell) > 0 && (isOwnPair || couldMeasure(claim, cell))),
    )
    .flatMap(([one, other]) => [[one, other] as const, [other, one] as const])
    .flatMap(([cell, baseline]) => {
      const score = clues.scoreOf(joined(clues.fitOf(cell), clues.fitOf(baseline)));
      const weight = WRITTEN * PER_WORD ** score;
      return readingsOf(claim, cell, baseline).map(
        (observed): Origin => ({ cell, baseline, factor: 1, observed, score, weight, isWritten: true }),
      );
    });
}

export function originsOf(search: Search): Origin[] {
  const { claim, catalog, nearness } = search;
  const cells = sourceOf(catalog).values.cells.filter((cell) => nearness(cell) > 0 && couldMeasure(claim, cell));
  const pairs = claim.kind === "value" ? [] : [...pairOrigins(search, cells), ...writtenOrigins(search)];
  return [...singleOrigins(search, cells), ...pairs];
}
