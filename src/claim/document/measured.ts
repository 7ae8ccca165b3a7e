// Whether a value in prose was measured: its unit, its verb and the words around it must show so.
import { isRate, type Unit } from "../../quantity/units.ts";
import { PERFORMANCE } from "../../vocabulary/cues.ts";
import { setOf } from "../../vocabulary/grammar.ts";
import { isActivity } from "../../vocabulary/verbs.ts";
import { namesMetric } from "../grammar/phrases.ts";
import type { ReadClaim } from "../grammar/sentence.ts";
import { type Stretch, says, textOf } from "../grammar/stretch.ts";
import { mentions } from "./mentions.ts";
import { isSetting, type Surroundings } from "./stance.ts";

const TIMING_VERBS = setOf(
  "take, took, finish, complete, run, ran, start, boot, respond, answer, return, average, measure, clock, spend, spent, need, add",
);
const SIZING_VERBS = setOf(
  "use, weigh, consume, occupy, add, idle, peak, take, need, fit, allocate, sit, stay, settle, hover, average, measure, ship, come, end, top, remain",
);
const SERVING_VERBS = setOf("handle, serve, process, sustain, ingest, reach, index, push, achieve");
const INPUTS =
  /^(?:payload|buffer|block|page|key|value|message|request|record|input|dataset|corpus|file|body|cache)s?$/;
export const SECOND = 1e3;
const READERS_TIME =
  /^duration:|\bup and running\b|\bget started\b|\b(?:read(?:ing)?|estimated) time\b|\bto read\.?$|\bmin(?:ute)? read\b/i;
const FRAME_RATES = new Set([12, 15, 24, 25, 30, 50, 60, 90, 120]);

export const namesWork = (run: Stretch): boolean =>
  run.some(({ word }) => isActivity(word) || isActivity(word.replace(/^re-?/, "")));

function isMeasuredRate({ sentence }: Surroundings, { draft }: ReadClaim, unit: Unit): boolean {
  if (/hz$/.test(draft.anchor.word) && (draft.figure?.value ?? 0) < 1e3 && !draft.verb?.certain) return false;
  // Slow rates are mostly quotas, and frames, hertz and kilobits mostly formats.
  const doubtful =
    (/\/(?:h|min)$/.test(unit.name) && unit.base !== "B/s" && (draft.figure?.value ?? 0) < 1e5) ||
    (unit.base !== "tok/s" && unit.scale === 1 && /^(?:\d|10) /.test(draft.anchor.text)) ||
    /(?:hz|kbps)$/.test(draft.anchor.word) ||
    (unit.base === "frames/s" &&
      /^(?:stream|record|export|send|play|)$/.test(draft.verb?.root ?? "") &&
      draft.figure?.hedge === "exact" &&
      FRAME_RATES.has(draft.figure.value));
  return !doubtful || mentions(sentence, PERFORMANCE) || SERVING_VERBS.has(draft.verb?.root ?? "");
}

function isMeasuredSize({ sentence, clause }: Surroundings, { claim, draft }: ReadClaim): boolean {
  const modest = clause.some((token) => says(token, "only", "just", "tiny", "lightweight", "small"));
  if (modest || claim.figure?.hedge === "at-most" || SIZING_VERBS.has(draft.verb?.root ?? "") || namesMetric(clause))
    return true;
  // Nobody sets a size to a fraction of a kilobyte.
  if (!Number.isInteger(claim.figure?.value) && (claim.figure?.unit?.scale ?? 0) <= 1024) return true;
  const plain = draft.verb === undefined && claim.metric.words.length === 0;
  return plain && mentions(sentence, PERFORMANCE) && !clause.some(({ word }) => INPUTS.test(word));
}

/** Milliseconds are nearly always measured, and minutes as often a tutorial's. */
function isMeasuredTime({ sentence, before, after }: Surroundings, { claim, draft }: ReadClaim, unit: Unit): boolean {
  if (unit.scale < SECOND || draft.figure?.opener.startsWith("sub")) return true;
  const cued = mentions(sentence, PERFORMANCE) || namesWork([...before, ...after]);
  if (draft.link === "in" || TIMING_VERBS.has(draft.verb?.root ?? "")) return cued || unit.scale === SECOND;
  const exact =
    unit.scale === SECOND &&
    (!Number.isInteger(claim.figure?.value) ||
      ((says(after[0], "to") || claim.figure?.hedge === "about") && !draft.verb));
  const bare = draft.parts.verb === undefined || (draft.verb === undefined && draft.link === "at");
  return draft.link !== "after" && (exact || (bare && cued));
}

/** With no metric named, the unit and the verb must show that the figure was measured. */
export function isMeasuredValue(around: Surroundings, reading: ReadClaim, accompanied: boolean): boolean {
  const { claim, draft } = reading;
  const { family, statistic } = claim.metric;
  const unit = claim.figure?.unit;
  if (isSetting(around, reading) || unit?.base === "USD" || unit?.base === "x") return false;
  if (!unit) return /^(?:allocations|throughput per .+)$/.test(family ?? "") && /\d/.test(draft.anchor.text);
  if (unit.base === "%") return /^(?:CPU|overhead|errors|success rate|memory)$/.test(family ?? "");
  if (unit.base === "B" && says(around.clause.at(-2), "dataset", "corpus", "input")) return false;
  if (isRate(unit.base)) return isMeasuredRate(around, reading, unit);
  // "Reading time: 6 minutes".
  if (unit.base === "ms" && unit.scale >= SECOND && READERS_TIME.test(textOf(around.sentence))) return false;
  if (family !== null || statistic !== null || accompanied) return true;
  // "A 128 MB cache and a 5 s grace": round figures that describe parts.
  const round = Number.isInteger(claim.figure?.value) && claim.figure?.hedge === "exact" && unit.scale >= SECOND;
  if (
    round &&
    !draft.parts.verb &&
    around.clause.length === 0 &&
    around.core.length > 1 &&
    !namesWork(around.core) &&
    !says(around.core[1], "per", "total", "resident", "heap")
  )
    return false;
  if (draft.side !== undefined || draft.link === "to" || draft.link === "→") {
    if (!Number.isInteger(claim.figure?.value)) return true;
    const cued = mentions(around.sentence, PERFORMANCE) || namesWork([...around.before, ...around.after]);
    return (
      cued ||
      draft.verb?.kind === "change" ||
      /^(?:go|went|came)/.test(draft.verb?.root ?? "") ||
      (unit.base === "ms" && unit.scale < SECOND)
    );
  }
  return unit.base === "B" ? isMeasuredSize(around, reading) : isMeasuredTime(around, reading, unit);
}
