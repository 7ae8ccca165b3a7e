import type { Judgement } from "../model.ts";
import { type Checked, cellsOf, differs, undecided } from "./checked.ts";

/** How often a figure within the spread of the runs may be expected to be one of them by chance. */
const CHANCE = 0.25;

/** A value that is one of a row's runs, digit for digit, was measured. The files do not show that another was meant. */
export function ifOneRun({ claim: { kind, figure }, judgement }: Checked): Judgement {
  const [cell, another] = cellsOf(judgement);
  const runs = cell?.samples?.values ?? [];
  if (kind !== "value" || !figure || another || !differs(judgement) || judgement.grounds === "pinned") return judgement;
  const values = Array.from(runs, (value) => value / (figure.unit?.scale ?? cell?.writtenUnit?.scale ?? 1));
  const spread =
    values.reduce((a, b) => Math.max(a, b), 0) - values.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  const isOne = values.some((value) => Math.abs(value - figure.value) <= figure.tolerance * (1 + 1e-9));
  return isOne && 2 * figure.tolerance * values.length <= CHANCE * spread
    ? undecided(
        judgement,
        "One of the row's runs gives the figure, and their summary does not",
        "Say which is meant, with a query's `statistic`.",
      )
    : judgement;
}
