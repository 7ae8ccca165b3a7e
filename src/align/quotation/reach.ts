// A README's sentences run on, and the grammar gives each figure most of their phrases. Not all of them restrict it.
import { spell } from "../../bind/atoms.ts";
import type { Term } from "../../bind/terms.ts";
import type { Cell, Sheet } from "../../cell.ts";
import type { Claim, Scope } from "../../model.ts";
import { stem } from "../../quantity/words.ts";

const BREAK = /[,;] |[()—]| (?:while|but|so|because|which|whereas) /g;
const OPENS_SENTENCE = /^\W*(?:[^:]{1,40}: )?(?:\w+ ){1,2}$/;
const MEASURE = /\d ?(?:[x×%]|[mµμun]?s\b|[KMG]i?B\b)/;

/** Whether a phrase stands in the clause of another figure, or two clauses away. One that opens the sentence reaches all. */
export function isRemote({ span }: Scope, { sentence, figure }: Claim): boolean {
  if (!span || !figure || OPENS_SENTENCE.test(sentence.slice(0, span.start))) return false;
  const isBefore = span.start < figure.span.start;
  const between = isBefore ? sentence.slice(span.end, figure.span.start) : sentence.slice(figure.span.end, span.start);
  // A phrase before a colon leads in to all that follows it.
  if (isBefore && between.startsWith(":")) return false;
  const breaks = between.replace(/\([^()]*\)/g, "").match(BREAK)?.length ?? 0;
  const clause = (sentence.slice(0, span.start).split(BREAK).at(-1) ?? "") + sentence.slice(span.start).split(BREAK)[0];
  return breaks > 1 || (breaks === 1 && MEASURE.test(clause));
}

const DENIAL = /\b(?:not?|never|without|except|un(?:tested|measured|supported)|todo|planned|future)\b|n't/i;
const vocabularies = new WeakMap<Sheet, ReadonlySet<string>>();

/** Whether a result's own page or log has a word, as it has the machine's name. A line that denies something is left out. */
export function isMentioned({ key, atoms }: Term, { sheet }: Cell): boolean {
  const lines = (): string[] => (sheet.text ?? "").split("\n").filter((line) => !DENIAL.test(line));
  const vocabulary =
    vocabularies.get(sheet) ?? new Set(lines().flatMap((line) => spell(line).atoms.map(({ text }) => stem(text))));
  vocabularies.set(sheet, vocabulary);
  return vocabulary.has(key) || atoms.every((atom) => vocabulary.has(stem(atom)));
}
