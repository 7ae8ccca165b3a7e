import type { Measurement } from "./model.ts";

/**
 * Where a label stands, from the figure outwards. A `condition` is known to be something that was set for the run;
 * a `note` describes it, and is never paired on.
 */
export type LabelKind = "column" | "row" | "condition" | "heading" | "path" | "note";

/** One thing that a file says about a figure. Equal labels of one body of evidence are one object. */
export interface Label {
  id: number;
  /** The header or key that it stands under. Columns, headings and the parts of a path have axes of their own. */
  axis: string;
  value: string | number;
  kind: LabelKind;
}

export const COLUMN = "column";
export const FILE = "file";
export const INTRODUCTION = "introduction";
/** The axis of a heading, a folder or a paragraph before a table, counted from 0. */
export const nested = (axis: "heading" | "folder" | typeof INTRODUCTION, depth: number): string =>
  depth === 0 ? axis : `${axis} ${depth + 1}`;

/**
 * How much a source counts for. Tool output and data files outrank a results `page`, which outranks the audited
 * `document` itself. `notes` are pages that are not about results: they may bear a figure out, and contradict none.
 * Nor does a changelog or a translation, which tells of the `past`.
 */
export type Authority = "data" | "page" | "notes" | "past" | "document";

/** One table, or the same table in files whose paths differ only in a load, a date or a trial. */
export interface Sheet {
  /** The path, with a placeholder for each of those, and the table's `#name`. */
  id: string;
  authority: Authority;
  /** The series that a mapping puts it in. Its path then sets it apart from nothing. */
  series?: string;
  /** Where a result stands that could not be read. */
  unread?: { file: string; line: number };
  /** The figures that its file has in text which was not read as results. */
  loose?: ReadonlySet<number> | undefined;
  /** The start of its file, where that is a page or a log, which may describe the set-up of its results. */
  text?: string | undefined;
}

const RANKS: Record<Authority, number> = { data: 0, page: 1, notes: 2, past: 2, document: 3 };

/** Lower is better. */
export const rankOf = ({ authority }: Pick<Sheet, "authority">): number => RANKS[authority];

/** A figure with all its labels. Its `subject` and `conditions` are only the default view: a claim may bind otherwise. */
export interface Cell extends Measurement {
  labels: readonly Label[];
  sheet: Sheet;
  /** The run timed out, crashed or gave a wrong answer, so its value is no result. */
  lost?: boolean;
  /** For a figure of the audited document: its line there, also where its source has taken its place. */
  ownLine?: number;
  /** For a figure of the document that was found in a file: the sheet that has it there. */
  copiedFrom?: Sheet;
}

/** Makes equal labels one object, so that they can be compared and indexed by identity. */
export function createLabeller(): (kind: LabelKind, axis: string, value: string | number) => Label {
  const known = new Map<string, Label>();
  return (kind, axis, value) => {
    const key = `${kind}\0${axis}\0${value}`;
    const label = known.get(key) ?? { id: known.size, kind, axis, value };
    known.set(key, label);
    return label;
  };
}

export type Labeller = ReturnType<typeof createLabeller>;

/** One cell less another, as `metric`. */
export function subtract(subject: Cell, control: Cell, metric: string): Cell {
  const { samples, stddev, ...rest } = subject;
  // What is taken off is common to all trials, so their scatter carries over as it is.
  const shifted = samples?.kind === "repeats" && {
    ...samples,
    values: Array.from(samples.values, (value) => value - control.value),
  };
  return {
    ...rest,
    ...(shifted && { samples: shifted }),
    metric,
    value: subject.value - control.value,
    precision: subject.precision + control.precision,
    declared: [...new Set([...subject.declared, ...control.declared])],
    derived: { formula: "difference", operands: [subject, control] },
    sources: [...subject.sources, ...control.sources],
  };
}
