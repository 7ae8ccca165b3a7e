import { remembered } from "./remember.ts";

/** Splits `p99_addedLatency (ms)` into `p99`, `added`, `latency`, `ms`. A point between digits stays. */
export const splitWords = remembered((text): readonly string[] => {
  return (
    text
      .replace(/\b([KMGT])iB/g, "$1ib")
      .replace(/\b([kd])B/g, "$1b")
      .replace(/(\p{Ll}|\d(?=\p{Lu}\p{Ll}))(\p{Lu})(?!iB)/gu, "$1 $2")
      .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, "$1 $2")
      .toLowerCase()
      .match(/(?:[\p{L}\p{N}]|(?<=\d)\.(?=\d))+(?:\+\+|#(?!\w))?|[%$]/gu) ?? []
  );
});

/** Names are compared without case or punctuation, but C, C++ and C# stay three names, and 1.10 is not 11.0. */
export const nameKey = remembered((name): string =>
  name
    .toLowerCase()
    .replace(/(?<=\d)\.(?=\d)|\+\+|(?<=\p{L})#|([^\p{L}\p{N}])/gu, (kept, dropped) => (dropped ? "" : kept)),
);

/** Orders texts with their numbers by size: `c4` before `c16`, 1.2 before 1.10. It depends on no locale. */
export function inNaturalOrder(a: string, b: string): number {
  const [first = "", second = ""] = [a, b].map((text) => text.replace(/\d+/g, (digits) => digits.padStart(12, "0")));
  return Number(first > second) - Number(first < second);
}

/** A crude stem, the same for `serialize`, `serializing` and `serialisation`. */
export const stem = remembered((word): string => {
  if (word.length < 4 || /\d/.test(word)) return word;
  const singular = word.replace(/ies$/, "y").replace(/(?<![su])s$/, "");
  const root = singular.replace(/is(?=(?:e|ed|ing|ation)$)/, "iz").replace(/(?<=.{3})(?:ation|ing|ed|ion|e)$/, "");
  return root.replace(/(?<=.{2})([^aeiou])\1$/, "$1").replace(/(?<=.{4})at$/, "");
});

export interface Piece {
  start: number;
  end: number;
  /** As `nameKey` gives it. */
  key: string;
}

/** The words of a name with their places, split at punctuation and where the letter case turns. */
export const pieces = remembered((text): readonly Piece[] => {
  const found: Piece[] = [];
  for (const match of text.matchAll(/\{\w*\}|(?:[\p{L}\p{N}]|(?<=\d)\.(?=\d))+(?:\+\+|#(?!\w))?/gu)) {
    let start = match.index;
    for (const part of match[0].split(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u)) {
      found.push({ start, end: start + part.length, key: part.startsWith("{") ? part : part.toLowerCase() });
      start += part.length;
    }
  }
  return found;
});

const LONGEST_NAME = 8;

/** Every run of whole words in `text` whose letters spell a known key: `FastCore` is found in `fast_core_c4`. */
export function findNames(text: string, known: { has(key: string): boolean }): Piece[] {
  const words = pieces(text);
  const found: Piece[] = [];
  words.forEach(({ start }, first) => {
    let key = "";
    for (const word of words.slice(first, first + LONGEST_NAME)) {
      key += word.key;
      if (known.has(key)) found.push({ start, end: word.end, key });
    }
  });
  return found.filter(
    (one) => !found.some((other) => other !== one && other.start <= one.start && other.end >= one.end),
  );
}

/** What is left of a name once a piece of it is cut out. */
export function without(text: string, { start, end }: { start: number; end: number }): string {
  const [before, after] = [trimMarks(text.slice(0, start)), trimMarks(text.slice(end))];
  return before && after ? `${before} ${after}` : before || after;
}

/** Drops the separators at both ends, a quotation mark that has lost its partner, and a bracket that has or that holds everything. */
export function trimMarks(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && " _-/.:,;+@=)]|".includes(text.charAt(start))) start++;
  while (end > start && " _-/.:,;@=([|".includes(text.charAt(end - 1))) end--;
  const inner = text.slice(start, end).replace(/^([^"]*\D)"$/, "$1");
  return /^[([]?[^()[\]]*[)\]]?$/.test(inner) ? inner.replace(/[()[\]]/g, "") : inner;
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, i) => i);
  for (let i = 1; i <= a.length; i++) {
    const next = [i];
    for (let j = 1; j <= b.length; j++) {
      const change = (row[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      next.push(Math.min(change, (row[j] ?? 0) + 1, (next[j - 1] ?? 0) + 1));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}

/** The candidate that `word` is most likely a misspelling of, for "did you mean". */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let least = Math.min(3, Math.ceil(word.length / 3)) + 1;
  if (word.length > 64) return undefined;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= least) continue;
    const distance = editDistance(word.toLowerCase(), candidate.toLowerCase());
    if (distance < least) [best, least] = [candidate, distance];
  }
  return best;
}
