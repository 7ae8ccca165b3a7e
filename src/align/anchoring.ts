// Words fit many rows of a large repository. A sentence is accused only where something shows that it is about these.

import type { Catalog } from "../bind/catalog.ts";
import type { Cell } from "../cell.ts";
import type { Claim, Statement } from "../model.ts";
import { formatQuery } from "../query.ts";
import { type Checked, cellsOf, differs, isInSection, isOfData, namesFileOf, undecided } from "./checked.ts";

/** Whether no other experiment has this metric of this subject. */
function isOnlyExperiment(cells: readonly Cell[], catalog: Catalog): boolean {
  const series = new Set(cells.map((cell) => cell.series));
  return !catalog.cells.some(
    (other) => other.metric === cells[0]?.metric && other.subject === cells[0].subject && !series.has(other.series),
  );
}

/** Whether another row of the same experiment gives the value. */
function isGivenBeside({ kind, figure }: Claim, [cell]: readonly Cell[], catalog: Catalog): boolean {
  if (kind !== "value" || !figure || !cell || figure.hedge.startsWith("at-")) return false;
  const gives = ({ value, unit }: Cell): boolean =>
    unit === cell.unit && Math.abs(value / (figure.unit?.scale ?? 1) - figure.value) <= figure.tolerance;
  return catalog.inSeries(cell).some(gives);
}

/** `others` are the statements that the same experiment bears out. */
function isAnchored(
  statement: Statement,
  { claim, judgement }: Checked,
  others: readonly Statement[],
  catalog: Catalog,
): boolean {
  const cells = cellsOf(judgement);
  const isData = isOfData(judgement);
  const isNamed = claim.subject?.span !== undefined;
  if (namesFileOf(claim, cells)) return true;
  if (judgement.verdict === "not-reproduced" && !(isNamed && isData) && isGivenBeside(claim, cells, catalog))
    return false;
  if (others.some(({ location }) => isInSection(statement, location?.line))) return true;
  const isOwn = cells.every(({ sheet }) => sheet.authority === "document");
  const hasRival = claim.baseline?.kind === "named" || claim.baseline?.kind === "best";
  if (hasRival && (others.length > 0 || isOwn || isData)) return true;
  if (isOwn && cells.every(({ ownLine }) => isInSection(statement, ownLine))) return true;
  return (isData || hasRival || (isNamed && claim.kind === "value")) && isOnlyExperiment(cells, catalog);
}

/** Withholds the accusations of prose that rest on names alone, and gives their statements. */
export function keepAnchored(
  checked: Map<Statement, Checked>,
  catalogs: { files: Catalog; own: Catalog },
): Statement[] {
  const withheld: Statement[] = [];
  const borneOut = [...checked].flatMap(([statement, { judgement }]) =>
    judgement.verdict === "reproduced" || (judgement.verdict === "unstated" && !differs(judgement))
      ? { statement, series: new Set(cellsOf(judgement).map(({ series }) => series)) }
      : [],
  );
  for (const [statement, one] of checked) {
    const { grounds, query } = one.judgement;
    if (statement.cell || grounds !== "named" || !differs(one.judgement)) continue;
    const cells = cellsOf(one.judgement);
    const others = borneOut.filter(({ series }) => cells.some((cell) => series.has(cell.series)));
    const catalog = cells[0]?.sheet.authority === "document" ? catalogs.own : catalogs.files;
    if (
      isAnchored(
        statement,
        one,
        others.map((other) => other.statement),
        catalog,
      )
    )
      continue;
    const message = `Rows of ${cells[0]?.sources[0]?.file} fit its words and do not give its figure, but nothing shows that it is about them`;
    const hint = `If it is, put \`<!-- claim-audit: ${formatQuery(query ?? {})} -->\` above it.`;
    checked.set(statement, { ...one, judgement: undecided(one.judgement, message, hint) });
    withheld.push(statement);
  }
  return withheld;
}
