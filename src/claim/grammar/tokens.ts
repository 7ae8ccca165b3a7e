import type { Span } from "../../model.ts";
import { remembered } from "../../quantity/remember.ts";
import {
  CLOSED_CLASSES,
  COMPARATIVES,
  CONTESTS,
  EQUATIVES,
  GAINS,
  PARITY,
  PARITY_WITH,
  PRONOUNS,
  type Sense,
  SUPERLATIVES,
} from "../../vocabulary/grammar.ts";
import { byPhrase, FAMILIES, phrasesOf } from "../../vocabulary/results.ts";
import { verbOf } from "../../vocabulary/verbs.ts";
import { matchAt } from "./amount.ts";
import { readFigure, type WrittenFigure } from "./figure.ts";
import { is } from "./stretch.ts";

export type TokenKind =
  | keyof typeof CLOSED_CLASSES
  | "word"
  | "figure"
  | "possessive"
  /** A phrase of the metric that may stand anywhere: "at rest". */
  | "qualifier"
  | "comparative"
  | "contest"
  | "equative"
  | "gain"
  | "superlative"
  | "parity"
  | "parity-with";

export interface Token extends Span {
  kind: TokenKind;
  text: string;
  /** Lower case; a phrase of the lexicon has single spaces. */
  word: string;
  figure?: WrittenFigure;
  sense?: Sense;
  /** Written between backticks: a name, whatever it says. */
  quoted?: boolean;
  /** First in its sentence or after a colon, where a capital says nothing. */
  initial?: boolean;
}

type Entry = Pick<Token, "kind" | "sense">;

const LEXICON = new Map<string, Entry>();
const enter = (kind: TokenKind, phrases: Iterable<string>): void => {
  for (const phrase of phrases) LEXICON.set(phrase, { kind });
};
// A metric's name is one token, so that the "to" of "time to first token" opens no phrase.
enter(
  "word",
  Object.values(FAMILIES).flatMap(({ phrases }) => phrasesOf(phrases).filter((phrase) => phrase.includes(" "))),
);
enter("word", ["end to end", "out of the box", "worst case", "best case", "next best", "second best", "runner up"]);
enter("qualifier", ["at rest", "at idle", "when idle", "while idle"]);
for (const [phrase, kind] of byPhrase(CLOSED_CLASSES)) LEXICON.set(phrase, { kind });
enter("parity", PARITY);
enter("parity-with", PARITY_WITH);
const COMPARING = {
  comparative: COMPARATIVES,
  contest: CONTESTS,
  equative: EQUATIVES,
  gain: GAINS,
  superlative: SUPERLATIVES,
};
for (const [kind, table] of Object.entries(COMPARING)) {
  for (const [phrase, sense] of table) LEXICON.set(phrase, { kind: kind as TokenKind, sense });
}

const OPENINGS = new Set(
  [...LEXICON.keys()].flatMap((phrase) => phrase.split(" ").map((_, i, words) => words.slice(0, i + 1).join(" "))),
);
const WORD =
  /(?:[@/.]|--?)?[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_+#*]|\/\{\w{1,40}\}|\/:\w|(?!-(?:and|but|which|an?) )(?:::|[-‑./@=:,](?<!\D,))(?=[\p{L}\p{N}_])(?<!,(?!\d{3})))*(?:\(\))?/uy;
const BREAKS = ",;:()[]|—–-/→=.!?·•";

/** The longest phrase of the lexicon that starts with the word at `start`. */
function readPhrase(text: string, start: number, first: string): Token | undefined {
  let found: Token | undefined;
  let [word, end] = [first.toLowerCase().replaceAll("-", " "), start + first.length];
  if (/^(?:vs|i\.e|e\.g)$/.test(word) && text[end] === ".") [word, end] = [`${word}.`, end + 1];
  while (OPENINGS.has(word)) {
    const entry = LEXICON.get(word);
    if (entry) found = { ...entry, text: text.slice(start, end), word, start, end };
    const next = text[end] === " " ? matchAt(WORD, text, end + 1)?.[0] : undefined;
    if (next === undefined) break;
    [word, end] = [`${word} ${next.toLowerCase().replaceAll("-", " ")}`, end + 1 + next.length];
  }
  // "At all sizes" opens a phrase.
  return found?.word === "at all" && /^ \p{L}+(?: \p{L}+)?s\b/u.test(text.slice(found.end, found.end + 60))
    ? readPhrase(text.slice(0, start + first.length), start, first)
    : found;
}

function isMeasurement(code: string): boolean {
  const figure = readFigure(code, 0);
  return Boolean(figure?.unit) && (figure?.end === code.length || LEXICON.has(code.slice((figure?.end ?? 0) + 1)));
}

/** Between quotation marks, what compares nothing and measures nothing is the name of a case. */
const isExpression = (cited: string): boolean =>
  !/^\s|\s$/.test(cited) && !tokenize(cited).some(({ sense, figure }) => sense !== undefined || Boolean(figure?.unit));

function readToken(text: string, start: number, previous: Token | undefined): Token | undefined {
  const token = (kind: TokenKind, written: string, more: Partial<Token> = {}): Token => {
    return { kind, text: written, word: written.toLowerCase(), start, end: start + written.length, ...more };
  };
  const code = matchAt(/`([^`]{1,200})`/y, text, start);
  // Backticks round a figure only set it off.
  if (code && !isMeasurement(code[1] ?? "")) return token("word", code[0], { text: code[1] ?? "", quoted: true });
  const cited = matchAt(/"([^"]{1,200})"|“([^”]{1,200})”/y, text, start);
  if (cited && is(previous, "preposition", "word") && isExpression(cited[1] ?? cited[2] ?? ""))
    return token("word", cited[0], { quoted: true });
  const clitic =
    previous?.end === start ? matchAt(/['’](?:s|re|ve|t|d|ll)\b|(?<=s)['’](?= )/y, text, start)?.[0] : undefined;
  if (clitic && previous) {
    if (clitic.endsWith("t")) return token("negation", clitic);
    if (clitic.endsWith("d")) return token("negation", clitic, { word: "would" });
    if (clitic.endsWith("l")) return token("auxiliary", clitic, { word: "will" });
    const verb = /e$/.test(clitic) || PRONOUNS.has(previous.word) || previous.word === "here";
    return verb ? token("auxiliary", clitic, { word: "is" }) : token("possessive", clitic);
  }
  const tally = /^(?:on|in|wins|won)$/.test(previous?.word ?? "")
    ? matchAt(/\d{1,3} ?\/ ?\d{1,3}(?= \p{L})/uy, text, start)
    : undefined;
  if (tally) return token("word", tally[0]);
  const figure = readFigure(text, start);
  if (figure) return token("figure", text.slice(start, figure.end), { figure });
  const arrow = matchAt(/->|=>|→|⟶/y, text, start)?.[0];
  if (arrow) return token("preposition", arrow, { word: "→" });
  const word = matchAt(WORD, text, start)?.[0];
  if (word) return (word.length < 40 ? readPhrase(text, start, word) : undefined) ?? token("word", word);
  const mark = text.charAt(start);
  if (mark === "&") return token("and", mark);
  if (mark === "@") return token("preposition", mark, { word: "at" });
  if ("¬≠<>≤≥".includes(mark)) return token("word", mark);
  return BREAKS.includes(mark) ? token("break", mark) : undefined;
}

/** A product may be called Just, Less or Better: there its place shows that the word is a name. */
function isNameAfterAll(token: Token, previous: Token | undefined, next: Token | undefined): boolean {
  if (!/^\p{Lu}\S*$/u.test(token.text) || ["word", "figure", "break"].includes(token.kind)) return false;
  if (token.text === "A" && !token.initial && next?.kind !== "word" && next?.kind !== "figure") return true;
  if (token.kind === "than") return previous?.kind === "article" || previous?.kind === "preposition";
  if (previous?.kind === "than") return token.kind !== "article" || token.word === "a";
  const verb =
    next?.kind === "auxiliary" || (token.word === "a" && /s$/.test(next?.word ?? "") && verbOf(next?.word ?? ""));
  return previous === undefined && Boolean(verb) && token.word !== "here";
}

/** "While B takes 3 s", ", where B takes 3 s" and "while cutting memory" are clauses of their own, and "while indexing" is scope. */
function opensClause(token: Token, previous: Token | undefined, next: Token | undefined): boolean {
  if (next?.kind !== "word") return false;
  if (token.word === "where") return previous?.word === "," && /^\p{Lu}./u.test(next.text);
  return token.word === "while" && (!next.word.endsWith("ing") || verbOf(next.word)?.kind === "change");
}

/** Splits a sentence into words, figures and phrases of the lexicon. Quotation marks and pictures are left out. */
export const tokenize = remembered(tokensOf);

function tokensOf(text: string): readonly Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < text.length; ) {
    const previous = tokens.at(-1);
    const token = text[at] === " " ? undefined : readToken(text, at, previous);
    if (token) {
      if (previous === undefined || (previous.kind === "break" && /^[:—–|.-]$/.test(previous.word)))
        token.initial = true;
      tokens.push(token);
    }
    at = token?.end ?? at + 1;
  }
  return tokens.map((token, i) => {
    // The "doesn" of "doesn't".
    if (token.kind === "word" && /^['’]t$/.test(tokens[i + 1]?.word ?? "")) return { ...token, kind: "auxiliary" };
    if (isNameAfterAll(token, tokens[i - 1], tokens[i + 1])) return { ...token, kind: "word" };
    return opensClause(token, tokens[i - 1], tokens[i + 1]) ? { ...token, kind: "break" } : token;
  });
}
