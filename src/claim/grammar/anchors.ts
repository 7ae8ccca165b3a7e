// An anchor is the token that a claim is built around. Every other figure or comparing word is plain text:
// "on the 100 GB join", "at higher concurrency", "for the same input".
import { WINNING } from "../../vocabulary/grammar.ts";
import { comparingWordAfter, figureStrength, type Strength } from "./figure-strength.ts";
import { endsInMetric, isVerb, looksLikeName, namesMetric } from "./phrases.ts";
import { is, type Stretch, says, skip, skipBack, wordsFrom } from "./stretch.ts";
import type { Token } from "./tokens.ts";

export const isAnchor = (token: Token | undefined): boolean =>
  is(token, "figure", "comparative", "contest", "equative", "gain", "superlative", "parity", "parity-with");

/** `claimed` says that the clause has an anchor already. */
function wordStrength(tokens: Stretch, at: number, claimed: boolean): Strength {
  const token = tokens[at];
  const link = skipBack(tokens, at, "article", "adverb");
  const metric = wordsFrom(tokens, at + 1);
  const next = tokens[at + 1 + metric.length];
  const compared = says(tokens[link], "at", "in") && (says(next, "as") || is(next, "than"));
  const result = (says(tokens[link], "with", "using") || compared) && namesMetric(metric);
  if (is(tokens[link], "preposition", "than") && !result) return "none";
  switch (token?.kind) {
    case "contest":
    case "parity-with": {
      if (!is(tokens[skip(tokens, at + 1, "article", "adverb")], "word", "break")) return "none";
      const alsoNoun = /^(?:match|ties)/.test(token.word) && !is(next, "possessive");
      return !alsoNoun ? "strong" : link < 0 ? "none" : "weak";
    }
    case "equative":
      return says(next, "as") && !says(token, "as long", "as well") ? "strong" : "none";
    case "parity":
      if (says(next, "as")) return "strong";
      if (claimed || (says(token, "tied") && says(next, "to"))) return "none";
      return endsInMetric(metric) || metric.length === 0 ? "strong" : "none";
    case "superlative": {
      // "Alpha wins by 2x" and "the largest wins" rank nothing.
      if (WINNING.has(token.word))
        return !claimed && looksLikeName(tokens[skipBack(tokens, at, "adverb")]) && !says(tokens[at + 1], "by")
          ? "strong"
          : "none";
      const quantifier =
        says(token, "most", "least", "best") &&
        !is(tokens[at - 1], "article") &&
        !(isVerb(tokens[at - 1]) && namesMetric(metric));
      if (claimed || quantifier) return "none";
      return link < 0 && metric.length > 0 ? "weak" : "strong";
    }
    case "comparative":
      if (says(token, "reduced", "increased", "improved")) return "none";
      if (is(next, "than")) return "strong";
      return claimed ? "none" : says(token, "faster", "slower") ? "strong" : "weak";
    default:
      return "none";
  }
}

/** "With 64 connections and 1 KB payloads": after "and" with no verb, a weak figure goes on with the scope. */
function continuesSetUp(tokens: Stretch, at: number, kept: Set<number>): boolean {
  const and = tokens.findLastIndex((token, i) => i < at && !is(token, "word", "article") && !says(token, "of"));
  if (!is(tokens[and], "and") || endsInMetric(wordsFrom(tokens, at + 1))) return false;
  if (tokens.slice(and, at).some((token) => isVerb(token) && /s$|ed$/.test(token.word))) return false;
  const opening = skipBack(tokens, and, "word", "article");
  return is(tokens[opening], "preposition") && !(says(tokens[opening], "of") && kept.has(opening - 1));
}

/** As plain text, "over 10 runs" opens with a preposition, while "files under 1 KB" keeps its bound. */
function demote(token: Token, previous: Token | undefined, next: Token | undefined): Token[] {
  const { figure, text, word, start } = token;
  // "Above 64 connections" is a phrase of its own, as if it opened with "at".
  if (
    /^(?:above|below|beyond)$/.test(figure?.opener ?? "") &&
    !figure?.unit &&
    is(next, "word") &&
    !is(previous, "preposition")
  ) {
    return [
      { kind: "preposition", text: "", word: "at", start, end: start },
      { ...token, kind: "word" },
    ];
  }
  const opener = (is(previous, "word") ? /^(?:over|under|within|up to)(?= )/ : /^(?:over|under|within)(?= )/).exec(
    word,
  )?.[0];
  const closed = figure?.unit && !is(next, "word") && !says(next, "of");
  const bounds = opener !== "within" && (closed || says(previous, "at", "with", "on", "for"));
  if (!figure || !opener || bounds) return [{ ...token, kind: "word" }];
  const cut = opener.length + 1;
  const rest = { text: text.slice(cut), word: word.slice(cut), start: start + cut };
  return [
    { kind: "preposition", text: text.slice(0, opener.length), word: opener, start, end: start + opener.length },
    { ...token, ...rest, kind: "word", figure: { ...figure, hedge: "exact", opener: "" } },
  ];
}

/** "(best of 5)" and "(median of 20 runs)" tell how a result was taken. */
function countsRuns(tokens: Stretch, at: number): boolean {
  const of = says(tokens[at + 1], "of") ? at + 1 : at - 1;
  const count = tokens[of + 1]?.figure;
  return (
    says(tokens[of], "of") &&
    says(tokens[of - 1], "best", "fastest", "min", "minimum", "median", "mean", "average") &&
    count?.unit === null &&
    Number.isInteger(count.value) &&
    (says(tokens[of - 2], "(") || says(tokens[of + 2], "runs", "trials", "repeats", "iterations"))
  );
}

function strengthOf(tokens: Stretch, at: number, claimed: boolean): Strength {
  if (countsRuns(tokens, at)) return "none";
  const figure = tokens[at]?.figure;
  return figure ? figureStrength(tokens, at, figure, claimed) : wordStrength(tokens, at, claimed);
}

/** Leaves only anchors, and the comparing words of their figures, as anything but words. `forced` figures all are. */
export function markAnchors(written: Stretch, forced: ReadonlySet<number>): Token[] {
  const tokens = [...written];
  const kept = new Set<number>();
  let weak: number | undefined;
  let claimed = false;
  for (let at = 0; at <= tokens.length; at++) {
    const token = tokens[at];
    if (token === undefined || is(token, "break", "and")) {
      const listsScope = is(token, "and") && tokens[at - 1]?.figure && !kept.has(at - 1) && weak !== at - 1;
      if (listsScope) continue;
      if (weak !== undefined && !claimed) kept.add(weak);
      [weak, claimed] = [undefined, false];
    } else if (isAnchor(token) && !kept.has(at)) {
      const { figure } = token;
      const strength: Strength = forced.has(token.start) ? "strong" : strengthOf(tokens, at, claimed);
      if (strength === "strong") {
        claimed = true;
        kept.add(at).add((figure && comparingWordAfter(tokens, at)) ?? at);
      } else if (strength === "weak" && !(figure && continuesSetUp(tokens, at, kept))) weak = at;
      else tokens[at] = { ...token, kind: "word" };
    }
  }
  return written.flatMap((token, at) =>
    isAnchor(token) && !kept.has(at) ? demote(token, written[at - 1], written[at + 1]) : [token],
  );
}
