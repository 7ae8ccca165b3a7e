import { COLUMN, FILE, INTRODUCTION, type Label, type Labeller, nested, type Sheet } from "../../cell.ts";
import { familyOf } from "../../vocabulary/results.ts";
import { VARIABLE } from "../meaning/field.ts";
import type { Figure } from "../reader.ts";
import type { Batch, Draft } from "./batch.ts";

export function pathLabels(pattern: string, label: Labeller): Label[] {
  const [name = "", ...folders] = (pattern.split("#")[0] ?? "").split("/").toReversed();
  return [
    label("path", FILE, name.replace(/\.[a-z]\w{0,7}$/i, "")),
    ...folders.map((folder, depth) => label("path", nested("folder", depth), folder)),
  ];
}

/** The words of a figure's header that are not its metric, or all of them for a metric of its own. */
export function columnLabel(
  { metric, qualifiers = [] }: Pick<Figure, "metric" | "qualifiers">,
  label: Labeller,
): Label | undefined {
  const words = [...(familyOf(metric) || metric === "value" ? [] : [metric]), ...qualifiers].join(" ");
  return words === "" ? undefined : label("column", COLUMN, words);
}

export function runLabels(
  { subject, conditions, labels, annotations, introduction = [] }: Draft,
  label: Labeller,
): Label[] {
  const { section, ...notes } = annotations;
  const headings = section === undefined ? [] : String(section).split(" / ").toReversed();
  return [
    ...(subject === undefined ? [] : [label("row", "subject", subject)]),
    ...Object.entries(conditions).map(([axis, value]) => label("condition", axis, value)),
    ...Object.entries(labels)
      .filter(([axis]) => !axis.startsWith(VARIABLE))
      .map(([axis, value]) => label("row", axis === COLUMN ? "header" : axis, value)),
    ...headings.map((heading, depth) => label("heading", nested("heading", depth), heading)),
    ...Object.entries(notes).map(([axis, value]) => label("note", axis, value)),
    ...introduction.map((text, i) => label("note", nested(INTRODUCTION, i), text)),
  ];
}

/** Records everything that the file says about each figure, before any of it is given a role. */
export function keepLabels(batch: Batch, label: Labeller): void {
  const unread = batch.runs.find((run) => run.unread)?.unread;
  const { pattern: id, authority, mapping, loose, text } = batch;
  const sheet: Sheet = { id, authority, series: mapping.series, unread, loose, text };
  const path = pathLabels(batch.pattern, label);
  for (const run of batch.runs) {
    run.kept = { sheet, labels: [...runLabels(run, label), ...path] };
    run.figures = run.figures.map((figure) => ({ ...figure, column: columnLabel(figure, label) }));
  }
}

/** Adds the numbers that turned out to be what was varied or set, and the conditions that a mapping gives one subject. */
export function keepSettings(run: Draft, label: Labeller): void {
  if (!run.kept) return;
  const known = new Set(run.kept.labels.map(({ axis }) => axis));
  const added = (["conditions", "annotations"] as const).flatMap((role) =>
    Object.entries(run[role])
      .filter(([axis, value]) => !known.has(axis) && (typeof value === "number" || run.declared.includes(axis)))
      .map(([axis, value]) => label(role === "conditions" ? "condition" : "note", axis, value)),
  );
  if (added.length > 0) run.kept = { ...run.kept, labels: [...run.kept.labels, ...added] };
}
