// A comparison with no figure is the commonest sentence of any manual, so it takes more to make it a claim.

import { PERFORMANCE, STORED } from "../../vocabulary/cues.ts";
import { BENCHMARK_WORDS, SIZED_THINGS, setOf } from "../../vocabulary/grammar.ts";
import { endsInMetric, isVerb, looksLikeName, namesMetric } from "../grammar/phrases.ts";
import { isKindOfProduct } from "../grammar/rivals.ts";
import type { ReadClaim } from "../grammar/sentence.ts";
import { is, says, skipBack } from "../grammar/stretch.ts";
import { mentions } from "./mentions.ts";
import { isInstruction, type Surroundings } from "./stance.ts";

const ADVICE = setOf("way, ways, path, route, option, choice, possible, setting, mode, level, replica, node, mirror");
const NO_RIVAL = setOf(
  "ever, you, expected, usual, it, time, light, needed, necessary, possible, we, they, i, real-time, realtime",
);
const BOASTS = setOf(
  "remain, stay, become, became, make, made, offer, provide, deliver, produce, achieve, build, built, ship, post, " +
    "record, get, got, give, yield, generate, come, came, run, ran, start, finish, claim, boast, introduce, create",
);
const LIGHTEST = setOf("lightest, leanest, smallest, tiniest");
const CHOOSES = /^(?:pick|choos|select|rout|sort|find|show|list|print|prefer|return|send|specifi)(?:e|es|s|ing)?$/;

export const speaksOfSpeed = ({ before, clause, core, after }: Surroundings): boolean =>
  mentions(
    before.filter(({ word }) => word.endsWith("-wise")),
    PERFORMANCE,
  ) ||
  [...clause, ...core, ...after].some(({ word }) =>
    /^(?:perform(?:s|ed|ance)?|speeds?|benchmarks?|ratio|efficiency)$/.test(word),
  );

const namesFamily = ({ claim: { metric }, draft }: ReadClaim): boolean =>
  (metric.family !== null || metric.statistic !== null) &&
  metric.family !== "size" &&
  (draft.sense?.family !== undefined || draft.metric.some(endsInMetric));

/** "The smallest" of nothing, of a kind of product, or of something stored. */
const isLightestProduct = ({ core }: Surroundings): boolean =>
  core.length === 1 ||
  core.some(({ word }) => isKindOfProduct(word) || SIZED_THINGS.has(word)) ||
  mentions(core, STORED);

/** The size of something stored, or a bare "smaller". */
function ranksSize({ claim: { metric }, draft }: ReadClaim): boolean {
  if (metric.words.some((word) => SIZED_THINGS.has(word)) || mentions(draft.metric.flat(), STORED)) return true;
  return draft.sense?.direction === "lower" && metric.words.length === 0 && says(draft.anchor, "smaller");
}

const speaksOfBenchmarks = ({ sentence }: Surroundings): boolean =>
  mentions(sentence, PERFORMANCE) || sentence.some(({ word }) => word.length > 4 && BENCHMARK_WORDS.has(word));

function ranksPerformance(around: Surroundings, reading: ReadClaim): boolean {
  const { claim, draft } = reading;
  const { anchor, sense } = draft;
  if (says(anchor, "matching") || draft.doubt) return false;
  if (sense?.direction === "faster" || sense?.direction === "slower") return true;
  if (anchor.word.startsWith("outperform") || namesFamily(reading)) return true;
  if (draft.form === "superlative" && LIGHTEST.has(anchor.word)) return isLightestProduct(around);
  if (claim.metric.family === "size") return ranksSize(reading);
  if (anchor.kind === "contest") return speaksOfBenchmarks(around);
  return speaksOfSpeed(around) && (claim.metric.words.length === 0 || says(draft.metric.flat().at(-1), "performance"));
}

/** A superlative that picks one thing out: "goes to the zone with the lowest latency", "the slowest test is skipped". */
function picksOut({ sentence, before, clause, after }: Surroundings, { draft }: ReadClaim): boolean {
  const owner = clause.findLastIndex((token) => says(token, "with"));
  const describesObject =
    owner > 3 && owner === clause.length - 2 && is(clause[skipBack(clause, owner, "word", "article")], "preposition");
  const isSubject = clause.length <= 1 && is(after[0], "auxiliary") && !draft.subject;
  const chooses = sentence.some((token) => says(token, "if")) || before.some(({ word }) => CHOOSES.test(word));
  return describesObject || isSubject || chooses;
}

/** A superlative that opens the sentence and introduces a figure: "Fastest run: 3.1 s". */
const isLabel = ({ sentence, clause, core }: Surroundings, { draft }: ReadClaim): boolean =>
  clause.length === 0 &&
  draft.subject === undefined &&
  core.length > 1 &&
  says(sentence[sentence.indexOf(draft.anchor) + core.length], ":") &&
  sentence.some(({ figure }) => figure?.unit);

/** "Fastest run shown", "best of five runs": which of the repeats is reported. */
const picksRun = ({ core, after }: Surroundings): boolean =>
  [...core.slice(1, 2), ...(says(after[0], "of") ? after.slice(1, 3) : [])].some(({ word }) =>
    /^(?:run|trial|iteration|attempt|sample)s?$/.test(word),
  );

/** Without a metric, a superlative needs a verb that boasts, and is no advice: not "keeps the fastest kernel". */
function boasts(around: Surroundings, reading: ReadClaim, measured: boolean): boolean {
  const { clause, core } = around;
  const { verb } = reading.draft;
  if (!measured && ((verb && !BOASTS.has(verb.root)) || core.some(({ word }) => ADVICE.has(word)))) return false;
  if (isInstruction(around) || picksRun(around) || picksOut(around, reading) || isLabel(around, reading)) return false;
  return (
    clause.length === 0 ||
    is(clause.at(-1), "article", "possessive", "auxiliary") ||
    (is(clause.at(-1), "and") && is(clause.at(-2), "superlative"))
  );
}

/** Not "faster builds", nor "the fastest way to start". */
function hasRival(around: Surroundings, reading: ReadClaim): boolean {
  const { sentence, clause } = around;
  const { baseline } = reading.claim;
  const measured = namesFamily(reading) || clause.some((token) => says(token, "performance"));
  if (reading.draft.form === "superlative") return boasts(around, reading, measured);
  if (baseline?.kind !== "named") return baseline?.kind === "best";
  const at = sentence.findIndex((token) => token.start === baseline.names[0]?.span?.start);
  const name = sentence[at];
  if (name?.figure) return false;
  if (name === undefined || looksLikeName(name)) return !/^\d+$/.test(name?.word ?? "");
  return !NO_RIVAL.has(name.word) && !name.word.endsWith("ing") && (measured || !is(sentence[at - 1], "article"));
}

/** "Feature parity" is not of speed. */
function isOtherParity({ sentence }: Surroundings, { draft: { anchor } }: ReadClaim): boolean {
  const kind = anchor.word.startsWith("parity") ? sentence[sentence.indexOf(anchor) - 1] : undefined;
  return (
    kind !== undefined &&
    is(kind, "word") &&
    !isVerb(kind) &&
    !namesMetric([kind]) &&
    !/^(?:near|perf|speed)/.test(kind.word)
  );
}

/** Whether a rank, or a parity with no margin, is a claim. */
export const isUnfiguredClaim = (around: Surroundings, reading: ReadClaim, accompanied: boolean): boolean =>
  !isOtherParity(around, reading) &&
  (ranksPerformance(around, reading) || (accompanied && says(reading.draft.anchor, "on par with", "on a par with"))) &&
  hasRival(around, reading);
