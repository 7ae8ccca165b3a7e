import type { Claim, ClaimedFigure, Comparison, Measurement, Outcome } from "../model.ts";
import { hasDigits } from "../quantity/digits.ts";
import { repeatsOf } from "../samples.ts";
import { wantsLower } from "../sense.ts";
import { mean } from "../stats/summary.ts";
import { ABOUT, against, atMost, type Observation, slantOf } from "./against.ts";

export type Assessment = Pick<
  Comparison,
  "observed" | "outcome" | "basis" | "trial" | "reading" | "inverted" | "coarse" | "tolerated"
>;

/** A number and how far it may be from the truth. */
interface Operand {
  value: number;
  precision: number;
}

/** The margins, in percent, of "as fast as" and of "almost as fast as". */
const [PARITY, NEAR_PARITY] = [5, 15];
/** The widest gap that "slightly" can mean. */
const SLIGHT = 1.5;
const TRIAL_SLACK = 0.05;
function quotient(top: Operand, bottom: Operand): Observation {
  const least = bottom.value - bottom.precision;
  return {
    point: top.value / bottom.value,
    low: (top.value - top.precision) / (bottom.value + bottom.precision),
    high: least > 0 ? (top.value + top.precision) / least : Number.POSITIVE_INFINITY,
  };
}

function mapped({ point, low, high }: Observation, to: (value: number) => number): Observation {
  return { point: to(point), low: Math.min(to(low), to(high)), high: Math.max(to(low), to(high)) };
}

const around = (point: number, precision: number): Observation => ({
  point,
  low: point - precision,
  high: point + precision,
});

/** What the operands give in the claim's terms: one observation for each usual reading of its words. */
function observe(claim: Claim, lower: boolean, subject: Operand, baseline: Operand, unitScale: number): Observation[] {
  const [larger, smaller] = lower ? [baseline, subject] : [subject, baseline];
  const inUnit = (value: number): number => value / unitScale;
  if (claim.kind === "value") return [mapped(around(subject.value, subject.precision), inUnit)];
  if (claim.kind === "difference")
    return [mapped(around(larger.value - smaller.value, subject.precision + baseline.precision), inUnit)];
  if (claim.kind === "ratio") return subject.value > 0 && baseline.value > 0 ? [quotient(larger, smaller)] : [];
  if (baseline.value <= 0 || subject.value < 0) return [];
  const plain = mapped(quotient(subject, baseline), (ratio) => 100 * (lower ? 1 - ratio : ratio - 1));
  if ((claim.direction !== "faster" && claim.direction !== "slower") || subject.value === 0) return [plain];
  const inverse = {
    ...mapped(quotient(baseline, subject), (ratio) => 100 * (lower ? ratio - 1 : 1 - ratio)),
    inverted: true,
  };
  const faster = claim.direction === "faster";
  const [time, speed] = lower === faster ? [plain, inverse] : [inverse, plain];
  const readings = [
    { ...speed, reading: `as ${faster ? "higher" : "lower"} speed` },
    { ...time, reading: `as ${faster ? "less" : "more"} time` },
  ];
  return faster ? readings : readings.toReversed();
}

const ORDER: Outcome[] = ["matches", "exceeds"];
const rankOf = ({ outcome }: Assessment): number => (ORDER.includes(outcome) ? ORDER.indexOf(outcome) : ORDER.length);
const bestOf = (options: Assessment[]): Assessment =>
  options.toSorted((a, b) => rankOf(a) - rankOf(b))[0] ?? { observed: null, outcome: "undefined" };

const asBinary = ({ writtenUnit: unit }: Measurement): number =>
  (unit?.binaryScale ?? 1) / (unit?.binaryScale ? unit.scale : 1);
const scaled = ({ value, precision }: Operand, by: number): Operand => ({
  value: value * by,
  precision: precision * by,
});

/** "Within 2x of" owns up to being behind, so it holds of any lead. Its gap is in percent, like that of every parity. */
function withinFactor(
  figure: ClaimedFigure,
  better: Measurement["better"],
  subject: number,
  baseline: number,
): Assessment {
  if (subject <= 0 || baseline <= 0) return { observed: null, outcome: "undefined" };
  const times = Math.max(subject / baseline, baseline / subject);
  const most = (figure.high ?? figure.value) + (hasDigits(figure, 2) ? figure.tolerance : 0);
  const isAhead = better === (subject < baseline ? "lower" : "higher");
  return { observed: 100 * (times - 1), outcome: atMost(times, most) || isAhead ? "matches" : "short" };
}

function assessOnce(
  claim: Claim,
  sides: [Measurement, Measurement],
  [subject, baseline]: [Operand, Operand],
): Assessment {
  const lower = wantsLower(claim, sides[0]) ?? true;
  const { figure } = claim;
  if (claim.kind === "parity" && figure?.unit?.base === "x")
    return withinFactor(figure, sides[0].better, subject.value, baseline.value);
  if (claim.kind === "parity") {
    const gap =
      subject.value === baseline.value ? 0 : (100 * Math.abs(subject.value - baseline.value)) / baseline.value;
    if (!(gap >= 0 && Number.isFinite(gap))) return { observed: null, outcome: "undefined" };
    return {
      observed: gap,
      outcome: atMost(
        gap,
        (figure?.high ?? figure?.value ?? (claim.slight ? NEAR_PARITY : PARITY)) *
          (figure?.hedge === "about" ? 1 + ABOUT : 1),
      )
        ? "matches"
        : "short",
    };
  }
  if (claim.kind === "rank" || !figure) {
    const [larger, smaller] = lower ? [baseline.value, subject.value] : [subject.value, baseline.value];
    const lead = claim.slight && larger > SLIGHT * smaller ? "differs" : "matches";
    const outcome = atMost(larger, smaller) ? (atMost(smaller, larger) ? "short" : "reversed") : lead;
    return {
      observed: claim.kind === "value" ? subject.value : larger > 0 && smaller > 0 ? larger / smaller : null,
      outcome,
    };
  }
  // KB, MB and GB may mean 1000 or 1024, in the claim and in the files.
  const measured = claim.kind === "value" || claim.kind === "difference";
  const unit = measured ? (figure.unit ?? sides[0].writtenUnit) : null;
  const [own, theirs] = [asBinary(sides[0]), asBinary(sides[1])];
  const slant = slantOf(claim, figure, sides[0]);
  const options: Assessment[] = [];
  for (const binaryCells of own !== 1 || theirs !== 1 ? [false, true] : [false]) {
    for (const scale of new Set([unit?.scale ?? 1, unit?.binaryScale ?? unit?.scale ?? 1])) {
      const operands = binaryCells
        ? ([scaled(subject, own), scaled(baseline, theirs)] as const)
        : ([subject, baseline] as const);
      const binary = binaryCells || scale !== (unit?.scale ?? 1);
      for (const observation of observe(claim, lower, ...operands, scale)) {
        const { point, inverted } = observation;
        const reading = binary ? "with 1024 bytes to the KB" : observation.reading;
        const result = against(figure, observation, slant);
        if (!binary || result.outcome === "matches")
          options.push({ observed: point, ...(reading && { reading }), ...(inverted && { inverted }), ...result });
      }
    }
  }
  return bestOf(options);
}

/** The repeats behind a measurement, unless the claim itself names a statistic of them. */
const repeatsBehind = (at: Measurement, loaded: Measurement): readonly number[] | undefined =>
  at.statistic === loaded.statistic ? repeatsOf(at) : undefined;

function trialsOf(
  claim: Claim,
  sides: [Measurement, Measurement],
  repeats: (readonly number[] | undefined)[],
): Assessment["trial"] {
  const [own, theirs] = repeats;
  if (!own || !theirs || !/^(?:ratio|percent|value)$/.test(claim.kind) || /^at-/.test(claim.figure?.hedge ?? ""))
    return undefined;
  const numbers = (side: Measurement, values: readonly number[]): readonly number[] =>
    side.samples?.trials ?? values.map((_, i) => i + 1);
  const theirTrials = new Map(numbers(sides[1], theirs).map((number, i) => [number, theirs[i]]));
  for (const [i, number] of numbers(sides[0], own).slice(0, 1000).entries()) {
    const [value, other] = [own[i], theirTrials.get(number)];
    if (value === undefined || other === undefined) continue;
    const { outcome, observed } = assessOnce(claim, sides, [
      { value, precision: sides[0].precision },
      { value: other, precision: sides[1].precision },
    ]);
    if (outcome === "matches" && observed !== null) return { number, observed };
  }
  return undefined;
}

/** Whether the median is near enough for a single trial's figure to stand. A percent is taken as its ratio. */
function isNear(claim: Claim, lower: boolean, median: number): boolean {
  const claimed = claim.figure?.value ?? 0;
  const asRatio = (percent: number): number => 1 + (lower && claim.direction !== "faster" ? -percent : percent) / 100;
  const [a, b] = claim.kind === "percent" ? [asRatio(median), asRatio(claimed)] : [median, claimed];
  return atMost(Math.abs(a - b), TRIAL_SLACK * Math.abs(b));
}

/** The outcome of one value or pair. With repeats it matches on the median or the mean. */
export function assess(
  claim: Claim,
  subject: { at: Measurement; loaded: Measurement },
  rival: typeof subject | null,
): Assessment {
  const baseline = rival ?? subject;
  const sides: [Measurement, Measurement] = [subject.at, baseline.at];
  const first = assessOnce(claim, sides, sides);
  const repeats = [repeatsBehind(subject.at, subject.loaded), repeatsBehind(baseline.at, baseline.loaded)];
  if (!repeats.some(Boolean)) return first;
  const averaged = (i: 0 | 1): Operand => ({
    value: repeats[i] ? mean(repeats[i]) : sides[i].value,
    precision: sides[i].precision,
  });
  const byMean = assessOnce(claim, sides, [averaged(0), averaged(1)]);
  if (first.outcome === "matches") return { ...first, basis: "median" };
  if (byMean.outcome === "matches") return { ...byMean, basis: "mean" };
  const trial = trialsOf(claim, sides, repeats);
  const stands =
    trial &&
    first.observed !== null &&
    first.outcome !== "reversed" &&
    isNear(claim, wantsLower(claim, subject.at) ?? true, first.observed);
  return stands
    ? { observed: trial.observed, outcome: "matches", basis: "trial", trial }
    : { ...first, basis: "median", ...(trial && { trial }) };
}
