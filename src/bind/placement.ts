// Finds the words of a phrase among the labels of some cells, on whatever axis.
import { type Cell, INTRODUCTION, type Label, type LabelKind } from "../cell.ts";
import { groupBy } from "../quantity/grouping.ts";
import { remembered } from "../quantity/remember.ts";
import { stem } from "../quantity/words.ts";
import { ANY_COUNT, PADDING, TASKS } from "../vocabulary/scope.ts";
import { spell, spellingOf } from "./atoms.ts";
import type { Term, Wording } from "./terms.ts";

/** What a label has of a phrase. */
export interface Hit {
  /** The terms, as a mask. None where the label only repeats what a label further in says. */
  terms: number;
  /** The places of its own atoms that spell them. */
  atoms: Set<number>;
}

export interface Placement {
  wording: Wording;
  hits: Map<Label, Hit>;
  /** The terms that only an abbreviation or a long note has. */
  loose: number;
}

type Finder = (label: Label, wording: Wording, wanted: number) => [mask: number, atoms: number[]][];

const SHORT_NOTE = 5;
const DEPTHS: Record<LabelKind, number> = { column: 0, row: 0, condition: 0, heading: 100, path: 200, note: 300 };

const levelOf = remembered((axis): number => Number(/\d+$/.exec(axis)?.[0] ?? 1));

/** How far out a label stands. */
export const depthOf = ({ kind, axis }: Label): number =>
  DEPTHS[kind] + (kind === "heading" || (kind === "path" && axis !== "file") ? levelOf(axis) : 0);

const isLongNote = (label: Label): boolean =>
  label.kind === "note" && (label.axis.startsWith(INTRODUCTION) || spellingOf(label).atoms.length > SHORT_NOTE);

/** A bare number is found where the label or its axis says what it counts, or where neither says anything else. */
function countsTheSame({ counts = [] }: Term, label: Label, places: number[]): boolean {
  const { atoms, runs } = spellingOf(label);
  if (counts.some((noun) => runs.has(noun) || spell(label.axis).runs.has(noun))) return true;
  if (label.axis === "version") return true;
  const alone = places.some((at) => atoms[at + 1]?.word !== atoms[at]?.word);
  if (label.kind === "note") return false;
  return alone && (atoms.length > 1 || counts.length === 0 || ANY_COUNT.test(label.axis) || depthOf(label) > 0);
}

/** "JSON to CSV" is not `CSV to JSON`. */
function isTurnedRound(label: Label, { terms }: Wording): boolean {
  const { atoms } = spellingOf(label);
  const to = terms.findIndex(({ key }) => key === "to");
  const at = atoms.findIndex(({ text }) => text === "to" || text === "2");
  if (to < 1 || at < 1) return false;
  const [before, after] = [atoms[at - 1], atoms[at + 1]].map((atom) => stem(atom?.text ?? ""));
  return before !== after && (before === terms[to + 1]?.key || after === terms[to - 1]?.key);
}

/** Where a quoted term stands in a label, which is too long to be among its runs. */
function quotedIn(label: Label, term: Term | undefined): number[] | undefined {
  if (term?.text[0] !== '"' && term?.text[0] !== "“") return undefined;
  const { atoms } = spellingOf(label);
  const start = atoms.findIndex((_, at) => term.atoms.every((text, i) => atoms[at + i]?.text === text));
  return start < 0 ? undefined : term.atoms.map((_, i) => start + i);
}

const spelt: Finder = (label, wording) => {
  const { runs } = spellingOf(label);
  const found: ReturnType<Finder> = [];
  for (const { key, mask, only } of wording.runs) {
    const places = runs.get(key) ?? quotedIn(label, only);
    if (places && (!only?.counts || countsTheSame(only, label, places))) found.push([mask, places]);
  }
  return found;
};

const eachWanted =
  (find: (term: Term, label: Label) => number[]): Finder =>
  (label, { terms }, wanted) =>
    terms.flatMap((term, i) => {
      const places = wanted & (1 << i) ? find(term, label) : [];
      return places.length > 0 ? [[1 << i, places]] : [];
    });

const alike: Finder = (label, { runs }, wanted) =>
  runs
    .filter(({ others, mask }) => mask & wanted && others.length > 0)
    .flatMap(({ others, mask }) => {
      const places = others.flatMap((key) => spellingOf(label).runs.get(key) ?? []);
      return places.length > 0 ? [[mask, places]] : [];
    });

const abbreviated = eachWanted(({ key }, label) =>
  spellingOf(label).atoms.flatMap(({ text }, at) => {
    const [short = "", long = ""] = [stem(text), key].sort((a, b) => a.length - b.length);
    return short.length >= 3 && !/\d|^non/.test(long) && long.startsWith(short) ? [at] : [];
  }),
);

/** The ways to find a term. A later one is tried only for the terms that no earlier one found. */
const WAYS: { find: Finder; longNotes: boolean; loose: boolean }[] = [
  { find: spelt, longNotes: false, loose: false },
  { find: alike, longNotes: false, loose: false },
  { find: spelt, longNotes: true, loose: true },
  { find: abbreviated, longNotes: false, loose: true },
];

export function labelsOf(cells: Iterable<Cell>): Set<Label> {
  const labels = new Set<Label>();
  for (const cell of cells) for (const label of cell.labels) labels.add(label);
  return labels;
}

/** In `fast/results/slow.json` beside `fast/results/fast.json`, the folder is a title and names neither file. */
function demoteTitles(hits: Map<Label, Hit>, cells: readonly Cell[]): void {
  if (new Set([...hits.keys()].map(depthOf)).size < 2) return;
  const titles = new Map<Hit, number>();
  for (const { labels } of cells) {
    const own = labels.filter((label) => hits.has(label));
    for (const outer of own) {
      const hit = hits.get(outer);
      const inner = own.filter((label) => depthOf(label) < depthOf(outer));
      if (hit)
        titles.set(
          hit,
          inner.reduce((mask, label) => mask | (hits.get(label)?.terms ?? 0), titles.get(hit) ?? 0),
        );
    }
  }
  for (const [hit, mask] of titles) hit.terms &= ~mask;
}

/** With `exactly`, no abbreviation and no long note is taken. */
export function place(wording: Wording, cells: readonly Cell[], exactly = false): Placement {
  const placement: Placement = { wording, hits: new Map(), loose: 0 };
  const labels = groupBy(labelsOf(cells), (label) => String(isLongNote(label)));
  let found = 0;
  for (const { find, longNotes, loose } of WAYS) {
    const wanted = found === 0 && find === spelt && !longNotes ? -1 : wording.strong & ~found;
    if (wanted === 0 || (loose && exactly)) break;
    for (const label of labels.get(String(longNotes)) ?? []) {
      const matches = find(label, wording, wanted).filter(([mask]) => mask & wanted);
      if (matches.length === 0 || isTurnedRound(label, wording)) continue;
      const hit = placement.hits.get(label) ?? { terms: 0, atoms: new Set() };
      for (const [mask, atoms] of matches) {
        hit.terms |= mask & wanted;
        for (const at of atoms) hit.atoms.add(at);
      }
      placement.hits.set(label, hit);
      if (loose) placement.loose |= hit.terms & wanted;
    }
    for (const hit of placement.hits.values()) found |= hit.terms;
  }
  // A word that names the axis goes with its value: "the cache is warm".
  for (const [{ axis, kind }, hit] of placement.hits)
    if (kind === "row" || kind === "condition" || kind === "note")
      for (const { key, mask } of wording.runs) if (spell(axis).runs.has(key)) hit.terms |= mask;
  demoteTitles(placement.hits, cells);
  return placement;
}

export const coverOf = ({ hits }: Placement, { labels }: Cell): number =>
  labels.reduce((mask, label) => mask | (hits.get(label)?.terms ?? 0), 0);

const bitsIn = (mask: number): number => mask.toString(2).replaceAll("0", "").length;

/** The cells that have the most of a phrase's restricting words. None, where no cell has any. */
export function mostCovered<Kind extends Cell>(placement: Placement, cells: readonly Kind[]): Kind[] {
  const counts = cells.map((cell) => bitsIn(coverOf(placement, cell) & placement.wording.strong));
  const most = counts.reduce((a, b) => Math.max(a, b), 1);
  return cells.filter((_, i) => counts[i] === most);
}

/** The atoms of a label that neither this phrase nor the rest of the claim accounts for. */
export function leftOver(label: Label, hit: Hit | undefined, said: ReadonlySet<string>): number[] {
  const { atoms, runs } = spellingOf(label);
  const taken = new Set(hit?.atoms);
  for (const key of said) for (const at of runs.get(key) ?? []) taken.add(at);
  return atoms.flatMap(({ text }, at) => (taken.has(at) || PADDING.has(stem(text)) ? [] : at));
}

/** 3 where the claim spells the whole label, 2 a whole segment of it, 1 whole words, and 0 only parts of words. */
function closeness(label: Label, hit: Hit, said: ReadonlySet<string>): number {
  const { atoms } = spellingOf(label);
  // `fast_read.json` is as much Fast's file as `fast.json` is.
  const left = leftOver(label, hit, said).filter(
    (at) => label.kind !== "path" || !TASKS.has(stem(atoms[at]?.text ?? "")),
  );
  // A word that the label has twice counts where it stands most alone.
  const occurrences = [...groupBy(hit.atoms, (at) => atoms[at]?.text ?? "").values()];
  const shares = (unit: "segment" | "word"): boolean =>
    occurrences.some((places) => places.every((own) => left.some((at) => atoms[own]?.[unit] === atoms[at]?.[unit])));
  return left.length === 0 ? 3 : !shares("segment") ? 2 : !shares("word") ? 1 : 0;
}

/** The labels that could be mistaken for each other: those of one axis in one file, or of files in one folder. */
export function circleOf({ sheet }: Cell, label: Label): string {
  const [path = ""] = sheet.id.split("#");
  const around = label.kind === "path" ? path.split("/").slice(0, -1 - (depthOf(label) - DEPTHS.path)) : [path];
  return `${around.join("/")}\0${label.axis}`;
}

/** Within each circle, keeps the cells whose label is spelt most closely: `K2` is not `K2 Max` where both are there. */
export function closestOnly<Kind extends Cell>(
  { hits }: Placement,
  cells: readonly Kind[],
  said: ReadonlySet<string>,
): Kind[] {
  const levels = new Map([...hits].map(([label, hit]) => [label, closeness(label, hit, said)]));
  if (new Set(levels.values()).size < 2) return [...cells];
  // The cells of one sheet share most of their labels, so each label's circles are worked out once for it.
  const homes = [...groupBy(cells, ({ sheet, sources }) => `${sheet.id}\0${sources[0]?.file}`).values()];
  const best = new Map<string, number>();
  const ranked = (cell: Cell, label: Label): [string, number][] => {
    const [terms, level = 0] = [hits.get(label)?.terms, levels.get(label)];
    if (!terms) return [];
    const circle = `${circleOf(cell, label)}\0${label.kind === "path" ? "" : cell.sources[0]?.file}\0${terms}`;
    // `K2 (tuned)` yields to a plain `K2` only in its own table.
    return [
      [circle, Math.min(2, level)],
      [`${circle}\0${label.kind === "path" ? "" : cell.sheet.id}`, level],
    ];
  };
  const all = homes.map((home) => ({
    home,
    ranks: [...labelsOf(home)].map((label) => ({ label, circles: ranked(home[0] as Cell, label) })),
  }));
  for (const [circle, level] of all.flatMap(({ ranks }) => ranks.flatMap(({ circles }) => circles)))
    best.set(circle, Math.max(level, best.get(circle) ?? 0));
  const beaten = new Set(
    all.flatMap(({ home, ranks }) => {
      const worse = new Set(
        ranks.flatMap(({ label, circles }) =>
          circles.some(([circle, level]) => level !== best.get(circle)) ? label : [],
        ),
      );
      return worse.size > 0 ? home.filter(({ labels }) => labels.some((label) => worse.has(label))) : [];
    }),
  );
  return cells.filter((cell) => !beaten.has(cell));
}
