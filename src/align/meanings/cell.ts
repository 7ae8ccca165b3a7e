// What a table's cell may well be, where the row that it was held against gives another figure.

import type { Catalog } from "../../bind/catalog.ts";
import { inFile } from "../../bind/paths.ts";
import type { Cell } from "../../cell.ts";
import { FIFTH, UNRELATED } from "../../check/against.ts";
import type { Claim, ClaimedFigure, Judgement, Statement } from "../../model.ts";
import { hasDigits } from "../../quantity/digits.ts";
import { picksCells } from "../../query.ts";
import { WORKED_OUT } from "../../vocabulary/cues.ts";
import { type Checked, cellsOf, differs, undecided } from "../checked.ts";
import { writtenIn } from "../grid.ts";
import { sourceOf } from "../source.ts";
import { givenElsewhere } from "./elsewhere.ts";

interface Differing {
  statement: Statement;
  claim: Claim;
  figure: ClaimedFigure;
  judgement: Judgement;
  /** The row's figure, in the claim's terms, and its cell. */
  observed: number;
  cell: Cell;
  catalog: Catalog;
  /** Another figure of its column is in the cell's file. */
  isSourced: boolean;
}

type Objection = (differing: Differing) => string | false;

/** How often a figure within the spread of the runs may be expected to be one of them by chance. */
const CHANCE = 0.25;
const HINT = "If the row is meant, say so with a query.";

const inUnitOf = ({ unit }: ClaimedFigure, cell: Cell, value: number): number =>
  value / ((unit ?? cell.writtenUnit)?.scale ?? 1);
const rounds = (observed: number, { value, tolerance }: ClaimedFigure): boolean =>
  Math.abs(observed - value) <= tolerance * (1 + 1e-9);
const missOf = ({ observed, figure }: Differing): number => Math.max(observed / figure.value, figure.value / observed);

const oneRun: Objection = ({ claim, figure, cell, catalog }) => {
  // A statistic that was taken of the runs no longer has them.
  const isWhole = ({ labels, metric, samples }: Cell): boolean =>
    labels === cell.labels && metric === cell.metric && samples !== undefined;
  const { samples } = catalog.inSeries(cell).find(isWhole) ?? cell;
  const runs = Array.from(claim.kind === "value" ? (samples?.values ?? []) : [], (value) =>
    inUnitOf(figure, cell, value),
  ).sort((a, b) => a - b);
  const spread = (runs.at(-1) ?? 0) - (runs[0] ?? 0);
  return (
    runs.some((run) => rounds(run, figure)) &&
    2 * figure.tolerance * runs.length <= CHANCE * spread &&
    "One of the row's runs gives the figure, and their summary does not"
  );
};

const otherStatistic: Objection = ({ claim: { kind, metric }, figure, cell, catalog }) => {
  if (kind !== "value" || metric.statistic !== null || !hasDigits(figure, 3)) return false;
  const isBeside = (other: Cell): boolean =>
    other.unit === cell.unit &&
    other.statistic !== null &&
    other.labels.length === cell.labels.length &&
    other.labels.every((label) => cell.labels.includes(label));
  const other = catalog.inSeries(cell).find((one) => rounds(inUnitOf(figure, one, one.value), figure) && isBeside(one));
  return other !== undefined && `Only the row's ${other.statistic} gives the figure, and the claim names no statistic`;
};

/** A column has one number of decimals, so its smallest figures are the coarsest. */
const fewDecimals: Objection = ({ claim, figure, observed }) =>
  claim.kind === "value" &&
  !Number.isInteger(figure.value) &&
  rounds(observed, figure) &&
  "The row rounds to the figure, which has too few digits to tell";

/** Where the file gives other figures of the column as they are, a caption can explain only a small gap. */
const workedOut: Objection = (differing) => {
  const said = differing.statement.beside?.match(WORKED_OUT) ?? [];
  // What the cell's own header says has been taken into account.
  const words = said.find((one) => !differing.claim.text.toLowerCase().includes(one.toLowerCase()));
  const isExplained = differing.isSourced ? missOf(differing) < 1 + FIFTH / 2 : differing.judgement.grounds === "named";
  return (
    words !== undefined &&
    isExplained &&
    `The text beside the table says "${words}", so the figure may be worked out from the row in a way that is not known`
  );
};

const otherScale: Objection = (differing) =>
  !differing.isSourced &&
  differing.judgement.grounds === "named" &&
  missOf(differing) > UNRELATED ** 2 &&
  "No figure of its column is in the file, and this one is of another order, so it may be for each item or in another unit";

const otherSource: Objection = ({ statement, claim, figure, catalog }) =>
  claim.kind === "value" &&
  /[†‡¹²³]|\[\^|\\\*/.test(writtenIn(statement)) &&
  hasDigits(figure, 3) &&
  sourceOf(catalog).values.matches(figure).length > 0 &&
  "It has a footnote, and another row or file gives the figure";

const dotOfThousands: Objection = ({ statement, observed, figure }) =>
  /(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?!\d)/.test(writtenIn(statement)) &&
  rounds(observed / 1000, figure) &&
  "The row gives the figure if its dot parts the thousands";

const otherRow: Objection = ({ statement, claim, cell, catalog }) =>
  givenElsewhere(claim, `${statement.cell?.rowWords}, ${statement.cell?.header}`, cell, catalog);

/** A file of the same experiment may share most of a table's figures. The one that the section links comes first. */
const otherFile: Objection = ({ statement, cell, catalog }) => {
  const linked = statement.claim?.scope.find(({ kind }) => kind === "file");
  if (!linked || cell.sheet.authority === "document" || inFile(linked.text)(cell)) return false;
  const isSame = ({ value, precision }: Cell): boolean => Math.abs(value - cell.value) <= precision + cell.precision;
  return (
    !catalog.once(`linked ${linked.text}`, () => catalog.cells.filter(inFile(linked.text))).some(isSame) &&
    `Its section links ${linked.text}, and only ${cell.sources[0]?.file} has a row for it`
  );
};

const OBJECTIONS = [
  dotOfThousands,
  otherRow,
  otherFile,
  oneRun,
  otherStatistic,
  fewDecimals,
  workedOut,
  otherScale,
  otherSource,
];

/** Leaves the cells of one table undecided that differ from their rows for what may be a good reason. */
export function withholdCells(checked: ReadonlyMap<Statement, Checked>, catalog: Catalog): void {
  const placeOf = ({ cell }: Statement, { sources }: Cell): string => `${cell?.column} ${sources[0]?.file}`;
  const sources = new Set(
    [...checked].flatMap(([statement, { judgement }]) =>
      judgement.grounds && !differs(judgement) ? cellsOf(judgement).map((cell) => placeOf(statement, cell)) : [],
    ),
  );
  for (const [statement, one] of checked) {
    const { claim, judgement } = one;
    const [row, another] = judgement.comparisons.filter(({ counted }) => counted);
    if (!claim.figure || !row || another || !differs(judgement) || picksCells(claim.query)) continue;
    const cell = row.subject as Cell;
    const differing = {
      statement,
      claim,
      figure: claim.figure,
      judgement,
      observed: row.observed ?? 0,
      cell,
      catalog,
      isSourced: sources.has(placeOf(statement, cell)),
    };
    const reason = OBJECTIONS.map((objection) => objection(differing)).find((found) => found !== false);
    if (reason) one.judgement = undecided(judgement, reason, HINT);
  }
}
