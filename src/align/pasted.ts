// A table that no file bears on may sum up a tool's output that is pasted into the same document.
import type { Cell } from "../cell.ts";
import type { Checker } from "../check/checker.ts";
import { isAmong, type Lines } from "../lines.ts";
import type { Statement } from "../model.ts";
import { picksCells } from "../query.ts";
import { align } from "./alignment.ts";
import { asCopy } from "./bound.ts";
import type { Checked, CheckedTable } from "./checked.ts";
import { sourceOf } from "./source.ts";

/** The cells that agree with the output. The others are not accused: the document may as well have pasted an older run. */
export function copiedFromOutput(table: CheckedTable, output: readonly Lines[], own: Checker): [Statement, Checked][] {
  const isOpen = table.sources.size === 0 && !table.isDisputed && !picksCells(table.grid.entries[0]?.claim.query);
  if (!isOpen || output.length === 0 || isAmong(table.lines[0], output)) return [];
  const isPasted = ({ ownLine }: Cell): boolean => isAmong(ownLine, output);
  return [...align(table.grid, sourceOf(own.catalog), isPasted).agreed].flatMap(
    ([entry, match]): [Statement, Checked][] => {
      const { claim, binding } = asCopy(entry, match, own.catalog);
      return entry.relative
        ? []
        : [[entry.statement, { claim, binding, judgement: own.checkBound(claim, [binding], "aligned") }]];
    },
  );
}
