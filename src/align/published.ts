// A column of ratios may follow from its own table, and still not be what the files publish for those rows.

import type { Catalog } from "../bind/catalog.ts";
import { readName } from "../bind/terms.ts";
import type { Cell } from "../cell.ts";
import { areRelated } from "../check/against.ts";
import { passes } from "../check/verdict.ts";
import type { Statement } from "../model.ts";
import { type Checked, isData, undecided } from "./checked.ts";
import type { Entry, Grid } from "./grid.ts";
import { isRelative } from "./quotation/origins.ts";
import { gives } from "./value-index.ts";

/** The ratios of a like size that data files have under the name of a figure's row. */
function publishedFor({ rowWords, figure }: Entry, catalog: Catalog): Cell[] {
  const name = readName(rowWords.split(" ")[0] ?? "");
  return name.strong === 0
    ? []
    : catalog
        .mentioning(name)
        .filter((cell) => isData(cell) && isRelative(cell) && areRelated(cell.value, figure.value));
}

/** Leaves a ratio undecided that only its own table bears out, where a file has other ratios for half of its column. */
export function withholdOwnRatios(grid: Grid, checked: Map<Statement, Checked>, catalog: Catalog): void {
  for (const column of grid.columns) {
    const line = column.filter(({ figure }) => figure.unit?.base === "x" && figure.value !== 1);
    const others = line.flatMap((entry) => {
      const one = checked.get(entry.statement);
      const isOwn = one?.judgement.basis === "document" && passes(one.judgement.verdict);
      const cells = isOwn ? publishedFor(entry, catalog) : [];
      const isGiven = cells.some((cell) => gives(entry.figure, { cell, factor: 1 }));
      return one && cells[0] && !isGiven ? { entry, one, file: cells[0].sources[0]?.file } : [];
    });
    if (others.length < Math.max(2, line.length / 2)) continue;
    for (const { entry, one, file } of others) {
      const message = `${file} has another ratio for this row, so the table may be of another run`;
      const judgement = undecided(one.judgement, message, "If it is of an earlier run, --history may find it.");
      checked.set(entry.statement, { claim: one.claim, judgement });
    }
  }
}
