// Finds the cells that a name stands for.
import { type Cell, FILE, type Label } from "../cell.ts";
import type { Phrase } from "../model.ts";
import { formatList } from "../quantity/format.ts";
import { groupBy } from "../quantity/grouping.ts";
import { nameKey, splitWords, stem } from "../quantity/words.ts";
import { BENCHMARK_NAME, PADDING, TASKS } from "../vocabulary/scope.ts";
import { spell, spellingOf } from "./atoms.ts";
import type { Doubt } from "./binding.ts";
import type { Catalog } from "./catalog.ts";
import {
  closestOnly,
  coverOf,
  depthOf,
  type Hit,
  labelsOf,
  leftOver,
  mostCovered,
  type Placement,
  place,
} from "./placement.ts";
import { readName, termsIn } from "./terms.ts";

/** The cells of a subject or a baseline, with the labels that name it. */
export interface Side {
  name: string;
  cells: Cell[];
  hits: Map<Label, Hit>;
  doubts: Doubt[];
}

export interface Search {
  catalog: Catalog;
  /** Of any cells, those that the claim may use, as cells of its metric. */
  reach(cells: readonly Cell[]): Cell[];
  /** The keys of all the claim's words. */
  said: ReadonlySet<string>;
  /** The other spellings that a mapping or an aligned table gives a name, itself among them. */
  spellingsOf(name: string): string[];
}

const VERSION = /^(?:v|\d+(?:\.\d+)+)$/;

/** The labels of a cell that name its side. */
export const namingLabels = ({ hits }: Pick<Side, "hits">, { labels }: Cell): Label[] =>
  labels.filter((label) => hits.get(label)?.terms);

/** Whether a word that these cells lack picks out their neighbours, as "async" does where `Fast (async)` has no such metric. */
function namesNeighbour(key: string, cells: Cell[], placement: Placement, { catalog }: Search): boolean {
  return cells
    .slice(0, 1)
    .some((cell) => namingLabels(placement, cell).some((label) => catalog.circle(cell, label).having.has(key)));
}

/** Where an axis has the whole name as a value, its other values are other names, whatever else a row mentions. */
function withoutSiblings(placement: Placement, cells: Cell[]): Cell[] {
  const { hits, wording } = placement;
  const found = cells[0] ? coverOf(placement, cells[0]) & wording.strong : 0;
  const isOwnRow = (label: Label): boolean => label.kind === "row" || label.kind === "condition";
  const isWhole = ([label, { terms, atoms }]: [Label, Hit]): boolean =>
    isOwnRow(label) && (terms & wording.strong) === found && atoms.size === spellingOf(label).atoms.length;
  const axes = new Set([...hits].filter(isWhole).map(([{ axis }]) => axis));
  const kept = cells.filter(({ labels }) => {
    const onAxes = labels.filter(({ axis }) => axes.has(axis));
    return onAxes.length === 0 || onAxes.some((label) => hits.has(label));
  });
  // A label that those other rows have as well is the title of an experiment.
  const own = new Set(kept);
  for (const label of labelsOf(cells.filter((cell) => !own.has(cell)))) if (isOwnRow(label)) hits.delete(label);
  return kept;
}

/** Words match by their stems, but names that differ in a letter are two names where both are measured: `vlm` and `vllm`. */
function literalOnly({ hits, wording }: Placement, cells: Cell[]): Cell[] {
  const [only, another] = wording.terms;
  if (!only || another) return cells;
  const spellings = new Map(
    [...hits].map(([label, { atoms }]) => [label, [...atoms].map((at) => spellingOf(label).atoms[at]?.text).join("")]),
  );
  const written = only.atoms.join("");
  const isOther = (label: Label): boolean => {
    const text = spellings.get(label) ?? written;
    return text !== written && stem(text) === stem(written);
  };
  const isLiteral = (label: Label): boolean => spellings.get(label) === written && label.kind !== "path";
  const literal = cells.filter(({ labels }) => labels.some(isLiteral) || !labels.some(isOther));
  return literal.length > 0 ? literal : cells;
}

/** `simd+parallel` is neither side of "Parallel is faster than SIMD", where each has a row of its own. */
function withoutBoth({ hits, wording }: Placement, cells: Cell[], otherName: string): Cell[] {
  const theirs = readName(otherName).terms.filter(
    ({ key, force }) => force === "strong" && !wording.terms.some((own) => own.key === key),
  );
  const hasBoth = (label: Label): boolean =>
    label.kind === "row" &&
    hits.has(label) &&
    theirs.length > 0 &&
    theirs.every(({ key }) => spellingOf(label).runs.has(key));
  const kept = cells.filter(({ labels }) => !labels.some(hasBoth));
  return kept.length > 0 ? kept : cells;
}

function match(name: string, search: Search, except: ReadonlySet<string>, otherName: string): Side | undefined {
  const wording = readName(name);
  const candidates = search
    .reach(search.catalog.mentioning(wording))
    .filter((cell) => except.size === 0 || !except.has(cellKey(cell)));
  const placement = place(wording, candidates, true);
  const cells = withoutSiblings(
    placement,
    closestOnly(
      placement,
      withoutBoth(placement, literalOnly(placement, mostCovered(placement, candidates)), otherName),
      search.said,
    ),
  );
  const [first] = cells;
  if (!first) return undefined;
  const lacking = termsIn(wording, wording.strong & ~coverOf(placement, first));
  const own = lacking.filter(({ key }) => !spell(otherName).runs.has(key));
  const numbered = own.some(({ atoms }) => atoms.some((atom) => /^\d+$/.test(atom)));
  if (numbered || own.some(({ key }) => namesNeighbour(key, cells, placement, search))) return undefined;
  const message = `no label of the rows for "${name}" has ${formatList(
    lacking.map(({ text }) => `"${text}"`),
    "or",
  )}`;
  return {
    name,
    cells,
    hits: placement.hits,
    // A word that both names have tells neither from the other.
    doubts: own.length > 0 ? [{ assumed: "part-of-name", message }] : [],
  };
}

/** Tells cells apart across the copies that a measure makes of them. */
export const cellKey = ({ sheet, labels }: Cell): string => `${sheet.id}\0${labels.map(({ id }) => id).join()}`;

/** A name's cells, under all its spellings. `except` has the keys of cells that are the other side's. */
export function findSide(
  { text }: Phrase,
  search: Search,
  except: ReadonlySet<string> = new Set(),
  otherName = "",
): Side | undefined {
  const spellings = search.spellingsOf(text);
  // A benchmark's name fuses its subject with its case: `BenchmarkFast_LargeFile`.
  const parts = BENCHMARK_NAME.test(text)
    ? splitWords(text)
        .filter((word) => !PADDING.has(stem(word)))
        .join(" ")
    : "";
  if (spellings.length < 2) {
    // Half the names of JavaScript's libraries are written with and without `.js`.
    const short = text.replace(/\.js$/i, "");
    const found = match(text, search, except, otherName);
    const whole = short !== text && found?.doubts.length ? (match(short, search, except, otherName) ?? found) : found;
    const split = whole || parts === "" ? undefined : match(parts, search, except, otherName);
    return whole ?? (split?.doubts.length === 0 ? split : undefined);
  }
  const said = new Set([...search.said, ...spellings.flatMap((name) => readName(name).runs.map(({ key }) => key))]);
  const sides = spellings
    .flatMap((name) => match(name, { ...search, said }, except, otherName) ?? [])
    .filter(({ doubts }) => doubts.length === 0);
  const all = [
    ...new Map(
      sides
        .flatMap(({ cells }) => cells)
        .map((cell) => [`${cellKey(cell)}\0${cell.metric}\0${cell.statistic}\0${cell.unit}\0${cell.value}`, cell]),
    ).values(),
  ];
  // The loader has already applied a mapping's names, and knows whose a label is that only starts with one.
  const keys = new Set(spellings.map(nameKey));
  const mapped = all.filter(({ subject }) => keys.has(nameKey(subject ?? "")));
  const cells = mapped.length > 0 ? mapped : all;
  return cells.length > 0
    ? { name: text, cells, hits: new Map(sides.flatMap(({ hits }) => [...hits])), doubts: [] }
    : undefined;
}

/** The atoms beside a name that no other name in the circle has: they are more of the name, and no case. */
function privateAtoms(side: Side, cell: Cell, label: Label, search: Search, other: Side | undefined): number[] {
  const { atoms } = spellingOf(label);
  const { having } = search.catalog.circle(cell, label);
  return leftOver(label, side.hits.get(label), search.said).filter((at) => {
    const key = stem(atoms[at]?.text ?? "");
    const elsewhere = having.get(key)?.some((one) => !side.hits.get(one)?.terms);
    return !elsewhere && !TASKS.has(key) && !search.catalog.labelsWith(key).some((one) => other?.hits.get(one)?.terms);
  });
}

interface Variant {
  /** The private atoms, as one text. */
  more: string;
  doubt?: Doubt;
}

/** Where the file of another name has the same row, the row is a case and the files are the subjects. */
function isCase(side: Side, cell: Cell, { catalog }: Search): boolean {
  const isNamedFile = ({ labels }: Cell): boolean =>
    labels.some((label) => label.axis === FILE && side.hits.has(label));
  return isNamedFile(cell) && catalog.near(cell).some((other) => other.subject === cell.subject && !isNamedFile(other));
}

function variantOf(side: Side, cell: Cell, search: Search, other: Side | undefined): Variant {
  const labels = namingLabels(side, cell);
  const parts = labels.map((label): Variant => {
    const { atoms } = spellingOf(label);
    const own = privateAtoms(side, cell, label, search, other).flatMap((at) => atoms[at] ?? []);
    const segments = new Set([...(side.hits.get(label)?.atoms ?? [])].map((at) => atoms[at]?.segment));
    // A command is named by its program, and the rest of it is arguments.
    const isCommand =
      side.hits.get(label)?.atoms.has(0) &&
      /^\S+(?: \S+)? [-/.]/.test(String(label.value)) &&
      nameKey(String(label.value).split(" ")[0] ?? "") === nameKey(side.name);
    const fused =
      !isCommand &&
      label.kind !== "column" &&
      own.some(({ segment, text }) => segments.has(segment) && !VERSION.test(text));
    const doubt: Doubt = {
      assumed: "part-of-name",
      message: `"${side.name}" is only a part of the name "${label.value}"`,
    };
    return { more: label.kind === "column" ? "" : own.map(({ text }) => text).join(" "), ...(fused && { doubt }) };
  });
  const shown = nameKey(cell.subject ?? "");
  const titled =
    shown !== "" &&
    labels.length > 0 &&
    labels.every((label) => depthOf(label) > 0 && !nameKey(String(label.value)).includes(shown)) &&
    !isCase(side, cell, search) &&
    !other?.cells.some(({ subject, sheet }) => subject === cell.subject && sheet.id !== cell.sheet.id);
  const named = search.spellingsOf(side.name).some((name) => nameKey(name) === shown);
  const title: Doubt = {
    assumed: "part-of-name",
    message: `"${side.name}" names the file or section, and its rows name ${cell.subject}`,
  };
  return {
    more: parts
      .map(({ more }) => more)
      .join(" ")
      .trim(),
    doubt: parts.find(({ doubt }) => doubt)?.doubt ?? (titled && !named ? title : undefined),
  };
}

/** Splits a side where its name fits several: `Fast (sync)` and `Fast (async)`. A sheet's plain name outranks them. */
export function variantsOf(side: Side, search: Search, other?: Side): Side[] {
  const known = new Map<string, Variant>();
  const variants = new Map(
    side.cells.map((cell) => {
      const key = `${cell.sheet.id}\0${cell.subject}\0${namingLabels(side, cell)
        .map(({ id }) => id)
        .join()}`;
      const variant = known.get(key) ?? variantOf(side, cell, search, other);
      known.set(key, variant);
      return [cell, variant];
    }),
  );
  const isPlain = (cell: Cell): boolean => variants.get(cell)?.more === "" && !variants.get(cell)?.doubt;
  const plainSheets = new Set(side.cells.filter(isPlain).map(({ sheet }) => sheet.id));
  const kept = side.cells.filter((cell) => isPlain(cell) || !plainSheets.has(cell.sheet.id));
  // A remark that is a sheet's only entry for the name is that name.
  const remarks = new Map(
    [...groupBy(kept, ({ sheet }) => sheet.id)].map(([id, cells]) => [
      id,
      new Set(cells.map((cell) => variants.get(cell)?.more)),
    ]),
  );
  const keyOf = (cell: Cell): string => {
    const { more = "", doubt } = variants.get(cell) ?? {};
    return doubt ? more || "as a title" : remarks.get(cell.sheet.id)?.size === 1 ? "" : more;
  };
  return [...groupBy(kept, keyOf)].map(([more, cells]) => {
    const doubt = cells[0] && variants.get(cells[0])?.doubt;
    return {
      ...side,
      name: more === "" ? side.name : `${side.name} (${more})`,
      cells,
      doubts: doubt ? [...side.doubts, doubt] : side.doubts,
    };
  });
}
