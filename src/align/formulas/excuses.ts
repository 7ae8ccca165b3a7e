import type { Cell } from "../../cell.ts";
import { hasDigits } from "../../quantity/digits.ts";
import { readMetricName } from "../../quantity/metric.ts";
import { type Entry, writtenIn } from "../grid.ts";
import type { Formula, Worked } from "./work.ts";

const SLIGHT = 0.05;

/** The ratio of two averages is not quite the average of the ratios, which a table's own figures cannot show. */
function isLastDigitOff({ miss, claim: { figure }, pairs }: Worked): boolean {
  const isOwn = pairs.flat().every(({ sheet }) => sheet.authority === "document");
  return isOwn && figure !== null && miss - 1 < Math.min(SLIGHT, (2 * figure.tolerance) / figure.value);
}

/** "Speedup (median)" beside a column of means. */
export function isOfOtherStatistic({ header }: Entry, { pairs }: Worked): boolean {
  const { statistic } = readMetricName(header);
  return statistic !== null && pairs.flat().some((cell) => cell.statistic !== null && cell.statistic !== statistic);
}

/** All that a cell has but its figures and its emphasis: an arrow, a sign, a name, a word. */
const marksOf = ({ statement }: Entry): string => writtenIn(statement).replace(/[\d.,*_\s]/g, "");

/** "Against the previous" may pass over a step that was given up, and mean a row further up. */
function isOfEarlierRow({ figure, statement }: Entry, { pairs }: Worked, rule: Formula): boolean {
  if (rule.pairing.kind !== "previous") return false;
  const lineOf = ({ sources }: Cell): number => sources[0]?.line ?? 0;
  const own = pairs.flat().filter((cell) => lineOf(cell) === statement.location?.line);
  const earlier = [...rule.worked.values()]
    .flatMap((one) => one.pairs.flat())
    .filter((cell) => lineOf(cell) < (statement.location?.line ?? 0));
  const isFigure = (ratio: number): boolean => Math.abs(ratio - figure.value) <= figure.tolerance;
  return own.some((a) => earlier.some((b) => isFigure(a.value / b.value) || isFigure(b.value / a.value)));
}

export function isExcused(entry: Entry, worked: Worked, rule: Formula, formulas: readonly Formula[]): boolean {
  const others = formulas.filter((formula) => formula !== rule && formula.worked.get(entry)?.holds);
  // A mark that no figure of the rule has may turn the comparison round, or name another side.
  const isMarked = rule.held.every((other) => marksOf(other) !== marksOf(entry));
  const isTurned = worked.pairs.some(([a, b]) =>
    [a.value / b.value, b.value / a.value].some(
      (ratio) => Math.abs(ratio - entry.figure.value) <= entry.figure.tolerance,
    ),
  );
  // A table may have a second row at 1.0x, for the rows below it.
  const isOfOwnGroup = others.some(
    ({ pairing }) => pairing.kind === "fixed" && rule.pairing.kind === "fixed" && pairing.words !== rule.pairing.words,
  );
  return (
    isLastDigitOff(worked) ||
    isOfOtherStatistic(entry, worked) ||
    isOfOwnGroup ||
    isOfEarlierRow(entry, worked, rule) ||
    // Ratios in brackets may be to the best of each row.
    (others.length > 0 && hasDigits(entry.figure, 3) && marksOf(entry).includes("(")) ||
    (isMarked && (others.length > 0 || isTurned || entry.figure.unit === null))
  );
}
