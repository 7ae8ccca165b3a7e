// Labels and claims are matched by their atoms: the parts that punctuation, letter case and digits split a text into.
import type { Label } from "../cell.ts";
import { remembered } from "../quantity/remember.ts";
import { pieces, stem } from "../quantity/words.ts";

export interface Atom {
  text: string;
  /** Atoms of one word are written together: `Fast` and `Core` of `FastCore`. */
  word: number;
  /** A slash, a bracket, a comma or a command's flag starts another segment. */
  segment: number;
}

export interface Spelling {
  atoms: Atom[];
  /** By the key of each run of neighbouring atoms, their places. */
  runs: Map<string, number[]>;
}

const LONGEST_TEXT = 400;
const LONGEST_RUN = 6;
/** A text of more atoms is prose, in which no name is spelt in many parts. */
const LONGEST_NAME = 30;
const MULTIPLES: Record<string, number> = { k: 1e3, K: 1e3, M: 1e6, " thousand": 1e3, " million": 1e6 };
const SWITCHED_OFF = /^(?:disabled?|no|skip|without) /;

export const isNumber = (text: string): boolean => /^\d+(?:\.\d+)*$/.test(text);

/** One spelling for negations and numbers. What is turned off starts with `non`. */
export function normalise(text: string): string {
  return text
    .slice(0, LONGEST_TEXT)
    .replace(/\{(?:concurrency|rate|threads|repeat|date|version|hardware|subject)\}/g, " ")
    .replace(
      /(?<![a-z\d])(?!is )([a-z]{2,30})[ =_-](?:is |turned )?(?:disabled|off|false)(?![a-z-])/gi,
      (_, word: string) => `non${word.toLowerCase()}`,
    )
    .replace(/(?<=[a-z])[ =]true(?![a-z-])/gi, "")
    .replace(
      /(?<![a-z\d])(?:non|no|not|without)[-_ ](?:(?:an?|the|any) )?([a-z]+)/gi,
      (_, word: string) => `non${word.toLowerCase()}`,
    )
    .replace(/\b(?:one|a)(?= (?:thousand|million)\b)/gi, "1")
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, "")
    .replace(/(?<=\d) ?([kmg])i?b(?![a-z])/gi, (_, prefix: string) => `${prefix.toLowerCase()}b`)
    .replace(
      /(?<![a-zA-Z\d.])(\d{1,9}(?:\.\d{1,3})?)([kKM]| thousand| million)(?![a-zA-Z\d])/g,
      (_, number: string, multiple: string) => String(Math.round(Number(number) * (MULTIPLES[multiple] ?? 1))),
    );
}

export function atomsOf(normalised: string): Atom[] {
  const atoms: Atom[] = [];
  let [word, segment, end] = [-1, 0, -1];
  for (const piece of pieces(normalised.replace(/[{}]/g, " "))) {
    if (piece.start !== end) word++;
    if (end >= 0 && /[/\\()[\],:;|]| -| \+/.test(normalised.slice(end, piece.start))) segment++;
    for (const text of piece.key.match(/\d+(?:\.\d+)*|\D+/g) ?? []) atoms.push({ text, word, segment });
    end = piece.end;
  }
  return atoms;
}

/** Atoms as one key. Numbers stay apart, so that `1_5` is not 15. */
export const keyOf = (texts: readonly string[]): string =>
  stem(texts.map((text, i) => (isNumber(text) && isNumber(texts[i - 1] ?? "") ? `.${text}` : text)).join(""));

function runsOf(atoms: readonly Atom[]): Spelling["runs"] {
  const runs: Spelling["runs"] = new Map();
  const add = (start: number, end: number): void => {
    const key = keyOf(atoms.slice(start, end).map((atom) => atom.text));
    const places = runs.get(key) ?? [];
    for (let at = start; at < end; at++) places.push(at);
    runs.set(key, places);
  };
  const longest = atoms.length > LONGEST_NAME ? 2 : LONGEST_RUN;
  for (let start = 0; start < atoms.length; start++)
    for (let end = start + 1; end <= Math.min(atoms.length, start + longest); end++) add(start, end);
  if (atoms.length > longest) add(0, atoms.length);
  return runs;
}

/** The runs cost far more than the atoms, and many texts are never searched. */
export const spell = remembered((text): Spelling => {
  const atoms = atomsOf(normalise(text));
  let runs: Spelling["runs"] | undefined;
  return {
    atoms,
    get runs() {
      runs ??= runsOf(atoms);
      return runs;
    },
  };
});

/** A yes or a no is read as its axis, turned on or off: `disable_cache: true` is "no cache". */
export function wordsOfLabel({ axis, value }: Label): string {
  if (!/^(?:yes|no|true|false)$/.test(String(value))) return String(value);
  const on = /^(?:yes|true)$/.test(String(value)) !== SWITCHED_OFF.test(axis);
  return (on ? "" : "no ") + axis.replace(SWITCHED_OFF, "").replace(/^(?:enabled?|use|with|is) | enabled$/, "");
}

const spellings = new WeakMap<Label, Spelling>();

export function spellingOf(label: Label): Spelling {
  const spelling = spellings.get(label) ?? spell(wordsOfLabel(label));
  spellings.set(label, spelling);
  return spelling;
}

const stems = new WeakMap<Label, string[]>();

/** The stem of each of a label's atoms. */
export function stemsOf(label: Label): string[] {
  const known = stems.get(label) ?? spellingOf(label).atoms.map(({ text }) => stem(text));
  stems.set(label, known);
  return known;
}
