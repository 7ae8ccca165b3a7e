// Holds what the cells give against the figure that is claimed.
import type { Claim, ClaimedFigure, Comparison, Measurement, Outcome } from "../model.ts";
import { wantsLower } from "../sense.ts";

export interface Observation {
  /** In the claim's own terms. */
  point: number;
  /** As far as the cells' last digits leave it open. */
  low: number;
  high: number;
  reading?: string;
  inverted?: boolean;
}

/** How a claim leans. */
export interface Slant {
  /** Where the sides are equal, in the claim's terms; null for a value. */
  level: number | null;
  /** 1 where it claims a figure above the level, and -1 for one below, as "half the memory" does. */
  side: 1 | -1;
  /** 1 where a larger figure is to the speaker's credit, -1 where a smaller one is, and 0 where nothing says. */
  credit: number;
  /** The share of the figure that it may have drifted by. */
  drift: number;
}

type Result = Pick<Comparison, "outcome" | "coarse" | "tolerated" | "reading">;

/** The most that rounding may flatter by. */
export const FIFTH = 0.2;
export const ABOUT = 0.1;
/** The share of some figures that makes a rule of what they do. */
export const MOSTLY = 2 / 3;

/** Closed intervals must not open through floating-point error. */
export const atMost = (a: number, b: number): boolean => a <= b + 1e-9 * Math.max(Math.abs(a), Math.abs(b));

export function slantOf(claim: Claim, figure: ClaimedFigure, subject: Measurement): Slant {
  const level = claim.kind === "value" ? null : claim.kind === "ratio" ? 1 : 0;
  const side = level !== null && (figure.high ?? figure.value) < level ? -1 : 1;
  const drift = Number.parseFloat(claim.query?.tolerance ?? "0") / 100;
  if (subject.better === null) return { level, side, credit: level === null ? 0 : side, drift };
  const toSubject =
    level === null ? subject.better === "higher" : wantsLower(claim, subject) === (subject.better === "lower");
  return { level, side, credit: toSubject === (claim.speaker !== "baseline") ? 1 : -1, drift };
}

/** The figures that would be written as the claimed one: rounded, or cut off, and never flattered by over a fifth. */
function windowOf(figure: ClaimedFigure, { credit }: Slant): [from: number, to: number] {
  const [bottom, top] = [figure.value, figure.high ?? figure.value];
  const slack = (value: number): number => Math.max(figure.tolerance, figure.hedge === "about" ? ABOUT * value : 0);
  const cutOff = Math.min(top + 2 * figure.tolerance * (1 - 1e-6), top * (1 + FIFTH));
  const [from, to] = [bottom - slack(bottom), Math.max(top + slack(top), cutOff)];
  if (bottom === 0) return [from, to];
  return [credit > 0 ? Math.max(from, bottom / (1 + FIFTH)) : from, credit < 0 ? Math.min(to, top * (1 + FIFTH)) : to];
}

function exactly(figure: ClaimedFigure, { point, low, high }: Observation, slant: Slant): Result {
  const { level, side, credit } = slant;
  const lead = level === null ? 1 : side * (point - level);
  const missed: Outcome = lead < 0 ? "reversed" : "short";
  if (figure.hedge === "at-least" || figure.hedge === "at-most") {
    const [a, b] = figure.hedge === "at-least" ? [figure.value, point] : [point, figure.high ?? figure.value];
    return { outcome: (figure.exclusive ? !atMost(b, a) : atMost(a, b)) ? "matches" : missed };
  }
  const [from, to] = windowOf(figure, slant);
  const top = figure.high ?? figure.value;
  // Coarse cells can stretch over almost any ratio, but a tie or a loss never gives a claimed lead.
  const possible = lead > 0 || (level !== null && figure.value <= level && level <= top);
  const near =
    (atMost(from, point) && atMost(point, to)) ||
    (atMost(figure.value / (1 + FIFTH), point) && atMost(point, top * (1 + FIFTH)));
  const reaches =
    possible &&
    atMost(from, high) &&
    atMost(low, Math.min(to, top + Math.max(figure.tolerance, figure.hedge === "about" ? ABOUT * top : 0)));
  if ((possible && atMost(from, point) && atMost(point, to)) || (reaches && near)) return { outcome: "matches" };
  const toCredit = credit * (point - figure.value) > 0;
  if (level === null)
    return {
      outcome: figure.high === null ? "differs" : toCredit ? "exceeds" : missed,
      ...(reaches && { coarse: true }),
    };
  const larger = lead > 0 && side * (point - figure.value) > 0;
  // A smaller gap than a concession allows is no fault; a larger one is.
  const borneOut = toCredit && (larger ? !figure.minimised : figure.hedge === "up-to");
  return {
    outcome: borneOut ? "exceeds" : larger && !figure.minimised ? "differs" : missed,
    ...(reaches && !borneOut && { coarse: true }),
  };
}

export function against(figure: ClaimedFigure, observation: Observation, slant: Slant): Result {
  const result = exactly(figure, observation, slant);
  const { point } = observation;
  const drifted =
    point >= figure.value * (1 - slant.drift) - figure.tolerance &&
    point <= (figure.high ?? figure.value) * (1 + slant.drift) + figure.tolerance;
  if (slant.drift === 0 || result.outcome === "matches" || result.outcome === "reversed" || !drifted) return result;
  return {
    outcome: "matches",
    tolerated: true,
    reading: `within the tolerance of ${Number((100 * slant.drift).toFixed(4))}%`,
  };
}

/** A figure that is this many times off is more likely about something else than that wrong. */
export const UNRELATED = 3;

/** Whether two figures are near enough to be of the same thing. */
export const areRelated = (a: number, b: number): boolean => Math.abs(Math.log(a / b)) < Math.log(UNRELATED);
