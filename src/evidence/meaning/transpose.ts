import { readMetricName } from "../../quantity/metric.ts";
import { parseQuantity } from "../../quantity/number.ts";
import { splitWords } from "../../quantity/words.ts";
import type { ResultFile } from "../reader.ts";
import type { Table } from "../tables/table.ts";
import { readEmbedded } from "./embedded.ts";
import { mappedColumn, namesMetric, namesSubject, readField } from "./field.ts";

/** A row's label that could be a column's header: a metric or a condition, with at most one word more. */
function readsAsHeader(label: string): boolean {
  const { family, statistic, unit, words } = readMetricName(readEmbedded(label).rest);
  return (
    (Boolean(family ?? statistic ?? unit) && words.length < 2) ||
    /^score$/i.test(label) ||
    readField(label, {}).role === "condition"
  );
}

/** Whether the labels in a column name metrics, so that the headers are left to name the subjects. */
export function namesMetrics(table: Table, column: number): boolean {
  const labels = table.rows.map(({ cells }) => cells[column] ?? "");
  const sure = labels.filter(readsAsHeader).length;
  if (namesSubject(splitWords(table.header[column] ?? "").join(" "))) return sure >= Math.max(2, labels.length / 3);
  return (
    sure >= Math.max(2, labels.length / 3) ||
    labels.filter((label) => readMetricName(label).family).length > labels.length / 2
  );
}

/** A table with a metric a row, turned to have a metric a column. Each cell keeps its line. */
export function upright(table: Table, mapping: ResultFile["mapping"]): Table {
  const [corner = "", ...headers] = table.header;
  const labels = table.rows.map(({ cells }) => cells[0] ?? "");
  const isPlain = (header: string, i: number): boolean =>
    readField(header, mapping).role === "open" &&
    table.rows.some(({ cells }) => parseQuantity(cells[i + 1] ?? "", table.decimal));
  // Where the rows have the units, a header such as "Tree (heap)" is a subject, though it has a metric's word.
  const hasUnits = labels.filter((label) => readMetricName(label).unit).length >= Math.max(2, labels.length / 3);
  const turns =
    !table.fold &&
    headers.length > 0 &&
    headers.every(isPlain) &&
    headers.filter(namesMetric).length < headers.length * (hasUnits ? 3 / 4 : 1 / 4) &&
    !table.header.some((header) => mappedColumn(mapping, header)) &&
    new Set(labels).size === labels.length &&
    (readField(corner, mapping).role === "metric" || namesMetrics(table, 0));
  if (!turns) return table;
  const lines = [table.line, ...table.rows.map(({ line }) => line)];
  return {
    ...table,
    header: [namesSubject(splitWords(corner).join(" ")) ? corner : "name", ...labels],
    rows: headers.map((header, i) => ({
      line: table.line,
      lines,
      cells: [header, ...table.rows.map(({ cells }) => cells[i + 1] ?? "")],
    })),
  };
}
