// A cell's place in its source as a set of features, so that places can be compared whatever the format.

import { spell, spellingOf } from "../bind/atoms.ts";
import { readPhrase } from "../bind/terms.ts";
import type { Cell } from "../cell.ts";
import { remembered } from "../quantity/remember.ts";
import { stem } from "../quantity/words.ts";

/** Each is an axis and one atom of its label. */
export type Features = ReadonlySet<string>;

const SEPARATOR = "\0";
const known = new WeakMap<Cell, Features>();

export function featuresOf(cell: Cell): Features {
  const features =
    known.get(cell) ??
    new Set([
      ...cell.labels.flatMap((label) =>
        label.kind === "note" ? [] : spellingOf(label).atoms.map(({ text }) => label.axis + SEPARATOR + stem(text)),
      ),
      `#measure${SEPARATOR}${measureOf(cell)}`,
      `#statistic${SEPARATOR}${cell.statistic}`,
      `#table${SEPARATOR}${/\(\d+\)$/.exec(cell.sheet.id)?.[0] ?? ""}`,
    ]);
  known.set(cell, features);
  return features;
}

/** A metric of a file's own naming is in the column's label, where its parts can be compared. */
const measureOf = ({ metric, unit, labels }: Cell): string =>
  labels.some(({ kind, value }) => kind === "column" && String(value).startsWith(metric)) ? unit : `${metric} ${unit}`;

export const axisOf = (feature: string): string => feature.slice(0, feature.indexOf(SEPARATOR));

/** The features that only one of two places has. */
export const differences = (a: Features, b: Features): string[] => [
  ...[...a].filter((feature) => !b.has(feature)),
  ...[...b].filter((feature) => !a.has(feature)),
];

/** How many of them there are. */
export function distance(a: Features, b: Features): number {
  let shared = 0;
  for (const feature of a) if (b.has(feature)) shared++;
  return a.size + b.size - 2 * shared;
}

export const common = (places: readonly Features[]): Set<string> =>
  new Set([...(places[0] ?? [])].filter((feature) => places.every((place) => place.has(feature))));

/** The fourth corner of a rectangle: what its row has of its own, what its column has, and what both share. */
export const fourthCorner = (inRow: Features, inColumn: Features, opposite: Features): Features =>
  new Set(
    [...inRow, ...inColumn].filter(
      (feature) => !opposite.has(feature) || (inRow.has(feature) && inColumn.has(feature)),
    ),
  );

const wordOf = (feature: string): string => feature.slice(feature.indexOf(SEPARATOR) + 1);

const keysOf = remembered(
  (text): ReadonlySet<string> =>
    new Set([...spell(text).runs.keys(), ...readPhrase(text).terms.flatMap(({ others }) => others)]),
);

/** Whether a text has a feature's word. "Off" has that of whatever is turned off. */
export const isSpelt = (feature: string, text: string): boolean =>
  keysOf(text).has(wordOf(feature)) ||
  (wordOf(feature).startsWith("non") && /^(?:off|no|false|disabled|none)\b/i.test(text));

/** How many of the features that set a cell apart from `shared` a text has. */
export function wordsInCommon(text: string, cell: Cell, shared: Features): number {
  const words = new Set<string>();
  for (const feature of featuresOf(cell))
    if (!shared.has(feature) && isSpelt(feature, text)) words.add(wordOf(feature));
  return words.size;
}
