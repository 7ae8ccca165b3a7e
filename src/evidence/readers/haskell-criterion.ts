// https://hackage.haskell.org/package/criterion

import type { Reader, Run } from "../reader.ts";
import { hasColumns, rowsOf } from "./output/columns.ts";
import { figure } from "./output/figures.ts";
import { blocksOf, hasLine, type Line, linesOf, readLine } from "./output/lines.ts";
import { readOrUnread } from "./output/outcome.ts";

const TITLE = /^benchmarking (.+)$/;
const SLOPE = /^time +([\d.]+ \S*s) +\(.* \.\. /;
const MEAN = /^mean +([\d.]+ \S*s) +\(.* \.\. /;

/** `time` is the slope of a regression on the number of iterations, and so is neither a mean nor a median. */
function readResult(lines: [Line, ...Line[]]): Run {
  const figures = [...figure("time", null, readLine(lines, SLOPE)), ...figure("time", "mean", readLine(lines, MEAN))];
  return { name: TITLE.exec(lines[0].text)?.[1], ...readOrUnread(figures, lines[0].source) };
}

export const haskellCriterionText: Reader = {
  name: "Haskell criterion",
  detect: (file) => hasLine(file, SLOPE) && hasLine(file, TITLE),
  read: (file) => blocksOf(linesOf(file), TITLE).map(readResult),
};

/** Each run appends its rows to the file, under the header again. */
export const haskellCriterionCsv: Reader = {
  name: "Haskell criterion CSV",
  detect: (file) => hasColumns(file, "Name", "Mean", "MeanLB", "MeanUB", "Stddev"),
  read: (file) =>
    rowsOf(file, "MeanLB")
      .filter((row) => row.text("Mean") !== "Mean")
      .map((row) => ({
        name: row.text("Name"),
        ...readOrUnread(figure("time", "mean", row.read("Mean", "s")), row.source),
      })),
};
