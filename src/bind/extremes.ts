// "On the largest input" and "at high concurrency" name an end of an axis, and no label of it.

import type { Cell, Label } from "../cell.ts";
import { groupBy } from "../quantity/grouping.ts";
import { ENDS, LOAD, SIZES } from "../vocabulary/scope.ts";
import { spell } from "./atoms.ts";
import { numberOf } from "./conditions.ts";
import { labelsOf } from "./placement.ts";
import type { Term } from "./terms.ts";
import { isExact } from "./terms.ts";

export interface End {
  axis: string;
  /** From the end inwards. */
  values: Label["value"][];
  /** "High" may take in more than the last value, as "highest" does not. */
  isVague: boolean;
}

const IS_LOAD = /^(?:load|concurrenc|contention|traffic)/;

/** A label's place on its axis: a number, with or without what it counts, or a word for a size. */
function rankOf({ value }: Label): number {
  const size = SIZES.indexOf(String(value).toLowerCase());
  return size >= 0
    ? size
    : numberOf(typeof value === "number" ? value : value.replace(/(?<=[\dkKM]) \p{Ll}{4,}$/u, ""));
}

/** The axes along which these cells vary in order. */
function orderedAxes(cells: readonly Cell[]): Map<string, Label[]> {
  const labels = [...labelsOf(cells)].filter(({ kind }) => kind === "row" || kind === "condition");
  const axes = [...groupBy(labels, ({ axis }) => axis)];
  return new Map(axes.filter(([, all]) => all.length > 1 && all.every((label) => Number.isFinite(rankOf(label)))));
}

/** The end that a phrase of one such word and its noun names, where only one axis can be meant. */
export function endNamed(terms: readonly Term[], cells: readonly Cell[]): End | undefined {
  const [word, ...nouns] = terms.filter(({ force }) => force !== "filler");
  const end = ENDS.get(word?.text.toLowerCase() ?? "");
  if (!end || nouns.length === 0 || nouns.some(isExact)) return undefined;
  const isLoad = nouns.some(({ key }) => IS_LOAD.test(key));
  const axes = [...orderedAxes(cells)].filter(([axis]) => LOAD.includes(axis) === isLoad);
  const named = axes.filter(([axis]) => nouns.some(({ key }) => spell(axis).runs.has(key)));
  const isGeneral = isLoad || nouns.every(({ force }) => force === "weak");
  const [only, another] = named.length > 0 ? named : isGeneral ? axes : [];
  const values = only?.[1].toSorted((a, b) => end.sign * (rankOf(b) - rankOf(a))).map(({ value }) => value);
  return only && values && !another ? { axis: only[0], values, isVague: end.isVague } : undefined;
}
