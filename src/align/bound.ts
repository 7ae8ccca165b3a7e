// Hands cells that were found by their figures to the checker, as the binder does those found by words.

import type { Binding, Doubt } from "../bind/binding.ts";
import type { Catalog } from "../bind/catalog.ts";
import { labelOn } from "../bind/conditions.ts";
import { scaled } from "../bind/derive.ts";
import { filesOf } from "../bind/describe.ts";
import { type Cell, FILE } from "../cell.ts";
import type { Claim } from "../model.ts";
import { ROUNDED_TWICE } from "../quantity/digits.ts";
import { groupBy } from "../quantity/grouping.ts";
import { parseUnit, type Unit } from "../quantity/units.ts";
import type { Query, Selector } from "../query.ts";
import { familyOf } from "../vocabulary/results.ts";
import type { Entry } from "./grid.ts";
import type { Match } from "./value-index.ts";

export interface Bound {
  /** The claim as the figures showed it to be meant. */
  claim: Claim;
  binding: Binding;
}

const UNITS = [
  "ns",
  "µs",
  "ms",
  "s",
  "B",
  "KB",
  "MB",
  "GB",
  "KiB",
  "MiB",
  "GiB",
  "B/s",
  "KB/s",
  "MB/s",
  "GB/s",
  "KiB/s",
  "MiB/s",
  "GiB/s",
];

/** The unit that a bare figure must be in, to be this cell's. */
function unitFor({ cell, factor }: Match): Unit | undefined {
  const names = [...UNITS, cell.writtenUnit?.name ?? "", cell.unit, `thousand ${cell.unit}`, `million ${cell.unit}`];
  return names.map(parseUnit).find((unit) => unit?.base === cell.unit && Math.abs(unit.scale * factor - 1) < 1e-9);
}

/** A cell in the terms of the figure that was copied from it, and the unit that the figure then has. */
export function inTermsOf({ figure }: Pick<Entry, "figure">, match: Match): { cell: Cell; unit: Unit | null } {
  const { cell, factor } = match;
  const unit = figure.unit ?? (cell.unit === "" ? undefined : unitFor(match));
  if (unit && cell.unit !== "") return { cell, unit };
  return { cell: scaled(cell, factor, unit ?? null), unit: unit ?? null };
}

/** The labels that set a cell apart from the others of its file and its column. */
export function selectorFor(cell: Cell, catalog: Catalog): Selector {
  const file = cell.sources[0]?.file;
  const alike = catalog
    .inSeries(cell)
    .filter((other) => other.metric === cell.metric && other.sources[0]?.file === file);
  let others = alike.filter(({ labels }) => labels !== cell.labels);
  const selector: Selector = {};
  for (const { axis, value } of cell.labels.toSorted(
    (a, b) => Number(a.kind === "column") - Number(b.kind === "column"),
  )) {
    const left = others.filter((other) => labelOn(other, axis)?.value === value);
    if (left.length < others.length) selector[axis] = value;
    others = left;
  }
  return Object.keys(selector).length > 0 ? selector : { [FILE]: labelOn(cell, FILE)?.value ?? "" };
}

export function queryFor(subject: Cell, baseline: Cell | undefined, catalog: Catalog): Query {
  if (subject.derived?.formula === "mean") {
    const theirs = baseline?.derived?.operands;
    const cases = subject.derived.operands.map((one, i): Found => [one as Cell, (theirs?.[i] as Cell) ?? baseline]);
    return { ...queryForAll(cases, catalog), over: "mean" };
  }
  const field = subject.derived ? undefined : subject.sources[0]?.field?.replace(/^\/(?:.*\/)?/, "");
  const isShared = baseline === undefined || baseline.sources[0]?.field?.endsWith(field ?? "");
  return {
    from: filesOf(baseline ? [subject, baseline] : [subject]),
    value: field && isShared && !(familyOf(subject.metric) && /^(?:\d+|value)$/.test(field)) ? field : subject.metric,
    subject: selectorFor(subject, catalog),
    ...(baseline && { baseline: selectorFor(baseline, catalog) }),
    ...(subject.statistic && { statistic: subject.statistic }),
  };
}

/** A subject's cell, with its baseline's where it is compared. */
export type Found = readonly [subject: Cell, baseline?: Cell | undefined];

/** One query for several rows: each label that they differ in becomes a list. */
export function queryForAll(rows: readonly Found[], catalog: Catalog): Query {
  const queries = rows.map(([cell, baseline]) => queryFor(cell, baseline, catalog));
  const merged = (side: "subject" | "baseline"): Selector | undefined => {
    const entries = queries.flatMap((query) => (typeof query[side] === "object" ? Object.entries(query[side]) : []));
    const lists = [...groupBy(entries, ([axis]) => axis)].map(([axis, all]) => [
      axis,
      [...new Set(all.flatMap(([, value]) => value))],
    ]);
    return lists.length > 0 ? Object.fromEntries(lists) : undefined;
  };
  if (queries.length === 1) return queries[0] ?? {};
  const baseline = merged("baseline");
  return {
    ...queries[0],
    from: [...new Set(queries.flatMap(({ from }) => from ?? []))],
    subject: merged("subject"),
    ...(baseline && { baseline }),
  };
}

export const bindingOf = (cell: Cell, query: () => Query): Binding => bindingOfAll([[cell]], query);

export function bindingOfAll(rows: readonly Found[], query: () => Query): Binding {
  const row = (cell: Cell) => ({ at: cell, loaded: cell });
  const pairs = rows.map(([subject, baseline]) => ({
    subject: row(subject),
    baseline: baseline ? row(baseline) : null,
    silent: [],
  }));
  const cells = rows.flat().filter((cell) => cell !== undefined);
  const doubts = cells.flatMap(({ guessed, sheet, sources }): Doubt | [] => {
    if (guessed !== undefined) return { assumed: "guessed-figure", message: guessed };
    const isAside = sheet.authority === "notes" || sheet.authority === "past";
    return isAside ? { assumed: "design-notes", message: `${sources[0]?.file} is not a page of today's results` } : [];
  });
  return { sides: "", metric: cells[0]?.metric ?? "", pairs, unpaired: [], doubts, query };
}

/** A figure of a table as a copy of one cell. */
export function asCopy(entry: Pick<Entry, "claim" | "figure" | "sign">, match: Match, catalog: Catalog): Bound {
  const { cell: found, unit } = inTermsOf(entry, match);
  // A figure is read without its sign.
  const cell = found.value < 0 && entry.sign !== "+" ? { ...found, value: -found.value, samples: undefined } : found;
  const gap = Math.abs(cell.value / (unit?.scale ?? 1) - entry.figure.value) / entry.figure.tolerance;
  const isRoundedTwice = gap > 1 && gap <= ROUNDED_TWICE;
  const claim: Claim = {
    ...entry.claim,
    kind: "value",
    direction: null,
    baseline: null,
    metric: { family: familyOf(cell.metric) ? cell.metric : null, statistic: cell.statistic, words: [] },
    // A bound that is copied from a rounded figure may equal it.
    figure: {
      ...entry.figure,
      unit,
      exclusive: false,
      tolerance: entry.figure.tolerance * (isRoundedTwice ? ROUNDED_TWICE : 1),
    },
  };
  const inferred =
    match.cell.unit === "" &&
    unit &&
    UNITS.map(parseUnit).find((one) => one?.base === unit.base && one.scale === match.factor);
  const query = (): Query => ({
    ...queryFor(match.cell, undefined, catalog),
    ...(inferred && { unit: inferred.name }),
  });
  return { claim, binding: bindingOf(cell, query) };
}
