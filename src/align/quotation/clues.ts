// How well the words around a figure fit each cell. The figure itself has no say in it.

import { spell, spellingOf } from "../../bind/atoms.ts";
import type { Catalog } from "../../bind/catalog.ts";
import { readPhrase } from "../../bind/terms.ts";
import type { Cell, Label } from "../../cell.ts";
import type { Claim } from "../../model.ts";
import { remembered } from "../../quantity/remember.ts";
import { stem } from "../../quantity/words.ts";
import { FILLERS, PADDING } from "../../vocabulary/scope.ts";

/** What a word counts for in the claim itself, elsewhere in its sentence, and in its paragraph or its headings. */
const [OWN, SENTENCE, AROUND] = [1, 0.6, 0.4];
/** What it still counts for in a label that has other words too. */
const IN_PART = 0.7;
const MOST_CLUES = 30;

/** Which clues a cell has, as two masks: anywhere in its labels, and in a label that the text spells in full. */
export interface Fit {
  some: number;
  whole: number;
}

export const joined = (a: Fit, b: Fit): Fit => ({ some: a.some | b.some, whole: a.whole | b.whole });

const keysOf = remembered((text): string[] => [
  ...spell(text).atoms.flatMap((atom) => (FILLERS.has(atom.text) ? [] : stem(atom.text))),
  ...readPhrase(text).runs.flatMap(({ key, others }) => [key, ...others]),
]);

/** A text in pieces that are short enough to be spelt whole. */
const piecesOf = (text: string): string[] => text.match(/(?:\S+\s*){1,12}/g)?.slice(0, 12) ?? [];

export class Clues {
  readonly #strengths: number[];
  readonly #fits = new Map<Label, Fit>();
  readonly #ofCells = new Map<Cell["labels"], Fit>();
  readonly #scores = new Map<number, number>();

  /** `names` are the files' words for the claim's subject, and `around` is its paragraph or its table's row. */
  constructor(claim: Claim, names: string, around: string, catalog: Catalog) {
    const { sentence, span, figure, subject, scope } = claim;
    const written = figure ? sentence.slice(figure.span.start, figure.span.end) : "";
    const isOwn = (one: Claim["scope"][number]): boolean => one.kind !== "words" || one.role !== "context";
    const texts: [string, number][] = [
      [[sentence.slice(span.start, span.end), subject?.text, names].join(", "), OWN],
      ...scope.map((one): [string, number] => [one.text, isOwn(one) ? OWN : SENTENCE]),
      [sentence, SENTENCE],
      [around, AROUND],
    ];
    const said = new Map<string, number>();
    for (const [text, strength] of texts)
      for (const piece of piecesOf(text))
        for (const key of keysOf(piece.replaceAll(written, " "))) said.set(key, Math.max(strength, said.get(key) ?? 0));
    const labelsWith = catalog.once("labels but notes", () =>
      remembered((key) => catalog.labelsWith(key).filter(({ kind }) => kind !== "note")),
    );
    // Labels cut words short: `seq`, `char`, `alloc`.
    for (const [key, strength] of [...said].filter(([one]) => /^\p{L}{5}/u.test(one) && labelsWith(one).length === 0)) {
      const short = [5, 4, 3]
        .map((length) => key.slice(0, length))
        .find((one) => !FILLERS.has(one) && labelsWith(one).length > 0);
      if (short !== undefined && !said.has(short)) said.set(short, IN_PART * strength);
    }
    const clues = [...said]
      .filter(([key]) => !PADDING.has(key) && labelsWith(key).length > 0)
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_CLUES);
    this.#strengths = clues.map(([, strength]) => strength);
    const masks = new Map<Label, number>();
    for (const [i, [key]] of clues.entries())
      for (const label of labelsWith(key)) masks.set(label, (masks.get(label) ?? 0) | (1 << i));
    for (const [label, some] of masks) {
      const { atoms, runs } = spellingOf(label);
      const spelt = new Set(clues.flatMap(([key], i) => (some & (1 << i) ? (runs.get(key) ?? []) : [])));
      const isWhole = atoms.every(({ text }, at) => spelt.has(at) || PADDING.has(stem(text)));
      this.#fits.set(label, { some, whole: isWhole ? some : 0 });
    }
  }

  fitOf({ labels }: Cell): Fit {
    const known = this.#ofCells.get(labels);
    if (known) return known;
    const fit = { some: 0, whole: 0 };
    this.#ofCells.set(labels, fit);
    for (const label of labels) {
      const own = this.#fits.get(label);
      fit.some |= own?.some ?? 0;
      fit.whole |= own?.whole ?? 0;
    }
    return fit;
  }

  scoreOf({ some, whole }: Fit): number {
    return IN_PART * this.#sum(some) + (1 - IN_PART) * this.#sum(whole);
  }

  #sum(mask: number): number {
    const sum =
      this.#scores.get(mask) ?? this.#strengths.reduce((total, one, i) => (mask & (1 << i) ? total + one : total), 0);
    this.#scores.set(mask, sum);
    return sum;
  }
}
