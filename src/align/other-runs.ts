// Signs that a sentence is about other results than those that its words fit.

import type { Cell } from "../cell.ts";
import type { Claim, Judgement, Statement } from "../model.ts";
import type { CheckedTable } from "./checked.ts";
import type { Surroundings } from "./pools.ts";
import { quote } from "./quotation/quote.ts";
/** Whether a claim goes with a table that no file bears out: the one in its section, or one that gives its figure. */
export function isOfAnotherRun(
  { section: [first, last] = [0, 0] }: Statement,
  claim: Claim,
  { tables, own, ...names }: Surroundings,
): boolean {
  const isSourced = ({ checked }: CheckedTable): boolean =>
    [...checked.values()].some(({ judgement }) => judgement.grounds !== null && judgement.basis === "files");
  const results = tables.filter(({ grid }) => grid.entries.some(({ statement }) => !statement.tentative));
  const here = results.filter(({ lines }) => lines[0] >= first && lines[0] <= last);
  if (here.length > 0 && !here.some(isSourced)) return true;
  const strays = results.filter((table) => table.isDisputed || !isSourced(table));
  const admits = ({ ownLine = 0 }: Cell): boolean =>
    strays.some(({ lines }) => ownLine >= lines[0] && ownLine <= lines[1]);
  return (
    strays.length > 0 &&
    (own.check(claim, { admits }).reproducible ||
      Boolean(
        quote(claim, { checker: own, names, around: "", nearness: (cell) => Number(admits(cell)), neighbours: [] })
          .checked,
      ))
  );
}

/** The conditions that a sentence takes from the text above it are a guess. */
export function otherRow(
  statement: Statement,
  claim: Claim,
  { verdict, basis }: Judgement,
  { quoter }: Surroundings,
): string | undefined {
  const own = claim.scope.filter((one) => one.span !== undefined || one.kind === "words" || one.kind === "file");
  const isInherited = verdict === "not-reproduced" && own.length < claim.scope.length;
  return isInherited && quoter.quote(statement, { ...claim, scope: own })?.judgement.basis === basis
    ? "Another row gives the figure, under other conditions than the text above it was taken to state"
    : undefined;
}
