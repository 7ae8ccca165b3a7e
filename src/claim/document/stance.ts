// How a sentence holds a figure: as a result, or as a wish, a condition, a limit or a setting.

import { GOALS, INSTRUCTIONS, MACHINES, RULINGS, SETTINGS, STAND_INS } from "../../vocabulary/cues.ts";
import { setOf } from "../../vocabulary/grammar.ts";
import { namesMetric } from "../grammar/phrases.ts";
import type { ReadClaim } from "../grammar/sentence.ts";
import { is, type Stretch, says, skip, skipBack, textOf, wordsBefore } from "../grammar/stretch.ts";
import type { Token } from "../grammar/tokens.ts";
import { mentions } from "./mentions.ts";

const MEASURING_VERBS = setOf("use, consume, peak, idle, sustain, reach, push, achieve, deliver, handle");

const COSTING_VERBS = setOf("add, take, took, cost, average, measure, process, serve, finish, complete");

/** The tokens around a claim, by how near they are. */
export interface Surroundings {
  sentence: Stretch;
  /** From the last semicolon or "but", or the start, to the anchor. */
  before: Stretch;
  /** From the last break of any kind to the anchor. */
  clause: Stretch;
  /** The anchor and the words bound to it, up to the first phrase or break. */
  core: Stretch;
  /** The rest of its clause. */
  after: Stretch;
}

export function surroundingsOf(sentence: Stretch, anchor: Token): Surroundings {
  const at = sentence.indexOf(anchor);
  const from = (test: (token: Token) => boolean): Stretch =>
    sentence.slice(sentence.slice(0, at).findLastIndex(test) + 1, at);
  const bracket = sentence.slice(0, at).findLast((token) => says(token, "(", ")"));
  const open = says(bracket, "(") && !says(sentence[at + 1], ")") ? bracket : undefined;
  const coreEnd = skip(
    sentence,
    says(sentence[at + 1], "of") ? at + 2 : at + 1,
    "word",
    "comparative",
    "gain",
    "equative",
  );
  const end = sentence.findIndex((token, i) => i >= coreEnd && is(token, "break"));
  return {
    sentence,
    before: from((token) => says(token, ";", "but")),
    clause: from((token) => is(token, "break") && !says(token, "that", ")") && (token === open || !says(token, "("))),
    core: sentence.slice(at, coreEnd),
    after: sentence.slice(coreEnd, end < 0 ? undefined : end),
  };
}

/** "The target machine" and "on the query plan" are no goals. */
const isGoal = (run: Stretch, at: number): boolean =>
  (mentions(run.slice(at, at + 1), GOALS) || says(run[at], "hope", "hopes", "hoped", "hoping", "hopefully")) &&
  !is(run[at - 1], "comparative") &&
  (!says(run[at], "planning", "plans") || says(run[at + 1], "to")) &&
  !is(run[skipBack(run, at, "word", "article")], "preposition");

/** Negated, supposed or wished for. */
export function isUnasserted({ sentence, before, clause, core, after }: Surroundings, { claim }: ReadClaim): boolean {
  const comparison = claim.figure !== null && claim.kind !== "value";
  const own = clause.slice(clause.findLastIndex((token) => is(token, "and")) + 1);
  const turned = clause.some((token, i) => {
    if (says(token, "not") && says(clause[i + 1], "only", "just")) return false;
    if (says(token, "sometimes", "respectively", "instead of", "rather than", "the only")) return false;
    if (says(token, "may", "will")) return !comparison;
    if (says(token, "not", "never", "'t", "’t")) return own.includes(token) || own.length === 0;
    return is(token, "negation") || (says(token, "no") && i === clause.length - 1);
  });
  const opener = clause.findLastIndex((token) => says(token, "when", "whenever", "until", "once", "whichever"));
  const conditional = opener > 0 ? clause.length - opener < 8 : opener === 0 && !comparison;
  // "If you want Beta's features, it is 2x slower" wishes for no figure.
  const advised = says(before[0], "if") && says(before[1], "you") && !clause.includes(before[0] as Token);
  const near = [...(advised ? clause : before), ...core];
  const pending = /\bnot (?:\w+ )?yet\b/i.test(textOf(sentence.slice(0, sentence.indexOf(core[0] as Token))));
  // "Need 200k req/s? Take another tool."
  const wanted = says(sentence[0], "need", "want") && before.includes(sentence[0] as Token);
  return (
    turned ||
    pending ||
    wanted ||
    conditional ||
    near.some((_, i) => isGoal(near, i)) ||
    mentions(after.slice(-2), GOALS)
  );
}

/** "A speedup of 2x means half the time", "values below 1.0x indicate a slowdown". */
export function isDefinition(sentence: Stretch): boolean {
  const copula = sentence.findIndex((token) => says(token, "is", "are"));
  const rest = textOf(sentence.slice(copula + 1, copula + 4));
  if (
    copula > 0 &&
    /^(?:the (?:number|share|fraction|ratio|percentage) of|(?:defined|computed|calculated) as)/.test(rest)
  )
    return true;
  const verb = sentence.findIndex(({ word }) =>
    /^(?:mean|indicate|denote|signifie|represent|correspond)s$|^(?:indicate|denote|refers)$/.test(word),
  );
  const plural = sentence.findIndex(
    (token, i) => says(token, "mean") && sentence[i - 1]?.figure && says(sentence[i + 1], "the", "that", "a"),
  );
  const term = sentence.slice(0, Math.max(0, verb, plural));
  const opening = term.findLastIndex((token) => is(token, "break")) + 1;
  const own = term.slice(opening);
  if (own.length <= 2 && own.length > 0 && namesMetric(own.slice(0, 1))) return true;
  return (
    own.some(({ figure }) => figure?.unit) &&
    !own.some((token) => is(token, "auxiliary")) &&
    !(is(own[1], "comparative") && says(sentence[verb], "means"))
  );
}

/** "Size the swap at": an uninflected word, then its object. */
const opensWithOrder = ([verb, next]: Stretch): boolean =>
  Boolean(verb?.initial) &&
  is(verb, "word") &&
  says(next, "the", "your") &&
  !/(?:s|ed|ing|ly|day|time|ut|ht|ot|pt|de|ok)$|\d/.test(verb?.word ?? "");

export const isInstruction = ({ before, clause }: Surroundings): boolean =>
  (opensWithOrder(clause) && says(clause.at(-1), "at", "to", "with")) ||
  [before[0], clause[skip(clause, 0, "adverb")]].some(
    (token) => is(token, "word") && INSTRUCTIONS.has(token?.word ?? ""),
  );

/** A word in "with the default settings" or "under a 1 GB limit" describes the run, and not the figure. */
function withoutSetUp(run: Stretch): Stretch {
  // "In every configuration" means all the rows.
  const isOfAll = (at: number): boolean => {
    const words = wordsBefore(run, at);
    return (
      says(run[at - words.length - 1], "in", "across") && words.some((token) => says(token, "all", "every", "each"))
    );
  };
  return run.filter(
    (_, at) =>
      !isOfAll(at) &&
      !says(
        run[skipBack(run, at, "word", "article")],
        "with",
        "without",
        "on",
        "using",
        "under",
        "over",
        "against",
        "during",
        "through",
        "despite",
      ),
  );
}

/** "On a box with 64 GB of RAM", "needs 512 MB": a size that was bought or is asked for. */
function isSpecification(
  { sentence, before, clause }: Surroundings,
  { claim: { figure, metric }, draft }: ReadClaim,
): boolean {
  const verb = draft.verb?.root ?? "";
  if (!figure?.unit || (figure.unit.base !== "B" && !figure.unit.name.endsWith("bps")) || MEASURING_VERBS.has(verb))
    return false;
  const { value, unit, hedge } = figure;
  const large = unit.scale >= 1e8 && Number.isInteger(value);
  if (large && mentions(sentence, MACHINES)) return true;
  if (says(clause.at(-1), "only", "just") || hedge === "at-most") return false;
  if (before.some((token) => says(token, "require", "requires", "required", "support", "supports"))) return true;
  if (verb === "need" && (says(before[0], "you") || (hedge === "at-least" && !figure.exclusive))) return true;
  if (metric.family !== "memory") return before.some((token) => says(token, "maximum", "minimum"));
  // Memory that is a power of two was not measured.
  const round = Number.isInteger(Math.log2(value)) || (large && says(clause.at(-1), "and", "with"));
  return (
    round &&
    value * unit.scale >= 128e6 &&
    hedge === "exact" &&
    !metric.statistic &&
    /^(?:need|test|run|ran|)$/.test(verb)
  );
}

/** "Every 10 ms", "for 5 minutes", "a fixed 20 ms", "20 ms long". */
function isPeriod({ before, clause, core }: Surroundings, { claim, draft }: ReadClaim): boolean {
  const link = clause.at(-1);
  if (says(link, "last", "lasts", "lasted") && (claim.figure?.unit?.scale ?? 0) > 1) return true;
  if (says(link, "or") && before.some((token) => says(token, "after", "every"))) return true;
  // "Above 500 req/s, calls are shed".
  if (clause.length === 0 && /^(?:above|below|beyond)$/.test(draft.figure?.opener ?? "")) return true;
  if (/\btim(?:es?|ed) out\b|\bscales? (?:out|in|down) at$|\bkicks? in\b/.test(textOf(clause))) return true;
  if (says(link, "every", "each") || says(core[1], "long", "ago", "old", "later", "apart", "free", "fixed"))
    return true;
  if (
    says(link, "in", "into") &&
    claim.figure?.unit?.base === "ms" &&
    /s$/.test(core[1]?.word ?? "") &&
    core.length === 2
  )
    return true;
  if (says(link, "after") && draft.verb?.kind !== "light") return true;
  return (
    (says(link, "for") && claim.figure?.unit?.base === "ms") ||
    clause.some((token) => says(token, "fixed") && !token.initial)
  );
}

/** "Is set to", "are flagged". */
export const hasRuling = (run: Stretch): boolean =>
  run.some((token, at) => RULINGS.has(token.word) && is(run[skipBack(run, at, "adverb")], "auxiliary"));

/** In "rate limiting adds 40 µs" the setting is only what was measured. */
function withoutMeasuredSubject(run: Stretch, { draft: { verb, parts } }: ReadClaim): Stretch {
  const measures = MEASURING_VERBS.has(verb?.root ?? "") || COSTING_VERBS.has(verb?.root ?? "");
  return measures ? run.filter(({ start }) => start >= (parts.verb?.start ?? 0)) : run;
}

/** Whether a value is something chosen and not measured. */
export function isSetting(around: Surroundings, reading: ReadClaim): boolean {
  const { sentence, before, core, after } = around;
  const { claim, draft } = reading;
  if (draft.figure?.opener.startsWith("sub")) return false;
  // In "is off by default and costs 40 µs" the default belongs to the other verb.
  const conjunct = before.slice(before.findLastIndex((token) => is(token, "and")) + 1);
  const own = (draft.parts.verb?.start ?? -1) >= (conjunct[0]?.start ?? Number.POSITIVE_INFINITY) ? conjunct : before;
  const near = [...own, ...core.slice(1, claim.metric.statistic ? 2 : undefined), ...after];
  const isRuled =
    mentions(withoutMeasuredSubject(withoutSetUp(near), reading), SETTINGS) ||
    mentions(withoutSetUp(near), STAND_INS) ||
    (hasRuling(near) && claim.figure?.hedge !== "at-most");
  // "Responses above 1 KB are compressed": the figure picks out what the sentence is about.
  const next = after[0] ?? sentence[skip(sentence, sentence.indexOf(draft.anchor) + 1, "break")];
  const selects = is(next, "auxiliary") && (after.length > 0 ? !draft.parts.verb : claim.figure?.hedge === "at-least");
  const { hedge, exclusive } = claim.figure ?? {};
  // Nobody boasts of "at most 1,000 req/s".
  const ceiling =
    (hedge === "up-to" && claim.metric.family === null && draft.verb?.root !== "take") ||
    (hedge === "up-to" && around.clause.some(({ word }) => /^(?:accept|support)s?$/.test(word))) ||
    (hedge === "at-most" && !exclusive && claim.metric.family === "throughput");
  if (selects || ceiling || after.some((token) => says(token, "unless")) || isRuled) return true;
  return isInstruction(around) || isPeriod(around, reading) || isSpecification(around, reading);
}
