import type { Cell } from "../cell.ts";
import type { Checker } from "../check/checker.ts";
import { passes } from "../check/verdict.ts";
import type { Claim, Judgement, Statement } from "../model.ts";
import { formatQuery, picksCells } from "../query.ts";
import { isOfSite } from "../vocabulary/files.ts";
import { glossed, inItsSource, likeItsColumn } from "./beside.ts";
import { type Checked, cellsOf, differs, isData, namesFileOf, undecided } from "./checked.ts";

const NEARLY_ALL = 0.8;

/** Names alone do not show that a table none of whose figures are in a file was meant to be a copy of it. */
function withheld(judgement: Judgement): Judgement {
  const file = cellsOf(judgement)[0]?.sources[0]?.file;
  const message = `${file} has rows of the same names and too few of this table's figures, so the table may be of another run`;
  const query = formatQuery({ from: judgement.query?.from });
  const hint = `If it is the source, put \`<!-- claim-audit: ${query} -->\` above the table. --history finds an earlier version that gave the figures.`;
  return undecided(judgement, message, hint);
}

const mostlyDiffers = (cells: readonly Checked[]): boolean =>
  cells.filter((one) => differs(one.judgement)).length > cells.filter((one) => passes(one.judgement.verdict)).length;

/**
 * Words may accuse a cell where its source gives half of its row or a third of the table, or where the table has the
 * very shape of one data file: nearly each of its figures has one cell of its own there.
 */
function mayAccuse(
  { claim, judgement }: Checked,
  all: readonly Checked[],
  row: readonly Checked[],
  column: readonly Checked[],
): boolean {
  const [cell, another] = cellsOf(judgement);
  if (!cell) return true;
  if (namesFileOf(claim, [cell])) return !another;
  // A page or a site keeps its own copy of the results, which may be of another run than the document's.
  if ((!isData(cell) || isOfSite(cell.sources[0]?.file ?? "")) && mostlyDiffers(column)) return false;
  // The binder passes over a time of zero, as the mark of a run that gave none.
  if (another || claim.figure?.high !== null || claim.figure.value === 0) return false;
  const folderOf = ({ sources }: Cell): string => sources[0]?.file.replace(/[^/]*$/, "") ?? "";
  const agreeing = row.flatMap((one) =>
    passes(one.judgement.verdict) && one.judgement.grounds !== "figure" ? cellsOf(one.judgement) : [],
  );
  // Where the rest of its row is one row of the source, a cell of another is not its own.
  const lineOf = ({ sources: [at] }: Cell): string => `${at?.file}:${at?.line}`;
  const lines = new Set(agreeing.map(lineOf));
  if (agreeing.length > 1 && lines.size === 1 && !lines.has(lineOf(cell))) return false;
  // Nor is it where the rest of its column comes from elsewhere.
  const sources = column.flatMap((one) => (passes(one.judgement.verdict) ? cellsOf(one.judgement) : []));
  const headingOf = ({ sheet }: Cell): string | undefined => sheet.id.split("#")[1];
  if (
    sources.length > 0 &&
    sources.every((other) => other.series !== cell.series && headingOf(other) !== headingOf(cell))
  )
    return false;
  const compared = row.filter((one) => cellsOf(one.judgement).length > 0).length;
  const isBeside = (other: Cell): boolean =>
    other.sources[0]?.file === cell.sources[0]?.file || (agreeing.length > 1 && folderOf(other) === folderOf(cell));
  if (agreeing.filter(isBeside).length >= Math.max(1, compared / 2)) return true;
  const values = all.filter((one) => one.claim.kind === claim.kind);
  const here = values.filter((one) => cellsOf(one.judgement).some(({ series }) => series === cell.series));
  const given = here.filter(({ judgement }) => judgement.grounds !== null && !differs(judgement));
  const places = new Set(
    here.flatMap((one) =>
      cellsOf(one.judgement).map(({ labels, metric, statistic }) =>
        [metric, statistic, labels.map(({ id }) => id)].join(),
      ),
    ),
  );
  const isSameShape =
    cell.sheet.authority === "data" && here.length >= NEARLY_ALL * values.length && places.size === here.length;
  return isSameShape || given.length >= values.length / 3;
}

/** A query says that a table's figures are results, and with a baseline, what its ratios are against. */
function asPinned({ claim, cell }: Statement): Claim | undefined {
  if (!claim?.figure || !picksCells(claim.query)) return undefined;
  if (!cell?.relative) return claim.figure.unit || claim.query.value !== undefined ? claim : undefined;
  const isRatio = claim.query.baseline !== undefined && claim.figure.unit?.base === "x";
  return isRatio ? { ...claim, kind: "ratio", direction: "better", baseline: { kind: "unnamed" } } : undefined;
}

/** A table that agrees with nothing may have been left behind by a later run. */
function withHistoryHint(judgement: Judgement): Judgement {
  const { problem } = judgement;
  if (!problem || problem.hint.includes("--history")) return judgement;
  return {
    ...judgement,
    problem: { ...problem, hint: `${problem.hint} If the table is of an earlier run, --history may find it.`.trim() },
  };
}

/** Checks the statements that no figures have placed. */
export function addByWords(statements: readonly Statement[], checked: Map<Statement, Checked>, checker: Checker): void {
  const added = statements.flatMap((statement) => {
    const claim = statement.tentative ? asPinned(statement) : statement.claim;
    return claim && !checked.has(statement)
      ? { statement, claim, judgement: checker.check(claim, { aliases: glossed(claim, checker) }) }
      : [];
  });
  const all = new Map<Statement, Checked>([...checked, ...added.map((one) => [one.statement, one] as const)]);
  const hasPass = [...all.values()].some(({ judgement }) => passes(judgement.verdict));
  const table = [...all.values()];
  const values = table.filter(({ claim }) => claim.kind === "value" && claim.figure?.unit);
  const isMostlyContrary = 2 * values.filter(({ judgement }) => judgement.contrary).length > Math.max(2, values.length);
  for (const { statement, ...first } of added) {
    const beside = (key: "row" | "column"): Checked[] =>
      statements.flatMap(
        (other) => (other !== statement && other.cell?.[key] === statement.cell?.[key] && all.get(other)) || [],
      );
    const again = hasPass && (likeItsColumn(first, beside("column"), checker) ?? inItsSource(first, table, checker));
    const one = { ...first, judgement: again || first.judgement };
    const isUnsure =
      differs(one.judgement) &&
      one.judgement.grounds === "named" &&
      !mayAccuse(one, table, beside("row"), beside("column"));
    const judgement = isUnsure ? withheld(one.judgement) : one.judgement;
    checked.set(statement, {
      ...one,
      judgement: hasPass ? judgement : withHistoryHint(judgement),
      isDisputed: isUnsure || (isMostlyContrary && one.judgement.contrary),
    });
  }
}
