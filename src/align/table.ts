import type { Cell } from "../cell.ts";
import type { Checker } from "../check/checker.ts";
import { accuses } from "../check/verdict.ts";
import type { Judgement, Statement } from "../model.ts";
import { nameKey } from "../quantity/words.ts";
import type { Query } from "../query.ts";
import { asCopy, type Bound, bindingOfAll, inTermsOf, queryForAll } from "./bound.ts";
import { type Checked, type CheckedTable, cellsOf } from "./checked.ts";
import { alignMeans, alignTable } from "./copies.ts";
import { asWorkedOut, averagesOf, summaryOf } from "./formulas/averages.ts";
import { differencesOf } from "./formulas/differences.ts";
import { ratesOf } from "./formulas/rates.ts";
import { recompute } from "./formulas/recompute.ts";
import { type Entry, Grid } from "./grid.ts";
import { withholdCells } from "./meanings/cell.ts";
import { checkNormalised } from "./normalised.ts";
import { ownCell } from "./own-cell.ts";
import { alignPinned } from "./pinned.ts";
import { withholdOwnRatios } from "./published.ts";
import { addByWords } from "./worded.ts";

/** A table of ratios alone takes the values of the table before it, where the two have the same rows. */
function withValuesOf(previous: CheckedTable | undefined, grid: Grid): { grid: Grid; borrowed: Map<Entry, Cell> } {
  const nameOf = ({ rowWords }: Entry): string => nameKey(rowWords.split(" ")[0] ?? "");
  const values = previous?.grid.entries.filter(({ relative }) => !relative) ?? [];
  const names = new Map(values.map((entry) => [entry.row, nameOf(entry)]));
  const borrowed = new Map<Entry, Cell>();
  const isWider = grid.columns.length > new Set(values.map(({ column }) => column)).size;
  if (
    isWider ||
    previous?.isDisputed ||
    !grid.entries.every((entry) => entry.relative && names.get(entry.row) === nameOf(entry))
  )
    return { grid, borrowed };
  const moved = values.map((entry) => {
    const [beside, source] = [{ ...entry, column: -2 - entry.column }, previous?.sources.get(entry)];
    if (source) borrowed.set(beside, source);
    return beside;
  });
  return { grid: new Grid([...moved, ...grid.entries]), borrowed };
}

/** `previous` is the table before it, whose figures its ratios may be of. */
export function checkTable(statements: readonly Statement[], checker: Checker, previous?: CheckedTable): CheckedTable {
  const grid = Grid.of(statements);
  const alignment = alignPinned(grid, checker) ?? alignTable(grid, checker);
  const { agreed, contradicted, outranked = [] } = alignment;
  const copies = [...agreed, ...contradicted, ...alignMeans(grid, agreed, checker)];
  const sources = new Map(copies.map(([entry, match]) => [entry, inTermsOf(entry, match).cell]));
  const checked = new Map<Statement, Checked>();
  const add = ({ statement }: Entry, { claim, binding }: Bound): void => {
    checked.set(statement, { claim, binding, judgement: checker.checkBound(claim, [binding], "aligned") });
  };
  for (const [entry, match] of copies) add(entry, asCopy(entry, match, checker.catalog));
  if (copies.length === 0) for (const [statement, one] of checkNormalised(grid, checker)) checked.set(statement, one);
  addByWords(
    statements.filter(({ cell }) => !cell?.relative),
    checked,
    checker,
  );

  withholdCells(checked, checker.catalog);

  let disputed: Judgement | undefined;
  for (const entry of grid.entries.filter((one) => !sources.has(one))) {
    const judgement = checked.get(entry.statement)?.judgement;
    const [cell, another] = judgement ? cellsOf(judgement) : [];
    if (cell && !another && judgement?.grounds && cell.unit === entry.figure.unit?.base) sources.set(entry, cell);
    else if (checked.get(entry.statement)?.isDisputed) disputed = judgement;
  }
  const { grid: whole, borrowed } = withValuesOf(previous, grid);
  const operandsOf = (entry: Entry): Cell[] => {
    const [own, source] = [ownCell(entry), sources.get(entry) ?? borrowed.get(entry)];
    const better = source?.better ?? own.better;
    return [source ?? [], own].flat().map((cell) => ({ ...cell, better }));
  };
  const known = new Map(whole.entries.map((entry) => [entry, operandsOf(entry)]));
  const operands = (entry: Entry): Cell[] => known.get(entry) ?? operandsOf(entry);
  for (const [entry, { claim, pairs, holds }] of recompute(whole, operands)) {
    const isOwn = pairs.flat().some(({ labels }) => labels.length === 0);
    const dispute = isOwn && holds && disputed;
    const query = (): Query => (isOwn ? {} : queryForAll(pairs, checker.catalog));
    if (dispute) checked.set(entry.statement, { claim, judgement: { ...dispute, comparisons: [] } });
    else if (holds || !agreed.has(entry)) add(entry, { claim, binding: bindingOfAll(pairs, query) });
  }
  withholdOwnRatios(grid, checked, checker.catalog);
  for (const [entry, cell] of [averagesOf, differencesOf, ratesOf].flatMap((formula) => formula(grid, operands))) {
    const { verdict, grounds } = checked.get(entry.statement)?.judgement ?? {};
    if (!grounds && verdict !== "unclear" && !disputed) add(entry, asWorkedOut(entry, cell));
  }
  for (const entry of grid.entries) {
    const { verdict = "no-evidence" } = checked.get(entry.statement)?.judgement ?? {};
    const cell = accuses(verdict) && !contradicted.has(entry) ? summaryOf(entry, grid, operands) : undefined;
    if (cell) add(entry, asWorkedOut(entry, cell));
  }
  addByWords(statements, checked, checker);
  withholdCells(checked, checker.catalog);
  const last = statements.reduce((line, { location }) => Math.max(line, location?.line ?? 0), 0);
  return {
    lines: [statements[0]?.table?.line ?? 0, last],
    grid,
    checked,
    sources,
    isDisputed: disputed !== undefined,
    outranked,
  };
}
