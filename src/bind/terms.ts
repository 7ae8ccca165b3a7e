import { groupBy } from "../quantity/grouping.ts";
import { remembered } from "../quantity/remember.ts";
import { parseUnit } from "../quantity/units.ts";
import { stem } from "../quantity/words.ts";
import { ALIKE, EMPHASIS, FILLERS, KINDS } from "../vocabulary/scope.ts";
import { atomsOf, isNumber, keyOf, normalise } from "./atoms.ts";

/** One word of a claim, to be found among the labels. */
export interface Term {
  text: string;
  atoms: string[];
  key: string;
  /** A `filler` is never looked for alone. A `weak` word counts where it is found, and is not missed where it is not. */
  force: "filler" | "weak" | "strong";
  /** Other keys, tried when this one is found nowhere. */
  others: string[];
  /** For a number: the keys of the words beside it, which say what it counts. */
  counts?: string[];
}

/** The terms of a phrase. A set of them is a mask of bits, the first term being the lowest. */
export interface Wording {
  terms: Term[];
  /** The key of each run of neighbouring terms. A run of one has it as `only`. */
  runs: { key: string; others: string[]; mask: number; only: Term | undefined }[];
  /** The mask of the terms that restrict. */
  strong: number;
}

const MOST_TERMS = 30;
const LONGEST_RUN = 6;
const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const WORD = /"[^"]+"|“[^”]+”|\d+(?:\.\d+)? ?(?:bytes?|[mnu]?s)\b|(?:[\p{L}\p{N}]|(?<=\d)\.(?=\d))+(?:\+\+|#)?/gu;

const SYNONYMS = groupBy(
  ALIKE.flatMap((group) => [...group].map((key) => ({ key, group }))),
  ({ key }) => key,
);

export function othersFor(key: string): string[] {
  const [, digits, suffix = ""] = /^(\d+(?:\.\d+)?)([a-z]+)$/.exec(key) ?? [];
  const unit = suffix === "" ? undefined : parseUnit(suffix);
  if (unit?.base === "B") {
    const sizes = [unit.scale, unit.binaryScale ?? unit.scale].map((scale) => String(Number(digits) * scale));
    return [...new Set([...sizes, `${sizes[0]}b`, `${sizes[1]}b`])];
  }
  if (/^(?:[2-9]|1[0-2]?)$/.test(key)) return NUMBER_WORDS.slice(Number(key), Number(key) + 1).map(stem);
  if (/^v\d+\.\d/.test(key)) return [key.slice(1)];
  if (key.startsWith("non")) return [`no${key.slice(3)}`, `un${key.slice(3)}`];
  const negated = /^un.{4}/.test(key) ? [`non${key.slice(2)}`, `no${key.slice(2)}`] : [];
  const alike = SYNONYMS.get(key)?.flatMap(({ group }) => [...group].filter((other) => other !== key)) ?? [];
  return [...negated, ...alike];
}

function forceOf(text: string, key: string, [before = "", after = ""]: (string | undefined)[]): Term["force"] {
  // A capital letter after a name is a part of it.
  if (FILLERS.has(text.toLowerCase()) && !(text === "A" && before !== "")) return "filler";
  // "All four frameworks" counts the subjects, and restricts nothing.
  if (isNumber(key) && /^(?:the|all)$/i.test(before) && after.endsWith("s") && KINDS.has(stem(after))) return "filler";
  return KINDS.has(key) || EMPHASIS.has(key) ? "weak" : "strong";
}

function termsOf(phrase: string): Term[] {
  const words = (normalise(phrase.replace(/['’]s\b/g, "")).match(WORD) ?? []).slice(0, MOST_TERMS);
  const keys = words.map((word) => keyOf(atomsOf(word).map(({ text }) => text)));
  return words.map((text, i): Term => {
    const spelt = i + 1 < words.length ? NUMBER_WORDS.indexOf(text.toLowerCase()) : -1;
    const atoms = spelt < 0 ? atomsOf(text).map((atom) => atom.text) : [String(spelt)];
    const key = keyOf(atoms);
    const beside = [i + 1, i + 2, i - 1].flatMap((at) => (FILLERS.has(words[at] ?? "") ? [] : (keys[at] ?? [])));
    return {
      text,
      atoms,
      key,
      force: forceOf(text, key, [words[i - 1], words[i + 1]]),
      others: othersFor(key),
      ...(isNumber(key) && { counts: beside.flatMap((word) => [word, ...othersFor(word)]) }),
    };
  });
}

function wordingOf(terms: Term[]): Wording {
  const runs: Wording["runs"] = [];
  const add = (start: number, end: number): void => {
    const run = terms.slice(start, end);
    const key = keyOf(run.flatMap(({ atoms }) => atoms));
    if (run.some(({ force }) => force !== "filler"))
      runs.push({
        key,
        others: othersFor(key),
        mask: 2 ** end - 2 ** start,
        only: run.length === 1 ? run[0] : undefined,
      });
  };
  for (let start = 0; start < terms.length; start++)
    for (let end = start + 1; end <= Math.min(terms.length, start + LONGEST_RUN); end++) add(start, end);
  if (terms.length > LONGEST_RUN) add(0, terms.length);
  return {
    terms,
    runs,
    strong: terms.reduce((mask, { force }, i) => (force === "strong" ? mask | (1 << i) : mask), 0),
  };
}

export const readPhrase = remembered((phrase): Wording => wordingOf(termsOf(phrase)));

/** A name may be any word at all, so where it has no other, its weak words count in full. */
export const readName = remembered((name): Wording => {
  const wording = readPhrase(name);
  if (wording.strong !== 0) return wording;
  const hasWeak = wording.terms.some(({ force }) => force === "weak");
  return wordingOf(
    wording.terms.map((term) => (hasWeak && term.force === "filler" ? term : { ...term, force: "strong" })),
  );
});

export const termsIn = ({ terms }: Wording, mask: number): Term[] => terms.filter((_, i) => mask & (1 << i));

/** Whether it is written as a name or a figure, and not as an ordinary word. */
export const isExact = ({ text }: Term): boolean => /[\p{Lu}\d"“]/u.test(text);
