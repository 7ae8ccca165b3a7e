// The grammar reads any figure. In prose, most figures are limits, goals, settings or not about performance at all.

import { OFF_TOPIC, SETTINGS } from "../../vocabulary/cues.ts";
import { SIZED_THINGS, setOf } from "../../vocabulary/grammar.ts";
import type { ReadClaim } from "../grammar/sentence.ts";
import { is, type Stretch, says, textOf } from "../grammar/stretch.ts";
import { comparesPerformance } from "./figured.ts";
import { isMeasuredValue, namesWork, SECOND } from "./measured.ts";
import { mentions } from "./mentions.ts";
import { hasRuling, isDefinition, isInstruction, isUnasserted, type Surroundings, surroundingsOf } from "./stance.ts";
import { isUnfiguredClaim } from "./unfigured.ts";

const LIMITING = setOf(
  "wait, waits, sleep, sleeps, limit, limits, limited, timeout, quota, cap, capped, budget, threshold",
);

/** "Waits 2x longer", "doubles each retry", "set it to half the memory", "80% of the time". */
function isRule(around: Surroundings, { claim, draft }: ReadClaim): boolean {
  const { clause } = around;
  if (clause.slice(-4).some(({ word }) => LIMITING.has(word)) || says(clause.at(-1), "every")) return true;
  if (/\b(?:each|every) time\b|\bwhenever\b/.test(textOf(around.sentence)) && draft.link === "by") return true;
  if (
    says(clause[0], "each", "every") &&
    claim.baseline?.kind === "scope" &&
    claim.baseline.scope.some(({ text }) => /^(?:previous|last|prior)(?: one)?$/.test(text))
  )
    return true;
  if (draft.link === "by" && !draft.sense && mentions(clause, SETTINGS)) return true;
  if (says(clause[0], "avoid") || says(around.before[0], "reject", "fail", "flag", "warn", "alert", "revert"))
    return true;
  // "Runs that regress by 10% are flagged".
  if (is(around.after[0], "auxiliary") && (mentions(around.after, SETTINGS) || hasRuling(around.after))) return true;
  if (draft.form !== "share") return /^(?:doubl|halv)e[sd]$/.test(draft.anchor.word) && mentions(clause, SETTINGS);
  const ofNothing = draft.figure?.unit?.base === "%" && !draft.baseline && claim.metric.words.length === 0;
  return ofNothing || isInstruction(around) || mentions(clause, SETTINGS);
}

/** A word of business or design rules a figure out, unless its metric, its unit or its work is a computer's. */
function isOffTopic({ before, core }: Surroundings, { claim, draft }: ReadClaim): boolean {
  const unit = claim.figure?.unit;
  const technical =
    /latency|throughput|memory|overhead|start-up/.test(claim.metric.family ?? "") ||
    (claim.metric.family === "time" && namesWork(draft.metric.flat())) ||
    (claim.direction === "lower" && claim.metric.words.some((word) => SIZED_THINGS.has(word))) ||
    (claim.kind === "difference" && (unit?.base === "B" || (unit?.base === "ms" && unit.scale < SECOND))) ||
    (claim.direction === "faster" &&
      (namesWork(core) || /^(?:load|render|compile|decode)$/.test(draft.verb?.root ?? "")));
  const priced =
    (claim.kind === "value" || claim.direction === "higher") &&
    before.some(({ figure }) => figure?.unit?.base === "USD");
  const yearly =
    claim.direction === "higher" &&
    !claim.metric.family &&
    draft.following.some((token) => says(token, "year", "quarter"));
  // In "our team measured a 3x speedup" only the claim's own words count.
  const plain = /^(?:time|CPU|allocations)$/.test(claim.metric.family ?? "") || /^speed/.test(draft.comparing ?? "");
  const words = plain
    ? [...before.filter(({ start }) => start >= (claim.metric.span?.start ?? draft.anchor.start)), ...core]
    : [...before, ...core];
  return !technical && (priced || yearly || mentions(words, OFF_TOPIC));
}

const OF_THE_OTHERS = /^\S+ (?:\S+ )?(?:competitor|rival|of the (?:rest|others))\b|^\S+ alternative$/;

/** Readings that are known to miss the sentence's meaning, so that they may neither pass nor be accused. */
export function isMisread({ sentence, clause, core, after }: Surroundings, { claim, draft }: ReadClaim): boolean {
  if (draft.doubt && claim.figure) return true;
  if (draft.subject?.some((token) => says(token, "former", "latter"))) return true;
  // "Its highest throughput" ranks the subject's own rows, and "the fastest competitor" leaves the project out.
  if (draft.form === "superlative")
    return says(clause.at(-1), "its", "their") || OF_THE_OTHERS.test(textOf([...core, ...after.slice(0, 3)]));
  if (claim.kind !== "value" || draft.side) return false;
  // "240 ms (67%) faster than", "the gap is 240 ms" and "adds 16 MB over B" are differences.
  const rest = textOf(sentence.slice(sentence.indexOf(draft.anchor) + 1));
  return (
    /^\( ?[^()]{1,12}[x×%] ?\) (?:\w+er|less|more)\b/.test(rest) ||
    /\b(?:difference|gap) (?:between|is|was)\b/.test(textOf(clause)) ||
    (draft.verb?.root === "add" &&
      claim.metric.family !== "overhead" &&
      (is(after[0], "than") || says(after[0], "over")))
  );
}

function isClaim(reading: ReadClaim, sentence: Stretch, accompanied: boolean): boolean {
  const { claim, draft } = reading;
  const around = surroundingsOf(sentence, draft.anchor);
  if (isUnasserted(around, reading) || isOffTopic(around, reading)) return false;
  if (isMisread(around, reading)) return false;
  if (claim.kind === "value") return isMeasuredValue(around, reading, accompanied);
  if (claim.figure === null) return isUnfiguredClaim(around, reading, accompanied);
  return comparesPerformance(around, reading, accompanied) && !isRule(around, reading);
}

/** The readings of one sentence that are claims about measured performance. One such claim vouches for the others. */
export function claimsAmong(readings: readonly ReadClaim[], sentence: Stretch): ReadClaim[] {
  if (says(sentence.at(-1), "?") || isDefinition(sentence)) return [];
  const sure = readings.filter((reading) => isClaim(reading, sentence, false));
  if (sure.length === 0 || sure.length === readings.length) return sure;
  return readings.filter((reading) => sure.includes(reading) || isClaim(reading, sentence, true));
}
