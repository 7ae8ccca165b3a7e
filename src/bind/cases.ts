// The pairs that a claim is about, of all that its sides have.

import type { Cell } from "../cell.ts";
import type { Claim, Scope } from "../model.ts";
import { groupBy } from "../quantity/grouping.ts";
import { inNaturalOrder } from "../quantity/words.ts";
import { wantsLower } from "../sense.ts";
import { LOAD, SUMMARY } from "../vocabulary/scope.ts";
import type { Pair, Row } from "./binding.ts";
import { valueOn } from "./conditions.ts";
import { pairer } from "./pair.ts";
import type { Narrowed } from "./scope.ts";
import type { Sides } from "./sides.ts";

const namesLoad = (scope: Scope): boolean =>
  scope.kind === "every" || ((scope.kind === "equals" || scope.kind === "between") && LOAD.includes(scope.name));

/** A throughput with no load named is the highest that was reached. */
export function meansPeak({ kind, metric, scope, query, over }: Claim, { metric: measured }: Cell): boolean {
  if (measured !== "throughput" || scope.some(namesLoad) || (query?.over ?? over) !== undefined) return false;
  return (query?.statistic ?? metric.statistic) === "max" || (kind === "value" && metric.statistic !== "mean");
}

const highest = (rows: Row[]): Row[] => rows.toSorted((a, b) => b.at.value - a.at.value).slice(0, 1);

/** The highest throughput in each sheet. With `apart`, of each sweep over the load within it. */
function peaks(rows: Row[], apart: boolean): Row[] {
  const idsOf = ({ at }: Row, wanted: (label: Cell["labels"][number]) => boolean): string =>
    at.labels
      .filter(wanted)
      .map(({ id }) => id)
      .join();
  const isSweep = (some: Row[]): boolean =>
    new Set(some.map((row) => idsOf(row, ({ axis }) => LOAD.includes(axis)))).size > 1;
  const results = groupBy(rows, (row) =>
    [row.at.series, row.at.subject, row.at.unit, idsOf(row, ({ kind }) => kind === "column")].join("\0"),
  );
  return [...results.values()].flatMap((series) => {
    const sweeps = [
      ...groupBy(series, (row) => idsOf(row, ({ axis, kind }) => kind !== "note" && !LOAD.includes(axis))).values(),
    ];
    // Scenarios that are only names for the loads make one sweep.
    return apart && (sweeps.some(isSweep) || !isSweep(series)) ? sweeps.flatMap(highest) : highest(series);
  });
}

/** A time of zero is a mark for a run that gave none. Only an overhead can truly be so. */
const gaveNothing = ({ failed, metric, value }: Cell): boolean =>
  failed || (value <= 0 && (metric === "time" || metric === "latency"));

/** For each row of the subject, the rival that is hardest to beat in the claimed direction. */
function hardestOnly(claim: Claim, pairs: [Row, Row][]): [Row, Row][] {
  const byRow = new Map<Cell, [Row, Row]>();
  for (const pair of pairs) {
    const [{ at: own }, { at: rival }] = pair;
    const known = byRow.get(own)?.[1].at;
    const sign = wantsLower(claim, own) === false ? -1 : 1;
    const order =
      known &&
      (Number(gaveNothing(rival)) - Number(gaveNothing(known)) ||
        sign * (rival.value - known.value) ||
        inNaturalOrder(rival.subject ?? "", known.subject ?? ""));
    if (order === undefined || order < 0) byRow.set(own, pair);
  }
  return [...byRow.values()];
}

export const isSummary = ({ labels }: Cell): boolean =>
  labels.some(({ kind, value }) => (kind === "row" || kind === "condition") && SUMMARY.test(String(value)));

export interface Cases {
  pairs: Pair[];
  /** The rivals' cells in scope that have no partner. */
  unpaired: Cell[];
}

export interface CaseOptions {
  rows(cells: readonly Cell[]): Row[];
  atPeak: boolean;
  anyFiles: boolean;
}

export function casesOf(claim: Claim, sides: Sides, state: Narrowed, { rows, atPeak, anyFiles }: CaseOptions): Cases {
  const compares = sides.rivals.length > 0;
  const [own = [], ...theirs] = state.cells.map((cells) =>
    atPeak
      ? peaks(rows(cells), compares || claim.scope.some((one) => one.kind === "words" && one.listed))
      : rows(cells),
  );
  const silentIn = (...cells: Cell[]): string[] =>
    state.silent.filter(({ axis }) => cells.every((cell) => valueOn(cell, axis) === undefined)).map(({ name }) => name);
  if (!compares)
    return { pairs: own.map((subject) => ({ subject, baseline: null, silent: silentIn(subject.at) })), unpaired: [] };
  const free = [...(sides.free ?? []), ...(atPeak ? [...LOAD, "scenario"] : [])];
  const all = sides.rivals.flatMap((rival, i) =>
    pairer(sides.subject, rival, { free, scoped: state.axes, anyFiles })(own, theirs[i] ?? []),
  );
  const paired = new Set(all.map(([, { at }]) => at));
  return {
    pairs: (sides.hardest && !sides.spanning ? hardestOnly(claim, all) : all).map(([subject, baseline]) => ({
      subject,
      baseline,
      silent: silentIn(subject.at, baseline.at),
    })),
    unpaired: sides.free?.length
      ? []
      : theirs.flatMap((some) => {
          const alone = some.map(({ at }) => at).filter((cell) => !paired.has(cell) && !cell.failed);
          const everywhere = claim.scope.some(({ kind }) => kind === "every");
          return everywhere || alone.length === some.length ? alone : [];
        }),
  };
}
