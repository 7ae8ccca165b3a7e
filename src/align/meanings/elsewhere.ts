import type { Catalog } from "../../bind/catalog.ts";
import { testOf, valueOn } from "../../bind/conditions.ts";
import type { Cell } from "../../cell.ts";
import { rankOf } from "../../cell.ts";
import type { Claim } from "../../model.ts";
import { readMetricName } from "../../quantity/metric.ts";
import { featuresOf, wordsInCommon } from "../features.ts";
import { couldMeasure } from "../quotation/origins.ts";
import { sourceOf } from "../source.ts";
import { surpriseOf } from "../value-index.ts";

/** How often a figure may be expected to match one of the cells by chance. */
const CHANCE = 0.05;

/**
 * Why a value that its row does not give may be of another: that one has it digit for digit, and has as many of the
 * claim's words. A figure that was swapped with a neighbour's has fewer.
 */
export function givenElsewhere(claim: Claim, words: string, row: Cell, catalog: Catalog): string | false {
  const { figure, scope, subject } = claim;
  if (claim.kind !== "value" || figure?.hedge !== "exact" || figure.high !== null) return false;
  const source = sourceOf(catalog);
  // A metric that the loader knows leaves no label, so its words tell nothing.
  const said = [subject?.text, words, ...scope.map(({ text }) => text)]
    .join(", ")
    .replace(/\p{L}+/gu, (word) => (readMetricName(word).words.length === 0 ? "" : word));
  const isBeyondChance = ({ series }: Cell): boolean =>
    (series === row.series ? source.sizeOf(series) : source.values.cells.length) * Math.exp(-surpriseOf(figure)) <
    CHANCE;
  const isInScope = (cell: Cell): boolean =>
    scope.every((one) => {
      if (one.kind !== "equals" && one.kind !== "between") return true;
      const value = valueOn(cell, one.name);
      return value === undefined || testOf(one, one.name, [cell])(value);
    });
  const other = source.values
    .matches(figure)
    .find(
      ({ cell }) =>
        rankOf(cell.sheet) <= rankOf(row.sheet) &&
        isBeyondChance(cell) &&
        couldMeasure(claim, cell) &&
        isInScope(cell) &&
        wordsInCommon(said, cell, featuresOf(row)) >= wordsInCommon(said, row, featuresOf(cell)),
    )?.cell.sources[0];
  return (
    other !== undefined &&
    `${other.file}:${other.line} gives the figure, and fits its words as well as the row that does not`
  );
}
