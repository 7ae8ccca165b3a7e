// The data that a sentence is tried against, the nearest first.

import type { Cell } from "../cell.ts";
import type { Checker } from "../check/checker.ts";
import type { Claim, Judgement, Statement } from "../model.ts";
import type { CheckedTable } from "./checked.ts";
import { isDisputed, isInSection, undecided } from "./checked.ts";
import type { Names } from "./quotation/objections.ts";
import type { Quoter } from "./quotation/quoter.ts";
export interface Surroundings extends Names {
  /** Over the result files. */
  files: Checker;
  /** Over the document's own tables and pasted output. */
  own: Checker;
  tables: readonly CheckedTable[];
  quoter: Quoter;
}

export interface Pool {
  checker: Checker;
  admits(cell: Cell): boolean;
}

export const subjectsOf = ({ catalog }: Checker): ReadonlySet<string | null> =>
  catalog.once("all subjects", () => new Set(catalog.cells.map(({ subject }) => subject)));

export const isDecided = ({ verdict }: Judgement): boolean => verdict !== "no-evidence" && verdict !== "unclear";

export const besideOf = (statement: Statement, own: Checker): Pool => ({
  checker: own,
  admits: ({ ownLine }) => isInSection(statement, ownLine),
});

/** Where to look for a claim's cells, the surest place first. */
export function poolsFor(statement: Statement, { files, own, tables }: Surroundings): Pool[] {
  const series = new Set(
    tables
      .filter(({ lines }) => isInSection(statement, lines[0]))
      .flatMap(({ sources }) => [...sources.values()].map((cell) => cell.series)),
  );
  const sources: Pool = { checker: files, admits: (cell) => series.has(cell.series) };
  const allFiles: Pool = { checker: files, admits: () => true };
  const allOwn: Pool = { checker: own, admits: (cell) => !isDisputed(cell, tables) };
  const beside: Pool = { checker: own, admits: (cell) => allOwn.admits(cell) && isInSection(statement, cell.ownLine) };
  // A table that aligns stands for its source. One that does not is outranked by any file.
  const pools = series.size > 0 ? [sources, beside, allFiles, allOwn] : [allFiles, beside, allOwn];
  // "Done in under 100 ms" names nothing that would pick one of several tables.
  const { kind, figure, subject, metric } = statement.claim ?? {};
  const isVague = kind === "value" && figure?.hedge.startsWith("at-") && !subject?.span && metric?.family === null;
  return isVague && tables.length > 1 ? [allFiles] : pools;
}

export function byWords(claim: Claim, pools: readonly Pool[], { files, aliases }: Surroundings): Judgement {
  const tried = new Map<Pool, Judgement>();
  for (const pool of pools.filter(({ checker }) => checker === files || checker.catalog.cells.length > 0)) {
    const judgement = pool.checker.check(claim, {
      admits: pool.admits,
      aliases: pool.checker === files ? aliases : {},
    });
    const tables = new Set(judgement.comparisons.flatMap(({ counted, subject }) => (counted ? subject.series : [])));
    if (judgement.verdict === "partial" && judgement.basis === "document" && tables.size > 1)
      return undecided(judgement, "The document's own tables disagree on it");
    if (isDecided(judgement)) return judgement;
    tried.set(pool, judgement);
  }
  // The miss that came nearest has a query to offer.
  const misses = [...tried.values()];
  const ofFiles = [...tried].findLast(([{ checker }]) => checker === files)?.[1] ?? files.check(claim);
  return misses.find(({ verdict }) => verdict === "unclear") ?? misses.find(({ query }) => query) ?? ofFiles;
}
