import type { Bound } from "../../model.ts";
import { deviceColumns } from "../../quantity/devices.ts";
import { readMetricName } from "../../quantity/metric.ts";
import { isMissing, parseQuantity, type Quantity } from "../../quantity/number.ts";
import type { Unit } from "../../quantity/units.ts";
import { splitWords } from "../../quantity/words.ts";
import { figuresIn, saysFailure, splitHeader } from "../../quantity/written.ts";
import type { ResultFile, Run } from "../reader.ts";
import type { Row, Table } from "../tables/table.ts";
import { readEmbedded, readStamp, statesOneClient } from "./embedded.ts";
import { entryReader } from "./entry.ts";
import {
  addField,
  addNote,
  type Context,
  copyContext,
  emptyContext,
  type Field,
  isFractionalCount,
  isIdentifier,
  mappedColumn,
  namesBenchmark,
  namesMetric,
  namesSubject,
  plainValue,
  type Role,
  readField,
  wordsOf,
} from "./field.ts";
import { isVaried } from "./log.ts";
import type { Datum } from "./neighbours.ts";
import { namesMetrics, upright } from "./transpose.ts";

type Host = Pick<ResultFile, "path" | "mapping" | "at" | "guess">;

interface Column {
  index: number;
  header: string;
  /** Null for a column of figures. */
  field: Field | null;
  /** It holds yes and no, so that a dash is a no. */
  flag: boolean;
}

const CLOCK =
  /^(?:timestamp|time stamp|ts|t|time|seconds?|secs?|elapsed|tick|epoch|datetime|offset|start|start time|sent at)(?: (?:s|sec|seconds|ms|us|ns|unix|utc))?$/;
const DERIVED_ROWS: Partial<Record<Role, RegExp>> = {
  open: /^(?:improvement|speed-?up|advantage|delta|diff|difference|change|gain|ratio|winner|std\.? ?dev\w*)$/i,
  repeat: /^(?:average|avg|mean|median|min|max|total|std\.? ?dev\w*|sd|best)/i,
};
/** A column that repeats which of the others won. So do the figures under the same word. */
const WINNER = /^(?:fastest|slowest|winner|best|worst)(?: |$)/;
const LOG_ROWS = 50;

/** A rate that was asked for has few digits, where it is not repeated from row to row. */
const isChosenRate = (text: string): boolean =>
  text === "inf" || (/^[\d.]+$/.test(text) && text.replace(/^[0.]+|\.|0+$/g, "").length <= 2);

/** A cell's own figures. What stands in brackets after them, such as a ratio to the best, is left aside. */
function ownFigures(text: string, table: Table): (Quantity & { bound?: Bound })[] {
  const plain = parseQuantity(text, table.decimal);
  if (plain) return [plain];
  const figures = figuresIn(text, table.decimal).filter(({ aside }) => !aside);
  return figures.every(({ remark }) => remark === "") ? figures : [];
}

const figureIn = (text: string, table: Table): Quantity | undefined => ownFigures(text, table)[0];

/** Numbers under an empty corner label the rows. The heading or the file's name may say what they are. */
function cornerField(table: Table, file: Host): Field {
  const around = splitWords([file.path.split("/").at(-1), table.headings.at(-1)].join(" "));
  if (!around.some((word) => word.length > 2 && readField(word, {}).name === "concurrency"))
    return { role: "open", name: "" };
  file.guess('the first column has no header and was taken as the concurrency; a `columns` entry for "" settles it');
  return { role: "condition", name: "concurrency" };
}

/** A size may be given in words: small, large. */
const isClass = ({ name }: Field, cells: readonly string[]): boolean =>
  /\bsize\b/.test(name) && cells.length > 0 && cells.every((text) => /^\p{L}/u.test(text));

function columnsOf(table: Table, file: Host): Column[] {
  const columns = table.header.map((header, index): Column => {
    const cells = table.rows.map((row) => row.cells[index] ?? "").filter((text) => !isMissing(text));
    const failures = cells.filter(saysFailure).length;
    const numbers = cells.filter((text) => figureIn(text, table)).length;
    const numeric = numbers > 0 && numbers >= (cells.length - failures) / 2;
    const flag = cells.length > 0 && cells.every((text) => /^(?:yes|no)$/.test(String(plainValue(text))));
    let field: Field | null = readField(header, file.mapping);
    if (mappedColumn(file.mapping, header)) return { index, header, flag, field: field.role === "open" ? null : field };
    if (index === 0 && header === "" && numeric && table.header.length > 1) {
      field = cornerField(table, file);
    } else if (
      wordsOf(header) === "request rate" &&
      (cells.every(isChosenRate) || new Set(cells).size <= cells.length / 3)
    ) {
      field = { role: "condition", name: "rate" };
    } else if (isFractionalCount(field, cells)) {
      field = null;
    } else if (field.role === "status" && numeric && /^(?:correct|valid)$/.test(field.name)) {
      field = null;
    } else if (field.role === "status" && numeric && /^(?:ok|success|error)$/.test(field.name)) {
      const outcomes = cells.every((text) => /^[01]$/.test(text)) && cells.length >= LOG_ROWS;
      const shares = cells.some((text) => text.includes("%"));
      if (!outcomes)
        field =
          field.name === "error" && namesMetricBeside(table)
            ? { role: "ignore", name: "" }
            : field.name === "error" || shares
              ? null
              : { role: "successes", name: field.name };
    } else if (field.role === "open" && numeric) {
      field =
        (namesSubject(field.name) || namesBenchmark(field.name)) && index === 0 && !namesMetric(header) ? field : null;
    } else if (
      field.role === "open" &&
      cells.length >= LOG_ROWS &&
      cells.every((text) => isIdentifier(text) || readStamp(text))
    ) {
      field = new Set(cells).size > cells.length / 2 ? { role: "ignore", name: "" } : field;
    } else if (
      field.role === "open" &&
      namesMetric(header) &&
      !namesSubject(field.name) &&
      !flag &&
      !isClass(field, cells)
    ) {
      field = { role: /^(?:cpu|processor)$/.test(field.name) ? "annotation" : "ignore", name: "hardware" };
      if (field.role === "ignore" && cells.length > 0)
        file.guess(`column "${header}" holds no plain figures and was passed over`);
    }
    return { index, header, field, flag };
  });
  const winner = columns.find(({ field }) => field?.role === "open" && WINNER.test(field.name));
  const [won] = splitWords(winner?.header ?? "");
  for (const column of won === undefined ? [] : columns)
    if (splitWords(column.header)[0] === won) column.field = { role: "ignore", name: "" };
  const first = columns.find((column) => column.field?.role === "open");
  const headed = columns.some(({ field, header }) => field === null && namesMetric(header));
  if (first?.field && !headed && namesMetrics(table, first.index)) first.field = { role: "metric", name: "metric" };
  return columns;
}

/** The unit that the cells of a column are written in, for one that holds no figure. */
const unitIn = (table: Table, column: number): Unit | null =>
  table.rows
    .slice(0, LOG_ROWS)
    .map(({ cells }) => figureIn(cells[column] ?? "", table)?.unit)
    .find(Boolean) ?? null;

/** Beside a mean or a score, "Error" is its margin. */
const namesMetricBeside = (table: Table): boolean => table.header.some((header) => /^(?:mean|score)$/i.test(header));

/** The column that says when each row of a recording or log was taken: it only grows, and the labels repeat. */
function clockOf(table: Table, columns: Column[]): Column | undefined {
  const clock = columns.find(({ header }) => CLOCK.test(splitWords(header).join(" ")));
  const figures = columns.filter((column) => column.field === null && column !== clock);
  if (!clock || figures.length === 0 || table.rows.length < 3) return undefined;
  const keys = columns.filter(
    ({ field }) => field && field !== clock.field && /^(?:open|condition|subject)$/.test(field.role),
  );
  const latest = new Map<string, number>();
  let backwards = 0;
  for (const { cells } of table.rows) {
    const text = cells[clock.index] ?? "";
    const now = figureIn(text, table)?.value ?? Date.parse(text);
    const key = keys.map(({ index }) => cells[index]).join("\0");
    if (now < (latest.get(key) ?? now)) backwards++;
    latest.set(key, now);
  }
  if (latest.size > table.rows.length / 3) return undefined;
  // Concurrent requests finish out of order, so a column that can only be a clock need not be sorted.
  if (/stamp|^ts$|epoch|date/i.test(clock.header)) return clock;
  return backwards === 0 && !figures.some(({ index }) => index < clock.index) ? clock : undefined;
}

/** A number under one of these outranks a heading's "single". */
const STATED_LOAD = ["concurrency", "threads"];

/** What the headings and notes around a table or a code fence say. */
export function contextAround(
  { headings, notes }: Pick<Table, "headings" | "notes">,
  mapping: Host["mapping"],
): Context {
  const context = emptyContext();
  for (const [key, value] of Object.entries(notes)) addNote(context, key, value, mapping);
  for (const heading of headings) {
    const { conditions, repeat } = readEmbedded(heading);
    Object.assign(context.conditions, conditions);
    context.repeat = repeat ?? context.repeat;
  }
  if (headings.some(statesOneClient) && !STATED_LOAD.some((name) => name in context.conditions))
    context.conditions.concurrency = 1;
  if (headings.length > 0) context.annotations.section = headings.join(" / ");
  return context;
}

/** A CSV that feeds a README may have markdown links for headers. */
const withoutLink = (header: string): string => /^\[([^\]]+)\]\(/.exec(header)?.[1] ?? header;

/** Gives meaning to a table. `name` tells it from the others of its file. */
export function tableRuns(given: Table, file: Host, name?: string): Run[] {
  const table = upright({ ...given, header: given.header.map(withoutLink) }, file.mapping);
  const devices = deviceColumns(file.mapping.columns ? [] : table.header, (at) => unitIn(table, at));
  const all = columnsOf(table, file).map((column) => (devices.has(column.index) ? { ...column, field: null } : column));
  const namesOf = (index: number, header: string): string[] => {
    const { device, metric } = devices.get(index) ?? {};
    return device && metric && header === table.header[index] ? [device, metric] : [header];
  };
  const clock = clockOf(table, all);
  const columns = all.filter((column) => column !== clock && column.field?.role !== "ignore");
  const figures = columns.filter(({ field }) => field === null);
  if (figures.length === 0) return [];
  const counts = columns.length === 2 && columns.some(({ field }) => field?.name === "count");
  if (counts && table.rows.length > 2) {
    file.guess("a value and a count a row were taken as a histogram, which is not read");
    return [];
  }
  const around = contextAround(table, file.mapping);
  const loadColumn = columns.some(({ field }) => STATED_LOAD.includes(field?.name ?? ""));
  if (loadColumn && table.headings.some(statesOneClient)) delete around.conditions.concurrency;
  const read = entryReader({
    file,
    headings: table.headings,
    caption: table.lead,
    introduction: table.introduction,
    table: name,
  });
  const summarised = figures.some(({ header }) => readMetricName(header).statistic !== null);
  const instant = clock !== undefined && !summarised;

  const contextOf = ({ cells }: Row): Context => {
    const context = copyContext(around);
    for (const { field, index, flag } of columns) {
      const text = cells[index] ?? "";
      if (!field || (isMissing(text) && !(flag && text !== "") && !/^none$/i.test(text))) continue;
      const number =
        /^(?:open|subject)$/.test(field.role) || field.name === "version"
          ? undefined
          : parseQuantity(text, table.decimal);
      if (field.role === "status" && /^(?:ok|success)$/.test(field.name) && text === "0") context.failed = true;
      else addField(context, field, flag && isMissing(text) ? "no" : number && !number.unit ? number.value : text);
    }
    return context;
  };
  const cellsOf = (row: Row): Datum[] =>
    figures.flatMap(({ index, header }): Datum | Datum[] => {
      const text = row.cells[index] ?? "";
      const source = file.at(row.lines?.[index] ?? row.line, header);
      const own = ownFigures(text, table);
      if (saysFailure(text))
        return {
          value: 0,
          unit: own[0]?.unit ?? unitIn(table, index),
          lost: true,
          names: namesOf(index, header),
          source,
        };
      const headers = own.length > 0 ? splitHeader(header, own.length) : undefined;
      if (!headers && !isMissing(text))
        file.guess(`line ${row.line}: "${text.slice(0, 40)}" under "${header}" is no figure and was left out`);
      return headers
        ? own.map((figure, i) => ({ ...figure, names: namesOf(index, headers[i] ?? header), source }))
        : [];
    });

  // A row such as "Improvement" is worked out from the others. In a data file's column of subjects, Delta is a name.
  const isPlainRow = (cells: string[]): boolean =>
    /\.[ct]sv$/.test(file.path) && !cells.some((text) => /^[+-]|[%x×]$/.test(text));
  const isResult = ({ cells }: Row): boolean =>
    !columns.some(
      ({ field, index }) =>
        DERIVED_ROWS[field?.role ?? "ignore"]?.test(cells[index] ?? "") &&
        !(namesSubject(field?.name ?? "") && isPlainRow(cells)),
    );
  if (!table.fold)
    return table.rows
      .filter(isResult)
      .flatMap((row) => read({ context: contextOf(row), cells: cellsOf(row), instant }));
  const varied = figures.filter(({ header, index }) =>
    isVaried(
      header,
      table.rows.map(({ cells }) => cells[index] ?? ""),
    ),
  );
  const keys = columns.filter(
    (column) => (column.field !== null && (summarised || column.field.role !== "repeat")) || varied.includes(column),
  );
  const values = figures.filter((column) => !varied.includes(column));
  const indexes = (list: Column[]): number[] => list.map(({ index }) => index);
  return table.fold({ keys: indexes(keys), values: indexes(values) }).flatMap((group) => {
    const context = contextOf(group);
    if (!summarised) context.repeat = undefined;
    for (const { index, header } of varied)
      context.conditions[readField(header, file.mapping).name] = Number(group.cells[index]);
    const cells = values.flatMap(({ index, header }, i): Datum[] => {
      const samples = group.values[i];
      if (!samples?.length) return [];
      const first = figureIn(group.cells[index] ?? "", table);
      const cell = {
        names: namesOf(index, header),
        value: samples[0] ?? 0,
        unit: first?.unit ?? null,
        source: file.at(group.line, header),
      };
      return [group.rows === 1 ? { ...cell, precision: first?.precision } : { ...cell, samples }];
    });
    return read({ context, cells, instant }).map((run) => ({
      ...run,
      requests: run.requests ?? (summarised ? undefined : group.rows),
    }));
  });
}
