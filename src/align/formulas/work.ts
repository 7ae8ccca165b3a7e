// One figure of a table against one pair of others.

import type { Cell } from "../../cell.ts";
import { assess } from "../../check/outcome.ts";
import type { Claim } from "../../model.ts";
import type { Entry } from "../grid.ts";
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

export function work(
  claim: Claim | undefined,
  [subject, baseline]: readonly (Entry | undefined)[],
  operands: Operands,
): Worked | undefined {
  if (!claim || !subject || !baseline) return undefined;
  if ([subject, baseline].some(({ relative, figure }) => relative || figure.high !== null)) return undefined;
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
