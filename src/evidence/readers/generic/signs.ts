// What speaks for results in a file that no tool's reader knows.
import { readMetricName } from "../../../quantity/metric.ts";
import { remembered } from "../../../quantity/remember.ts";
import type { ResultFile } from "../../reader.ts";

export const RESULT_PATH = /result|report|output|measure|timing|summary|stats/i;
/** Longer text is a sentence, and no name of a figure. */
export const LONGEST_NAME = 60;

export const isMapped = ({ mapping }: Pick<ResultFile, "mapping">): boolean =>
  [mapping.columns, mapping.metric, mapping.subject, mapping.unit].some((key) => key !== undefined);

const readName = remembered(readMetricName);

/** A latency, a rate, a mean or a percentile: nobody would set it. */
export function namesResult(text: string): boolean {
  const { family, statistic } = readName(text);
  return /latency|throughput/.test(family ?? "") || /^(?:mean|p)/.test(statistic ?? "");
}

/** The same, or any other metric but a size, which all kinds of data have. */
export function namesMeasure(text: string): boolean {
  const { family, unit } = readName(text);
  return namesResult(text) || (family !== null && family !== "size") || unit?.base === "ms";
}

/** A time, a size or a rate, with its unit. */
export const TIMED = /\d ?(?:[nµμum]?s|sec(?:ond)?s?|[KMG]i?B)\b|\d \w+\/s\b/;
