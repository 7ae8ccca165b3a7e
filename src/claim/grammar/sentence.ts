// The grammar works outwards from each anchor: the core around it, the head before it, the tail after it.

import type { Claim, Scope } from "../../model.ts";
import { GAINS } from "../../vocabulary/grammar.ts";
import { isAnchor, markAnchors } from "./anchors.ts";
import { assemble } from "./assemble.ts";
import { readCore } from "./core.ts";
import type { Draft } from "./draft.ts";
import { readHead } from "./head.ts";
import { joinHedges } from "./hedges.ts";
import { markLabels } from "./labels.ts";
import { namesMetric } from "./phrases.ts";
import { wordsScope } from "./scope.ts";
import { shareParts } from "./sharing.ts";
import { applyStep, findStep, withoutStep, withRanges } from "./step.ts";
import { is, type Stretch, says, skip, spanOf } from "./stretch.ts";
import { endsOfSweeps, withEndsApart } from "./sweep.ts";
import { readTail } from "./tail.ts";
import { tokenize } from "./tokens.ts";

export interface ReadClaim {
  claim: Claim;
  draft: Draft;
}

export interface SentenceReading {
  tokens: Stretch;
  readings: ReadClaim[];
  /** The tokens after the last claim. */
  rest: Stretch;
}

/** A figure with no comparing word may still be a change: "down 43%", "cuts memory by 30%", "(+15%)". */
function settleChange(draft: Draft): void {
  const { figure, verb, link } = draft;
  if (draft.form === "comparison" && !draft.sense && verb?.sense) draft.sense = verb.sense;
  if (draft.form !== "value" || figure === undefined) return;
  const relative = figure.unit?.base === "x" || figure.unit?.base === "%";
  // "Saves 2 s" is a change, and "slow queries (200 ms)" is none.
  const governed = relative || !is(draft.head.at(-1), "break");
  // "Drops 2% of messages" is a share of them.
  const partitive = says(draft.following[0], "of") && verb?.root === "drop" && !draft.metric.some(namesMetric);
  const changed =
    verb?.sense &&
    !partitive &&
    (link === "by" || (link === undefined && governed) || (link === "in" && figure.fraction));
  // "A compression ratio of 4x" is a value, and its files write it as a plain number.
  if (!changed && figure.unit?.base === "x" && draft.metric.some((run) => says(run.at(-1), "ratio", "factor"))) {
    draft.figure = { ...figure, unit: null };
    return;
  }
  if (changed && verb?.sense) draft.sense = verb.sense;
  else if (/(?:doubl|tripl|quadrupl|halv)e[sd]$/.test(draft.anchor.word))
    [draft.sense, draft.comparing] = [{ direction: "higher" }, "as much"];
  else if (
    relative &&
    verb?.root === "cost" &&
    /^(?:throughput|performance|speed)$/.test(draft.metric.flat().at(-1)?.word ?? "")
  )
    draft.sense = { direction: "lower" };
  else if (says(draft.following[0], "off") && !relative) draft.sense = { direction: "lower" };
  else if (figure.sign && (relative || (figure.sign === "-" && figure.unit)))
    draft.sense = { direction: figure.sign === "+" ? "higher" : "lower" };
  else if (relative && says(draft.head.at(-1), "another", "extra", "additional")) draft.sense = { direction: "higher" };
  else if (relative && verb?.root === "add" && says(draft.following[0], "to")) draft.sense = { direction: "higher" };
  else if (link !== "by" && figure.unit?.base !== "x") {
    if (link === "from" && figure.high === null) draft.side = "earlier";
    return;
  }
  draft.form = "comparison";
  draft.sense ??= draft.head.map(({ word }) => GAINS.get(word)).findLast(Boolean);
}

function readDrafts(tokens: Stretch): { drafts: Draft[]; end: number } {
  const drafts: Draft[] = [];
  let end = 0;
  let outer: Draft | undefined;
  for (let at = 0; at < tokens.length; at = Math.max(at + 1, end)) {
    const anchor = tokens[at];
    if (!anchor || !isAnchor(anchor)) continue;
    const head = tokens.slice(end, at);
    const parts = { own: spanOf(tokens.slice(at, at + 1)) };
    const draft: Draft = {
      anchor,
      form: "value",
      metric: [],
      implied: [],
      leading: [],
      trailing: [],
      parts,
      head,
      following: tokens.slice(at + 1, at + 20),
      unplaced: [],
      remarks: [],
    };
    const previous = drafts.at(-1);
    if (head.findLastIndex((token) => says(token, "(")) > head.findLastIndex((token) => says(token, ")")))
      outer ??= previous;
    const opening = previous ? skip(tokens, end, "break", "and") : end;
    const coreEnd = readCore(tokens, at, draft);
    readHead(draft, previous === undefined);
    settleChange(draft);
    if (previous?.form === "value" && draft.link === "→") previous.side = "earlier";
    end = readTail(tokens, coreEnd, draft);
    draft.parts.own = spanOf(tokens.slice(says(tokens[opening], "with") ? opening + 1 : opening, end));
    // A claim in brackets interrupts another, which goes on after them.
    if (says(tokens[end], ")")) end = readTail(tokens, end + 1, outer ?? draft);
    if (says(tokens[end - 1], ")") || !is(tokens[end], "break", "and", "than", "preposition")) outer = undefined;
    drafts.push(draft);
  }
  return { drafts, end };
}

function forEachSubject(draft: Draft): Draft[] {
  if (!draft.alsoOf || !draft.subject) return [draft];
  const rest = { start: draft.parts.verb?.start ?? draft.anchor.start, end: draft.parts.own.end };
  const all = [draft.subject, ...draft.alsoOf];
  // Two that are the best together need not beat each other.
  const apartFrom = (subject: Stretch): Scope[] =>
    draft.form === "superlative"
      ? all.flatMap((other) => (other === subject ? [] : wordsScope(other, "exception")))
      : [];
  return all.map((subject) => ({
    ...draft,
    trailing: [...draft.trailing, ...apartFrom(subject)],
    subject,
    implied: [...draft.implied],
    parts: { ...draft.parts, subject: spanOf(subject), own: rest },
  }));
}

/** The sentence as the tokenizer takes it. Each character stands for one, so that offsets hold. */
const spacedOut = (sentence: string): string =>
  sentence
    .replace(/(?<=\d)[\u202f\u2009](?=\d{3})|(\s)/g, (kept, space) => (space ? " " : kept))
    // A link whose target is defined elsewhere keeps its brackets: "than [`Beta`]".
    .replace(/(?<=\b(?:than|vs\.?) )\[([^[\]]{1,60})\]/g, " $1 ")
    // "A (3 s) < B (5 s)" is a list.
    .replace(/(?<=\d ?[\p{L}/]{1,8}\)) [<>] (?=\p{L})/gu, " , ")
    // In "at n = 1000" the letter stands for whatever is counted.
    .replace(/(?<=\b(?:at|for) )n ?= ?(?=\d)/gi, (written) => " ".repeat(written.length))
    // "p50=24 ms" is a statistic and its value, and no one word.
    .replace(/(?<=\b(?:p\d\d|mean|avg|median))=(?=[\d.,]+ ?[mµun]?s\b)/gi, " ");

function readText(text: string, forced: ReadonlySet<number>): { tokens: Stretch; drafts: Draft[]; end: number } {
  const written = joinHedges(tokenize(withEndsApart(withRanges(text))));
  const tokens = markAnchors(markLabels(written, text), new Set([...forced, ...endsOfSweeps(written)]));
  const { drafts, end } = readDrafts(tokens);
  shareParts(drafts, tokens);
  return { tokens, drafts, end };
}

/**
 * Reads every claim of one sentence. It rejects nothing: what it could not place is left in the drafts.
 * A figure that starts at a `forced` offset makes a claim, wherever it stands.
 */
export function readSentence(
  sentence: string,
  subject?: string,
  forced: ReadonlySet<number> = new Set(),
): SentenceReading {
  const text = spacedOut(sentence);
  const step = findStep(text);
  const stepped = step && readText(withoutStep(text, step), forced);
  const { tokens, drafts, end } = step && stepped && applyStep(stepped.drafts, step) ? stepped : readText(text, forced);
  const each = drafts.flatMap(forEachSubject);
  const readings = each.map((draft) => ({ draft, claim: assemble(sentence, draft, each.length === 1, subject) }));
  return { tokens, readings, rest: tokens.slice(end) };
}
