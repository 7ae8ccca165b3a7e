// Checks the claims of one document. Its tables come first, since what they align with teaches how to read its prose.

import { labelsOf } from "../bind/placement.ts";
import type { Cell } from "../cell.ts";
import type { Checker } from "../check/checker.ts";
import type { Lines } from "../lines.ts";
import type { Statement } from "../model.ts";
import { groupBy } from "../quantity/grouping.ts";
import { nameKey } from "../quantity/words.ts";
import { picksCells } from "../query.ts";
import { keepAnchored } from "./anchoring.ts";
import type { Checked, CheckedTable } from "./checked.ts";
import { markStale } from "./history.ts";
import { withholdCells } from "./meanings/cell.ts";
import { withholdShared } from "./meanings/shared.ts";
import { completeLines } from "./parallel.ts";
import { copiedFromOutput } from "./pasted.ts";
import { asQuotation, checkProse, isBare } from "./prose.ts";
import { completePairs } from "./quotation/pairs.ts";
import { Quoter } from "./quotation/quoter.ts";
import { checkTable } from "./table.ts";

export interface DocumentToCheck {
  /** With the tentative figures of its tables. */
  statements: readonly Statement[];
  /** Its own tables and pasted output, as the readers of result files take them. */
  cells: readonly Cell[];
  /** The figures of that output which no reader took. */
  output: readonly Cell[];
  /** Its code blocks. */
  code: readonly Lines[];
  /** The figures of the result files that no reader took. */
  loose: readonly Cell[];
  /** The cells of earlier commits of the result files. */
  past: readonly Cell[];
  project: string | undefined;
}

/** The files' name for one of a table's: a label that all of its figures have in the source, and none of the others'. */
function taughtBy({ sources }: CheckedTable): [string, string][] {
  const byName = groupBy(sources, ([{ claim }]) => claim.subject?.text ?? "");
  return [...byName].flatMap(([name, own]): [string, string][] => {
    const others = labelsOf(
      [...byName].flatMap(([other, copies]) => (other === name ? [] : copies.map(([, cell]) => cell))),
    );
    const label = own[0]?.[1].labels.find(
      (one) =>
        one.kind !== "note" &&
        typeof one.value === "string" &&
        !others.has(one) &&
        own.every(([, { labels }]) => labels.includes(one)),
    );
    return label && byName.size > 1 && own.length > 1 && nameKey(name) !== nameKey(String(label.value))
      ? [[name, String(label.value)]]
      : [];
  });
}

/** `Rust (fast-rs)` in a table is the project `fast-rs` in the prose, unless another of its names has that too. */
function aliasesFrom(tables: readonly CheckedTable[], project: string | undefined): Record<string, string[]> {
  const taught = tables.map(taughtBy).flatMap((pairs): [string, string][] => {
    const [own, another] = pairs.filter(([name]) => project !== undefined && nameKey(name).includes(nameKey(project)));
    return project !== undefined && own && !another ? [...pairs, [project, own[1]]] : pairs;
  });
  return Object.fromEntries(
    [...groupBy(taught, ([name]) => name)].map(([name, pairs]) => [
      name,
      [...new Set(pairs.map(([, label]) => label))],
    ]),
  );
}

/** A copied figure keeps the document's labels, and takes its value and its place from its source. */
function withSources(cells: readonly Cell[], tables: readonly CheckedTable[]): Cell[] {
  const copies = groupBy(
    tables.flatMap(({ sources }) => [...sources]),
    ([{ statement }]) => String(statement.location?.line),
  );
  return cells.map((cell) => {
    const ownLine = cell.sources[0]?.line;
    const written = cell.value / (cell.writtenUnit?.scale ?? 1);
    const [entry, source] =
      copies.get(String(ownLine))?.find(([{ figure }]) => Math.abs(figure.value - written) <= 1e-9 * figure.value) ??
      [];
    if (!entry || !source || (cell.unit !== "" && source.unit === "")) return { ...cell, ownLine };
    const conditions = { ...cell.conditions, ...source.conditions };
    const measure =
      cell.unit === ""
        ? {}
        : { metric: cell.metric, qualifiers: cell.qualifiers, statistic: source.statistic ?? cell.statistic };
    return {
      ...source,
      ...measure,
      labels: cell.labels,
      sheet: cell.sheet,
      copiedFrom: source.sheet,
      subject: cell.subject,
      conditions,
      ownLine,
    };
  });
}

type CheckerOver = (cells: Cell[]) => Checker;

function checkAgainst(
  { statements, cells, output, code, loose, project }: DocumentToCheck,
  files: Checker,
  checkerOver: CheckerOver,
): Map<Statement, Checked> {
  const inTables = statements.filter(({ cell }) => cell).sort((a, b) => (a.table?.line ?? 0) - (b.table?.line ?? 0));
  const tables: CheckedTable[] = [];
  for (const table of groupBy(inTables, ({ table }) => String(table?.line)).values())
    tables.push(checkTable(table, files, tables.at(-1)));
  const checked = new Map(tables.flatMap((table) => [...table.checked]));
  const own = checkerOver(withSources(cells, tables));
  for (const table of tables)
    for (const [statement, one] of copiedFromOutput(table, code, own)) checked.set(statement, one);
  const names = { aliases: aliasesFrom(tables, project), project };
  const around = {
    files,
    own,
    tables,
    ...names,
    quoter: new Quoter(
      { files, own, loose: checkerOver([...loose]), output: checkerOver([...output]) },
      { tables, code },
      names,
    ),
  };
  const keep = (statement: Statement, one: Checked | undefined): void => {
    if (!one) return;
    checked.set(statement, one);
    around.quoter.learn(statement, one.judgement);
  };
  for (const [statement, one] of checked) keep(statement, one);
  for (const statement of statements)
    if (statement.claim && !statement.cell) keep(statement, checkProse(statement, statement.claim, around));
  const undisputed = new Set(tables.flatMap((table) => (table.isDisputed ? [] : [...table.checked.keys()])));
  // What the figures around it turned out to be may now show where an open one comes from.
  for (const statement of [...statements, ...statements]) {
    const { claim } = statement;
    const { verdict = "no-evidence" } = checked.get(statement)?.judgement ?? {};
    const isOpen = verdict === "no-evidence" || (verdict === "unclear" && undisputed.has(statement));
    if (claim && isOpen && !isBare(statement) && !picksCells(claim.query) && around.quoter.hasNews(statement))
      keep(statement, asQuotation(statement, claim, around));
  }
  for (const statement of keepAnchored(checked, { files: files.catalog, own: own.catalog }))
    keep(statement, statement.claim ? around.quoter.quote(statement, statement.claim) : undefined);
  completePairs(statements, checked, around);
  completeLines(statements, checked, files);
  // What completes a column is held to the same doubts as its other cells.
  for (const table of groupBy(checked, ([{ table, cell }]) => String(cell && table?.line)).values())
    if (table[0]?.[0].cell) withholdCells(new Map(table), files.catalog);
  withholdShared(checked);
  return checked;
}

/** `checkerOver` makes a checker with the audit's settings. A tentative figure that nothing bears on gets no entry. */
export function checkDocument(
  document: DocumentToCheck,
  files: Checker,
  checkerOver: CheckerOver,
): Map<Statement, Checked> {
  const checked = checkAgainst(document, files, checkerOver);
  markStale(checked, document.past, files, (cells) =>
    checkAgainst({ ...document, cells: [], output: [], loose: [] }, checkerOver(cells), checkerOver),
  );
  return checked;
}
