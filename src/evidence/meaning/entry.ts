import { LIMITS, overLimit } from "../../limits.ts";
import { type MetricName, readMetricName, readTopic } from "../../quantity/metric.ts";
import { remembered } from "../../quantity/remember.ts";
import { parseUnit } from "../../quantity/units.ts";
import { familyOf } from "../../vocabulary/results.ts";
import type { Figure, ResultFile, Run } from "../reader.ts";
import { directionOf, statedDirection } from "./direction.ts";
import { readEmbedded } from "./embedded.ts";
import type { Context } from "./field.ts";
import { type Header, readHeader, settle } from "./header.ts";
import {
  type Datum,
  distinct,
  type Item,
  isAllZero,
  isBareStatistic,
  isInstalled,
  isRunLength,
  markIdle,
  nameTimes,
  offeredRate,
  sharedUnit,
  variablesOf,
} from "./neighbours.ts";

/** One row of a table, or one object of a JSON file. */
export interface Entry {
  context: Context;
  cells: Datum[];
  /** The row is one instant of a recording. */
  instant?: boolean;
}

export interface Setting {
  file: Pick<ResultFile, "path" | "mapping">;
  /** Outermost first. */
  headings: readonly string[];
  /** The text just above the table. */
  caption?: string;
  introduction?: readonly string[];
  table?: string;
}

const MANY_REQUESTS = 200;
/** Each figure is held against this many of its row at most, so that a very wide row stays linear. */
const MOST_NEIGHBOURS = 100;

const withoutConditions = (text: string): string => readEmbedded(text.slice(0, 300)).rest;
const read = (text: string): MetricName => readMetricName(withoutConditions(text));

const AMOUNT = /(?<![\p{L}\d.,])\d[\d.,]*[ -]?(\p{L}{1,12})(?![\p{L}/]| per )/gu;

/** In "A 20 second run" or "10 MB file" the unit is that of the number, and not of the figures below. */
const withoutAmounts = (heading: string): string =>
  heading.replace(AMOUNT, (amount, unit: string) => (/^(?:ms|B|W)$/.test(parseUnit(unit)?.base ?? "") ? " " : amount));

const headerReader = (mapping: ResultFile["mapping"]): ((names: string) => Header) =>
  remembered((names) => readHeader(JSON.parse(names), mapping));
/** The files of one experiment share their headers. */
const readUnmapped = headerReader({});

/** Every figure carries every label of its row, so the work grows with their product. */
function refuseTooWide({ conditions, annotations, labels }: Context, cells: readonly Datum[]): void {
  const count = Object.keys(conditions).length + Object.keys(annotations).length + Object.keys(labels).length;
  const source = cells[0]?.source;
  if (source && count * cells.length > LIMITS.labelledFigures) {
    const hint = "Leave out the columns that no claim needs, or map them to `ignore`.";
    throw overLimit("labelledFigures", { file: source.file, line: source.line }, hint);
  }
}

/** Gives meaning to the entries of one table or JSON file. */
export function entryReader({ file, headings, caption, introduction, table }: Setting): (entry: Entry) => Run[] {
  const { mapping } = file;
  const fileName = (file.path.split("/").at(-1) ?? "").replace(/\.\w+$/, "");
  // A file's name may say what is measured, but is too loose a place to take a statistic or a unit from.
  const outer = [
    ...headings.toReversed().map((heading) => readTopic(withoutConditions(withoutAmounts(heading)))),
    { ...read(fileName), statistic: null, unit: null },
  ].map((name, i) =>
    // A study of overhead mostly tabulates whole latencies: only a caption of its own says otherwise.
    name.family?.endsWith("overhead") && (i > 0 || headings.length === 0 || name.words.length > 1)
      ? { ...name, family: null }
      : name,
  );
  const mapped = mapping.metric === undefined ? undefined : read(mapping.metric);
  const given = mapped && (mapped.family === null ? { ...mapped, family: mapped.words.join(" "), words: [] } : mapped);
  const better = statedDirection([...headings, caption ?? ""]);
  const headerAt = mapping.columns ? headerReader(mapping) : readUnmapped;
  const headerOf = (names: readonly string[]): Header => headerAt(JSON.stringify(names));

  return ({ context, cells, instant }) => {
    refuseTooWide(context, cells);
    // A field such as `metric` names the figures only where they have no names of their own.
    const selfNamed =
      context.names.length > 0 &&
      context.names.every((name) => read(name).statistic === null) &&
      cells.some((cell) => (headerOf(cell.names).family ?? "time") !== "time");
    if (selfNamed) context.labels.measure = context.names.join(" ");
    const named = cells.map((cell) => ({
      cell,
      header: headerOf(selfNamed ? cell.names : [...context.names, ...cell.names]),
    }));
    const around = {
      outer,
      given,
      unit: parseUnit(context.unit ?? "") ?? parseUnit(mapping.unit ?? "") ?? null,
      amongMetrics:
        8 * named.filter(({ header }) => header.plain === undefined && !header.relative).length >= named.length,
      taken: new Set(named.map(({ header }) => header.family)),
    };
    const beside = { ...around, unit: around.unit ?? sharedUnit(named.map(({ header }) => header)) };
    const items = named.map(({ cell, header }) => ({
      cell,
      header,
      meaning: settle(header, cell.unit, isBareStatistic(header) ? beside : around),
    }));
    nameTimes(items, context);
    markIdle(items, [headings.at(-1) ?? "", ...Object.values(context.labels), context.conditions.scenario ?? ""]);
    const runs = new Map<string, Run>();
    const offered = offeredRate(items);
    if (offered?.cell.value) context.conditions.rate ??= offered.cell.value;
    const rates = items
      .filter(({ meaning }) => meaning.metric === "latency" || meaning.metric === "throughput")
      .slice(0, MOST_NEIGHBOURS);
    const deviations = items.filter(({ header }) => header.spread === "stddev").slice(0, MOST_NEIGHBOURS);
    const iterations = Number(context.annotations.iterations);
    const results = distinct(
      items.filter((item) => item !== offered && !item.header.spread && !isRunLength(item, rates, iterations)),
    );
    const alone = new Set(results.map(({ meaning }) => meaning.metric)).size === 1;
    const variables = variablesOf(results);
    const failed = context.failed || context.successes === 0 || isAllZero(results);
    for (const item of results) {
      const { header, meaning } = item;
      const labels = { ...header.labels, ...(meaning.label === undefined ? {} : { column: meaning.label }) };
      const subject = header.mapped?.subject ?? context.subject;
      const key = JSON.stringify([header.conditions, labels, header.repeat, subject]);
      const run = runs.get(key) ?? {
        subject,
        conditions: { ...context.conditions, ...header.conditions },
        annotations: context.annotations,
        labels: { ...context.labels, ...labels, ...variables },
        table,
        introduction,
        repeat: header.repeat ?? context.repeat,
        requests: context.requests,
        failed,
        figures: [],
      };
      runs.set(key, run);
      run.figures.push(figureOf(item, deviations, { runs: context.runs, instant, better: { better, alone } }));
    }
    if (runs.size > 0 || !context.failed) return [...runs.values()];
    return [{ ...context, table, figures: [] }];
  };
}

function figureOf(
  item: Item,
  deviations: Item[],
  { runs, instant, better }: { runs?: number; instant?: boolean; better: Parameters<typeof directionOf>[2] },
): Figure {
  const { cell, meaning, header } = item;
  const deviation = deviations.find(
    (other) =>
      (meaning.statistic ?? "mean") === "mean" &&
      other.meaning.qualifiers.join() === meaning.qualifiers.join() &&
      other.meaning.label === meaning.label &&
      (other.header.family ?? header.family) === header.family &&
      other.meaning.unit?.name === meaning.unit?.name,
  );
  const values = cell.samples ?? (instant ? [cell.value] : undefined);
  const perRequest =
    familyOf(meaning.metric)?.measure === "time" &&
    meaning.statistic === null &&
    (meaning.metric !== "time" || (values?.length ?? 0) > MANY_REQUESTS);
  const recorded = instant || meaning.metric === "memory" || meaning.metric === "CPU";
  return {
    metric: meaning.metric,
    qualifiers: meaning.qualifiers,
    statistic: meaning.statistic,
    unit: meaning.unit?.name ?? "",
    value: cell.value,
    precision: cell.precision,
    stddev: cell.spread ?? deviation?.cell.value,
    runs: /^(?:time|rate)$/.test(familyOf(meaning.metric)?.measure ?? "") ? runs : undefined,
    better: header.mapped?.better ?? directionOf(cell.names, meaning, better),
    estimated: header.estimated,
    bound: cell.bound,
    ...(isInstalled(item) && { guessed: `"${cell.names.at(-1)}" may be what the machine has, and not what was used` }),
    // No run takes less than no time or memory: it is a mark for one that gave none.
    lost:
      cell.lost ??
      (cell.value < 0 && /^(?:time|latency|memory)$/.test(meaning.metric) && meaning.qualifiers.length === 0),
    source: cell.source,
    ...(values && { samples: { kind: perRequest ? "requests" : recorded ? "time-series" : "repeats", values } }),
  };
}
