import type { Authority, Label, Sheet } from "../../cell.ts";
import type { Conditions } from "../../model.ts";
import type { Figure, ResultFile, Run } from "../reader.ts";

/** A run on its way to becoming measurements. Its records are its own to change. */
export interface Draft extends Run {
  conditions: Conditions;
  annotations: Conditions;
  labels: Conditions;
  declared: string[];
  figures: (Figure & { column?: Label })[];
  /** All that the file says of it, whatever roles the default view gives its labels. */
  kept?: { sheet: Sheet; labels: readonly Label[] };
}

/** The runs of one table of one file. */
export interface Batch {
  /** The path below the evidence folder and the table's `#name`, with a placeholder for each part that has been understood. */
  pattern: string;
  /** The word of its path that names a state of the code. */
  revision?: string;
  authority: Authority;
  loose?: Sheet["loose"];
  text?: Sheet["text"];
  mapping: ResultFile["mapping"];
  runs: Draft[];
  guess(message: string): void;
}

export const seriesOf = ({ pattern, mapping }: Batch): string => mapping.series ?? pattern;
