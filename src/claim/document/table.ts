import type { Baseline, Claim, ClaimedFigure, Scope, Span, TableCell } from "../../model.ts";
import { type MetricName, readMetricName, readTopic } from "../../quantity/metric.ts";
import { isMissing } from "../../quantity/number.ts";
import { isRate, parseUnit, type Unit } from "../../quantity/units.ts";
import { splitHeader } from "../../quantity/written.ts";
import { familyOf } from "../../vocabulary/results.ts";
import { type CellFigure, cellClaim, cellFigures, isDash, isRelative } from "./cell.ts";
import { type Context, readContext } from "./context.ts";
import type { Prose } from "./prose.ts";
import { type Layout, plainText, type Role, roleOf, UNNAMED, withoutAmounts } from "./table-layout.ts";

export interface CellClaim {
  claim: Claim;
  cell: Prose;
  place: TableCell;
  /** The words of the table show that it is a result. */
  firm: boolean;
  /** The figure's number in the cell's text; absent for a dash. */
  number: Span | undefined;
  /** The cell's, the column's and the row's own words, nearest first. */
  contexts: Context[];
  /** The cell, its header and its row's label, for their footnotes. */
  sources: Prose[];
}

interface Row {
  /** Its label as written, and as reports show it. */
  name: string;
  label: string;
  role: Role;
  context: Context;
}

const measureOf = (unit: Unit | null): string | undefined =>
  unit?.base === "ms" ? "time" : unit?.base === "B" ? "size" : isRate(unit?.base ?? "") ? "rate" : undefined;

/** A label tells its row or column from the others, so the claim must not be judged without it. */
const binding = (scope: Scope[]): Scope[] =>
  scope.map((one) => (one.kind === "words" ? { ...one, role: "label" } : one));

/** What one cell says of its row's conditions: "64" under Concurrency, "Yes" under TLS. */
function describe({ name, condition }: Role, value: string): Scope[] {
  if (/^(?:yes|true|on|✓|✔|✅)$/iu.test(value)) return [{ kind: "words", role: "context", text: name }];
  if (/^(?:no|false|off|✗|✘|❌|[-–—])$/iu.test(value))
    return [{ kind: "words", role: "context", text: `without ${name}` }];
  if (isMissing(value)) return [];
  if (/^"[^"]+"$/.test(value)) return [{ kind: "words", role: "context", text: value }];
  const numeric = /^[\d,.]+k?$/i.test(value);
  const [known] = condition
    ? readContext(condition === "rate" && numeric ? `${value} req/s` : `${condition} ${value}`).scope
    : [];
  if (known && known.kind !== "words") return [known];
  // A word that would only announce something in a heading is still a row's label: "High", "Fast".
  const { scope } = readContext(numeric ? `${value} ${name}` : value);
  return scope.length > 0 || !/^\p{L}{3,}$/u.test(value) ? scope : [{ kind: "words", role: "context", text: value }];
}

const SUMMARY = /^(?:average|avg\.?|mean|median|geo(?:metric)?\.? ?mean|total|overall|sum)$/i;

/** `ofCases` says that the other rows are cases, so that "Average" sums them up and is no statistic of one run. */
function readRow(cells: readonly Prose[], label: string, layout: Layout, ofCases: boolean): Row {
  const written = roleOf(label);
  // Beside figures with units of their own, "byte" is a case and no unit.
  const hasUnits = layout.numeric.some((at) => cells[at] && cellFigures(cells[at])[0]?.unit?.base === "ms");
  const role =
    hasUnits && parseUnit(label) && written.unit?.base !== "ms"
      ? { ...written, metric: undefined, unit: null }
      : written;
  if (ofCases && SUMMARY.test(label))
    return { name: label, label, role, context: { scope: [{ kind: "words", role: "label", text: label }] } };
  const scope = layout.described.flatMap((at) => {
    const column = layout.columns[at] as Role;
    if (at === layout.label && role.metric && !column.condition) return role.conditions;
    const said = describe(column, at === layout.label ? label : plainText(cells[at]));
    return layout.keys.includes(at) ? binding(said) : said;
  });
  const shown = /^[\d,.]+$/.test(label) ? `${layout.columns[layout.label]?.name} ${label}` : role.name;
  return { name: label, label: shown, role, context: { scope } };
}

/** The metric is named by the column or the row, or else by the corner cell or the heading, if the unit fits. */
function metricOf(
  figure: CellFigure | undefined,
  column: Role,
  row: Row,
  layout: Layout,
  topic: MetricName,
): MetricName | undefined {
  const named = column.metric ?? (layout.subjects === "rows" ? undefined : row.role.metric);
  const corner = layout.columns[layout.label];
  const unit =
    figure?.unit ??
    named?.unit ??
    column.unit ??
    (layout.subjects === "columns" && /[(/]/.test(row.name) ? row.role.unit : null) ??
    corner?.unit ??
    (named?.family ? null : topic.unit);
  const measure = measureOf(unit);
  const measured = measure !== undefined || (Boolean(named?.family ?? named?.statistic) && unit?.base !== "x");
  if (!measured && (figure || layout.subjects !== "columns")) return undefined;
  const outer = [corner?.metric, topic].find((name) => familyOf(name?.family ?? "")?.measure === (measure ?? ""));
  return {
    ...topic,
    unit,
    words: column.subject ? [] : (named?.words ?? []),
    // "Speed" may head a column of times.
    family:
      (named?.family === "throughput" && measure === "time" ? null : named?.family) ??
      outer?.family ??
      (measure === "rate" ? "throughput" : null),
    statistic:
      readMetricName(figure?.remark ?? "").statistic ??
      named?.statistic ??
      row.role.metric?.statistic ??
      outer?.statistic ??
      null,
  };
}

/** "4.0x" under Speedup is a claim only where the table leaves no doubt about its two sides. */
function speedupOf(claim: Claim, column: Role, layout: Layout): Claim | undefined {
  const sides = layout.measured.flatMap((at) => layout.columns[at]?.subject ?? []);
  const rivals = sides.filter((name) => name !== layout.own);
  const [, plain] = /\b(?:vs\.?|over) (\p{Ll}[\w.-]+)$/u.exec(column.name) ?? [];
  const isOther = plain !== undefined && !/^(?:prev|last|first|best|next|target)/.test(plain);
  const named =
    readContext(column.name.replace(/\bover\b/, "vs")).baseline ??
    (isOther && sides.length === 0 ? ({ kind: "named", names: [{ text: plain }] } as Baseline) : undefined);
  const only =
    sides.length === 2 && rivals.length === 1
      ? ({ kind: "named", names: rivals.map((text) => ({ text })) } as const)
      : undefined;
  const baseline = named ?? only;
  return baseline && { ...claim, kind: "ratio", direction: claim.metric.family ? "better" : "faster", baseline };
}

/** The most figures that one cell is taken to hold. */
const PARTS = 8;

interface Slot {
  cell: Prose;
  figure: CellFigure | undefined;
  column: Role;
  row: Row;
  /** Its column is one of results. */
  measured: boolean;
}

/** The claim that the table's words make of one figure, if they make one. */
function wordedClaim(
  { cell, figure, column, row, measured }: Slot,
  layout: Layout,
  topic: MetricName,
): { claim: Claim; firm: boolean } {
  // "1.2x slower" or "-1.2x" says its own direction, whatever its column is called.
  const isWorded = figure?.sign === "-" || /slower|lower|less|more|higher|smaller|larger/i.test(figure?.remark ?? "");
  const compares = column.speedup && !figure?.isAnothers && figure?.unit?.base === "x" && !isWorded;
  const bare = {
    family: null,
    statistic: null,
    words: [],
    ...(column.speedup && layout.subjects !== "rows" && row.role.metric),
    unit: figure?.unit ?? column.unit,
  };
  const plain =
    measured &&
    !column.speedup &&
    !figure?.sign &&
    !figure?.aside &&
    !figure?.isAnothers &&
    !/faster|slower/i.test(figure?.remark ?? "");
  const metric = plain ? metricOf(figure, column, row, layout, topic) : undefined;
  const subject = layout.subjects === "rows" ? row.name : (column.subject ?? layout.own);
  const about = [column.subject === column.name ? "" : column.name, layout.subjects === "rows" ? "" : row.label];
  const value = cellClaim({ subject, figure, cell, metric: metric ?? bare, about: about.filter(Boolean).join(", ") });
  const speedup = compares && measured ? speedupOf(value, column, layout) : undefined;
  return { claim: speedup ?? value, firm: Boolean(metric ?? speedup) };
}

/** The header of each figure of a cell. One in brackets has none of its own. */
function columnsOf(column: Role, header: string, figures: readonly CellFigure[]): (Role | undefined)[] {
  const count = figures.filter(({ aside }) => !aside).length;
  return count < 2 ? [column] : (splitHeader(header, count)?.map(roleOf) ?? []);
}

/** A table that is rounded to significant digits may still write `1200.0`. Its other figures show how many count. */
function widenRounded(figures: readonly ClaimedFigure[]): void {
  const digitsOf = ({ value }: ClaimedFigure): number => value.toExponential().replace(/\.|e.*/g, "").length;
  const digits = Math.max(2, ...new Set(figures.map(digitsOf)));
  const toleranceOf = ({ value }: ClaimedFigure): number => 0.5 * 10 ** (Math.floor(Math.log10(value)) + 1 - digits);
  const padded = figures.filter((figure) => figure.value > 0 && toleranceOf(figure) > 2 * figure.tolerance);
  if (new Set(padded.map(({ value }) => value)).size >= 5)
    for (const figure of padded) figure.tolerance = toleranceOf(figure);
}

/** A claim for each figure of a table, and one with no figure for each dash among its results. */
export function cellClaims(rows: readonly Prose[][], layout: Layout, heading: string): CellClaim[] {
  const [header = [], ...body] = rows;
  const named = readTopic(withoutAmounts(heading));
  // A heading that lists several statistics does not say which is the table's.
  const statistics = new Set(heading.split(/[,/&]| and /).flatMap((part) => readMetricName(part).statistic ?? []));
  const topic = {
    ...named,
    unit: /\(|\bin /.test(heading) ? named.unit : null,
    statistic: statistics.size > 1 ? null : named.statistic,
  };
  const others = body.map((cells) => plainText(cells[layout.label])).filter((text) => !SUMMARY.test(text));
  const ofCases = others.length > 0 && !others.some((text) => roleOf(text).metric?.statistic);
  const seen = new Set<Prose>();
  let label = "";
  let above: readonly Prose[] = [];
  const claims = body.flatMap((written, index) => {
    // A label that is left empty goes on from the row above.
    const cells = written.map((cell, at) => (at < layout.label && cell.text === "" ? (above[at] ?? cell) : cell));
    above = cells;
    label = plainText(cells[layout.label]) || label;
    const row = readRow(cells, label, layout, ofCases);
    const rowWords = [
      label,
      ...layout.described.filter((at) => at !== layout.label).map((at) => plainText(cells[at])),
    ].join(" ");
    return layout.numeric.flatMap((at) => {
      const [cell, whole] = [cells[at], layout.columns[at]];
      if (!cell || !whole || seen.has(cell)) return [];
      seen.add(cell);
      const figures = cellFigures(cell).slice(0, PARTS);
      const columns = columnsOf(whole, plainText(header[at]), figures);
      return (isDash(cell) ? [undefined] : figures).flatMap((figure, part): CellClaim | [] => {
        const column = columns[part] ?? whole;
        const measured = layout.measured.includes(at) && columns[part] !== undefined;
        const { claim, firm } = wordedClaim({ cell, figure, column, row, measured }, layout, topic);
        if (!figure && !firm) return [];
        const scenario =
          column.metric || column.subject || column.speedup || UNNAMED.test(column.name) || /^\(\d\)$/.test(column.name)
            ? column.conditions
            : binding(readContext(column.name).scope);
        const place: TableCell = {
          row: index,
          column: at * PARTS + part,
          rowWords,
          header: column.name,
          relative: figure !== undefined && (column.speedup || isRelative(figure)),
          ...(figure?.sign && { sign: figure.sign }),
        };
        const contexts = [readContext(figure?.remark ?? ""), { scope: scenario }, row.context];
        const sources = [cell, header[at], cells[layout.label]].filter((prose) => prose !== undefined);
        return { claim, cell, place, firm, number: figure?.span, contexts, sources };
      });
    });
  });
  widenRounded(claims.flatMap(({ claim }) => claim.figure ?? []));
  return claims.some(({ number, firm }) => number && firm) ? claims : claims.filter(({ number }) => number);
}

/** Every cell as prose, for one that says "2.7x faster than B". It is about its row's or its column's subject. */
export function wordedCells(rows: readonly Prose[][], layout: Layout) {
  const headings = layout.columns.map(({ name, subject, speedup }): Context => {
    const context = subject ? { scope: [] } : readContext(name);
    return speedup ? { ...context, scope: [] } : context;
  });
  return rows.flatMap((cells, i) => {
    const label = i === 0 ? "" : plainText(cells[layout.label]);
    const scope =
      layout.subjects === "rows" && layout.label === 0 ? [] : readContext(i === 0 ? "" : plainText(cells[0])).scope;
    return cells.map((cell, at) => ({
      cell,
      // Beside results, a label's figures describe its row: "Peak memory (1.4 GB file)".
      label: layout.measured.length > 0 ? cells[layout.label] : undefined,
      metric: layout.subjects === "rows" ? layout.columns[at]?.metric : roleOf(label).metric,
      compares: layout.columns[at]?.speedup === true,
      subject: layout.columns[at]?.subject ?? ((layout.subjects === "rows" && label) || layout.own),
      context: { ...headings[at], scope: [...scope, ...(headings[at]?.scope ?? [])] },
    }));
  });
}
