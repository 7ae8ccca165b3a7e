// The figures of a log or a results page that no reader took. Nothing says what they are but the words beside them, so
// they are kept apart from the results, and can only bear out a document that quotes them.

import { type Cell, COLUMN, type Labeller, nested, type Sheet } from "../cell.ts";
import type { Conditions } from "../model.ts";
import { readMetricName } from "../quantity/metric.ts";
import type { Quantity } from "../quantity/number.ts";
import { parseQuantity } from "../quantity/number.ts";
import type { Unit } from "../quantity/units.ts";
import { isRate } from "../quantity/units.ts";
import { familyOf } from "../vocabulary/results.ts";
import { pathLabels } from "./assemble/labels.ts";
import { TELLING } from "./loose-figures.ts";
import { readEmbedded } from "./meaning/embedded.ts";
import type { Run } from "./reader.ts";
import { HEADING } from "./tables/outline.ts";

const FIGURE = /(?<![\w.,/-])\d[\d,]{0,20}(?:\.\d{1,9})?[kKM]? ?[A-Za-zµμ]{1,12}(?:\/[a-z]{1,6})?(?![\w/])/g;
/** A title between rules, as logs have: `== Results ==`. */
const RULED = /^[-=═]{2,} *(?=\p{L})(.{1,100}?)[-=═ ]*$/u;
const NOT_MEASURED =
  /\b(?:targets?|goals?|limits?|budget|threshold|timeout|expect\w*|project\w+|estimat\w+|should|would|will|previous\w*|was)\b/i;
const [LONGEST_LINE, MOST_CELLS, MOST_WORDS] = [200, 500, 6];

export interface LooseText {
  file: string;
  /** The path below the evidence folder. */
  path: string;
  authority: Sheet["authority"];
  text: string;
  /** What the readers made of it. */
  runs: readonly Run[];
}

const wordsOf = (text: string): string[] => text.match(/[\p{L}\d][\p{L}\d._-]*/gu) ?? [];

/** A time, a size or a rate of three digits or more. */
function measured(text: string): (Quantity & { unit: Unit }) | undefined {
  const quantity = TELLING.test(text.replaceAll(",", "")) ? parseQuantity(text) : undefined;
  const unit = quantity?.unit;
  return unit && (unit.base === "ms" || unit.base === "B" || isRate(unit.base)) ? { ...quantity, unit } : undefined;
}

/** Each figure of a line, with the words between it and the figure before it. */
function figuresOf(line: string): { quantity: Quantity & { unit: Unit }; key: string }[] {
  const found = [...line.matchAll(FIGURE)];
  return found.flatMap(({ 0: written, index }, i) => {
    const [quantity, previous] = [measured(written), found[i - 1]];
    const before = line.slice(previous ? previous.index + previous[0].length : 0, index);
    const isBound = /[<>≤≥±] ?$/.test(before) || line[index + written.length] === "+";
    return quantity && !isBound ? { quantity, key: wordsOf(before).slice(-MOST_WORDS).join(" ") } : [];
  });
}

export function looseCells({ file, path, authority, text, runs }: LooseText, label: Labeller): Cell[] {
  const taken = runs.flatMap(({ figures }) => figures);
  const [values, lines] = [
    new Set(taken.flatMap(({ value, samples }) => [value, ...(samples?.kind === "repeats" ? samples.values : [])])),
    new Set(taken.map(({ source }) => source.line)),
  ];
  const sheet: Sheet = { id: `${path}#text`, authority };
  const cells: Cell[] = [];
  let [headings, opening, conditions]: [string[], string, Conditions] = [[], "", {}];
  for (const [i, raw] of text.split("\n").entries()) {
    const line = raw.length > LONGEST_LINE ? "" : raw.replace(/[*`]/g, "").trim();
    const [, marks = "######", heading = RULED.exec(line)?.[1]] = HEADING.exec(line) ?? [];
    if (heading !== undefined) [headings, opening] = [[...headings.slice(0, marks.length - 1), heading], ""];
    // A line that has no label of its own goes on from the one above.
    opening = wordsOf(/^([^:=]{1,60}):/.exec(line)?.[1] ?? "").join(" ") || (line === "" ? "" : opening);
    const { concurrency } = readEmbedded(line).conditions;
    if (concurrency) conditions = { concurrency };
    if (lines.has(i + 1) || NOT_MEASURED.test(line) || cells.length >= MOST_CELLS) continue;
    for (const { quantity, key } of figuresOf(line).filter((one) => !values.has(one.quantity.value))) {
      const { value, precision, unit } = quantity;
      const { family, statistic } = readMetricName(`${key} ${unit.name}`);
      const metric = family ?? (unit.base === "ms" ? "time" : "size");
      cells.push({
        labels: [
          label("row", "line", opening),
          label("column", COLUMN, key),
          ...headings.toReversed().map((one, depth) => label("heading", nested("heading", depth), one)),
          ...pathLabels(path, label),
        ],
        sheet,
        subject: null,
        control: false,
        metric,
        qualifiers: [],
        statistic,
        value: value * unit.scale,
        unit: unit.base,
        writtenUnit: unit,
        precision: precision * unit.scale,
        better: familyOf(metric)?.better ?? null,
        conditions,
        annotations: {},
        declared: [],
        series: path,
        runs: 1,
        failed: false,
        estimated: false,
        guessed: "taken from a line of text that no reader knows",
        sources: [{ file, line: i + 1 }],
      });
    }
  }
  return cells;
}
