// One figure of a table against one pair of others.

import type { Cell } from "../../cell.ts";
import { FIFTH } from "../../check/against.ts";
import { assess } from "../../check/outcome.ts";
import type { Claim } from "../../model.ts";
import type { Entry } from "../grid.ts";
import { ownCell } from "../own-cell.ts";
import type { Pairing } from "./pairings.ts";

/** A figure's value: first in its source, if it has one, and then as the document writes it. */
export type Operands = (entry: Entry) => Cell[];

export type Sides = [subject: Cell, baseline: Cell];

export interface Worked {
  claim: Claim;
  /** Several for a range. */
  pairs: Sides[];
  holds: boolean;
  /** The operands have too few digits to tell. */
  coarse: boolean;
  /** How many times the figure is off, whichever way: 1 where it is exact. */
  miss: number;
}

/** One pairing, read in one way, for each figure of a column. */
export interface Formula {
  pairing: Pairing;
  worked: Map<Entry, Worked>;
  /** The column's header names its baseline. */
  isNamed: boolean;
  /** The figures that follow it, and would not follow any. */
  held: Entry[];
}

export const assessed = (claim: Claim, [a, b]: Sides): ReturnType<typeof assess> =>
  assess(claim, { at: a, loaded: a }, { at: b, loaded: b });

export function workOut(claim: Claim, sides: Sides): Worked | undefined {
  const [a, b] = sides;
  const { outcome, observed, coarse = false } = assessed(claim, sides);
  if (a.unit !== b.unit || outcome === "undefined") return undefined;
  const claimed = claim.figure?.value ?? 0;
  const isLevel = a.value === b.value && claimed === (claim.kind === "ratio" ? 1 : 0);
  const times = (observed ?? 0) / claimed;
  const miss = isLevel ? 1 : times > 0 ? Math.max(times, 1 / times) : Number.POSITIVE_INFINITY;
  return { claim, pairs: [sides], holds: outcome === "matches" || isLevel, coarse, miss };
}

const endsOf = (entry: Entry): Cell[] =>
  [entry.figure.value, entry.figure.high ?? []]
    .flat()
    .map((value) => ownCell({ ...entry, figure: { ...entry.figure, value } }));

/** Where a side is a range, a ratio is of one of its ends, and a range of ratios of both. Only a miss of all ends counts. */
function workEnds(claim: Claim, subject: Entry, baseline: Entry): Worked | undefined {
  const { figure } = claim;
  if (!figure || claim.kind !== "ratio") return undefined;
  const pairs = endsOf(subject).flatMap((a) => endsOf(baseline).map((b): Sides => [a, b]));
  const nearest = [figure.value, figure.high ?? []].flat().flatMap((value) => {
    const tried = pairs.flatMap(
      (sides) => workOut({ ...claim, figure: { ...figure, value, high: null } }, sides) ?? [],
    );
    return tried.sort((a, b) => a.miss - b.miss)[0] ?? [];
  });
  const ratios = pairs.map((sides) => assessed(claim, sides).observed ?? 0);
  const isBeyond = figure.value > (1 + FIFTH) * Math.max(...ratios);
  const holds = nearest.every((one) => one.holds || (one.coarse && one.miss <= 1 + FIFTH));
  if (nearest.length === 0 || (!holds && !isBeyond)) return undefined;
  const miss = Math.max(...nearest.map((one) => one.miss));
  return { claim, pairs: nearest.flatMap((one) => one.pairs), holds, coarse: false, miss };
}

export function work(
  claim: Claim | undefined,
  [subject, baseline]: readonly (Entry | undefined)[],
  operands: Operands,
): Worked | undefined {
  if (!claim || !subject || !baseline) return undefined;
  if (subject.relative || baseline.relative) return undefined;
  if (subject.figure.high !== null || baseline.figure.high !== null) return workEnds(claim, subject, baseline);
  const [ours, theirs] = [operands(subject), operands(baseline)];
  const tried = [0, -1].flatMap((at) => {
    const [a, b] = [ours.at(at), theirs.at(at)];
    return (a && b && workOut(claim, [a, b])) || [];
  });
  // Rounded figures may give a slightly other ratio than their source. Wrong ones give it no standing.
  const isRounded = [ours, theirs].every(
    ([source, own]) => !source || !own || Math.abs(source.value - own.value) <= 2 * own.precision,
  );
  // Design notes contradict nothing, while the row's own figures still can.
  const mayAccuse = ({ pairs }: Worked): boolean => pairs.flat().every(({ sheet }) => sheet.authority !== "notes");
  const worked = (isRounded && tried.find(({ holds }) => holds)) || tried.find(mayAccuse) || tried[0];
  return worked && { ...worked, holds: tried.some(({ holds }) => holds) };
}
