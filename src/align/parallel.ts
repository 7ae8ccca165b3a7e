// The figures of a column or a list go together. Where most have been found in one source, the words of the others
// name their cells there, whatever their figures are.

import type { Cell } from "../cell.ts";
import { MOSTLY } from "../check/against.ts";
import type { Checker } from "../check/checker.ts";
import { accuses } from "../check/verdict.ts";
import type { Statement } from "../model.ts";
import { groupBy } from "../quantity/grouping.ts";
import { picksCells } from "../query.ts";
import { couldGive, factorFor, namedAlong } from "./along.ts";
import type { Bound } from "./bound.ts";
import { asCopy, bindingOfAll, queryFor } from "./bound.ts";
import type { Checked } from "./checked.ts";
import { featuresOf, fourthCorner } from "./features.ts";
import { couldMeasure, isRelative } from "./quotation/origins.ts";
import { originalOf } from "./quotation/quoter.ts";
import { sourceOf } from "./source.ts";
import { factorsFor, gives, surpriseOf } from "./value-index.ts";

interface Found {
  statement: Statement;
  checked: Checked;
  cell: Cell;
  baseline: Cell | undefined;
}

const FEWEST = 2;
/** The odds against chance that the found figures need, in natural logarithms. */
const TO_ACCUSE = Math.log(1e5);

/** A column of a table, or the figures of one kind in a list or in a paragraph. */
function lineOf({ table, cell, list, claim, around }: Statement): string {
  if (!claim?.figure || claim.figure.high !== null || !/^(?:exact|about)$/.test(claim.figure.hedge)) return "";
  if (table) return cell ? `${table.line} ${cell.column}` : "";
  if (list) return `list ${list.line} ${claim.kind}`;
  return claim.kind === "value" && claim.subject?.span ? `${claim.figure.unit?.base} in ${around}` : "";
}

const wordsOf = ({ cell, list, claim }: Statement): string =>
  cell?.rowWords ?? list?.label ?? claim?.subject?.text ?? "";

function foundIn(statement: Statement, checked: Checked | undefined, { catalog }: Checker): Found | [] {
  const { verdict, basis, comparisons = [] } = checked?.judgement ?? {};
  const [only, another] = comparisons.filter(({ counted }) => counted);
  if (!checked || !only || another || basis !== "files" || !/^(?:reproduced|unstated)$/.test(verdict ?? "")) return [];
  const [cell, baseline] = [only.subject, only.baseline].map((one) =>
    one ? originalOf(one as Cell, catalog)[0] : undefined,
  );
  return cell && Boolean(baseline) === Boolean(only.baseline) ? { statement, checked, cell, baseline } : [];
}

function asValue(
  { claim, cell: place }: Statement,
  cell: Cell,
  found: readonly Found[],
  { catalog }: Checker,
): Bound | undefined {
  const figure = claim?.figure;
  const neighbours = found.flatMap(({ statement: { claim: other }, cell: theirs }) => {
    const factors = other?.figure ? factorsFor(other.figure, theirs) : [];
    return factors
      .map((factor) => ({ cell: theirs, factor }))
      .filter((match) => other?.figure && gives(other.figure, match));
  });
  // A change is no copy of a plain value, though it equals one where it started from nothing.
  if (place?.sign && !isRelative(cell)) return undefined;
  const isAlike = cell.unit === figure?.unit?.base || neighbours.some((one) => one.cell.metric === cell.metric);
  const factor = figure && isAlike && couldMeasure(claim, cell) && factorFor({ figure }, cell, neighbours);
  if (!figure || !factor || (!gives(figure, { cell, factor }) && couldGive(figure, cell))) return undefined;
  return asCopy({ claim, figure, sign: place?.sign }, { cell, factor }, catalog);
}

/** The baseline stands to the cell as a found one does to its own, and the ratio is read as that one's is. */
function asRatio(
  { claim, cell: place }: Statement,
  cell: Cell,
  found: readonly Found[],
  { catalog }: Checker,
): Bound | undefined {
  const model = found.find(
    ({ statement }) => statement.claim?.direction === claim?.direction && statement.cell?.sign === place?.sign,
  );
  if (!claim?.figure || !model?.baseline) return undefined;
  const opposite = ({ cell: one, baseline: other = one }: Found): Cell | undefined =>
    sourceOf(catalog).nearest(fourthCorner(featuresOf(cell), featuresOf(other), featuresOf(one)), [cell, other]);
  const baseline = opposite(model);
  if (!baseline || baseline === cell || !found.every((one) => opposite(one) === baseline)) return undefined;
  const { kind, direction, metric } = model.checked.claim;
  return {
    claim: {
      ...claim,
      kind,
      direction,
      metric: { ...metric, statistic: cell.statistic },
      baseline: model.checked.claim.baseline,
      over: undefined,
      figure: { ...claim.figure, minimised: true },
    },
    binding: bindingOfAll([[cell, baseline]], () => queryFor(cell, baseline, catalog)),
  };
}

/** The figures of a line that have been found in its commonest source, if they are enough to place the others by. */
function footingOf(line: readonly Statement[], checked: ReadonlyMap<Statement, Checked>, files: Checker): Found[] {
  const all = line.flatMap((statement) => foundIn(statement, checked.get(statement), files));
  const [found = []] = [...groupBy(all, ({ cell, baseline }) => `${cell.series} ${Boolean(baseline)}`).values()].sort(
    (a, b) => b.length - a.length,
  );
  const odds = found.reduce((sum, { statement: { claim } }) => sum + (claim?.figure ? surpriseOf(claim.figure) : 0), 0);
  const isEnough = found.length >= Math.max(FEWEST, line.length / 2, MOSTLY * all.length);
  return isEnough && odds >= TO_ACCUSE ? found : [];
}

/** Of one result at several statistics, the one that suits a figure best. None contradicts a figure that lies among them. */
function nearestTo({ claim }: Statement, cells: readonly Cell[]): Cell | undefined {
  const { value = 0, unit, tolerance = 0 } = claim?.figure ?? {};
  const gapOf = (cell: Cell): number => cell.value / ((unit ?? cell.writtenUnit)?.scale ?? 1) - value;
  const [nearest] = cells.toSorted((a, b) => Math.abs(gapOf(a)) - Math.abs(gapOf(b)));
  const isAmongThem = cells.some((cell) => gapOf(cell) < 0) && cells.some((cell) => gapOf(cell) > 0);
  return nearest && isAmongThem && Math.abs(gapOf(nearest)) > tolerance ? undefined : nearest;
}

function complete(line: readonly Statement[], checked: Map<Statement, Checked>, files: Checker): void {
  const open = line.filter((one) => !checked.get(one)?.judgement.grounds && !picksCells(one.claim?.query));
  const found = open.length > 0 ? footingOf(line, checked, files) : [];
  const placed = found.map(({ statement, cell }) => ({ cell, words: wordsOf(statement) }));
  const named = (statement: Statement): Cell[] => namedAlong(wordsOf(statement), placed, sourceOf(files.catalog));
  // The words must be seen to name the cells that are known, and never another.
  const shown = found.flatMap(({ statement, cell }) => {
    const cells = named(statement);
    return cells.length > 0 ? cells.includes(cell) : [];
  });
  if (shown.includes(false) || shown.length < Math.max(FEWEST, MOSTLY * found.length)) return;
  for (const statement of open) {
    const cell = nearestTo(statement, named(statement));
    // A zero is the mark of a run that gave nothing.
    if (!cell?.value || found.some((one) => one.cell.labels === cell.labels && one.cell.metric === cell.metric))
      continue;
    const bound = (found[0]?.baseline ? asRatio : asValue)(statement, cell, found, files);
    const judgement = bound && files.checkBound(bound.claim, [bound.binding], "aligned");
    const isOnlyNoted = cell.sheet.authority === "notes" && judgement && accuses(judgement.verdict);
    if (bound && judgement?.grounds && !isOnlyNoted) checked.set(statement, { ...bound, judgement });
  }
}

export function completeLines(
  statements: readonly Statement[],
  checked: Map<Statement, Checked>,
  files: Checker,
): void {
  for (const [key, line] of groupBy(statements, lineOf)) if (key !== "") complete(line, checked, files);
}
