// Which way a table runs: its subjects down the side, along the top, or neither.

import type { Scope } from "../../model.ts";
import { deviceColumns } from "../../quantity/devices.ts";
import { type MetricName, readMetricName } from "../../quantity/metric.ts";
import { isMissing } from "../../quantity/number.ts";
import { remembered } from "../../quantity/remember.ts";
import { parseUnit, type Unit } from "../../quantity/units.ts";
import { nameKey, splitWords } from "../../quantity/words.ts";
import { SIZED_THINGS } from "../../vocabulary/grammar.ts";
import { byPhrase, CONDITION_WORDS } from "../../vocabulary/results.ts";
import { isKindOfProduct } from "../grammar/rivals.ts";
import { cellFigures } from "./cell.ts";
import { readContext } from "./context.ts";
import type { Prose } from "./prose.ts";

/** What a header or a row's label says. */
export interface Role {
  /** The text without its unit. */
  name: string;
  unit: Unit | null;
  metric?: MetricName;
  /** Its cells are the values of this condition. */
  condition?: string;
  /** The conditions that it states: "p99 at 64 connections". */
  conditions: Scope[];
  /** Its cells compare two others. */
  speedup: boolean;
  subject?: string;
}

export interface Layout {
  subjects: "rows" | "columns" | "none";
  /** The document's own subject, as the table spells it if it does. */
  own: string | undefined;
  columns: Role[];
  /** The column that names each row. */
  label: number;
  /** Columns of results. There are none in a table of options, of plans or of the machine's parts. */
  measured: number[];
  /** Columns of figures that are not labels, whatever the table is of. */
  numeric: number[];
  /** Columns that say what a row was run with. */
  described: number[];
  /** Those of them that it takes to tell the rows apart. */
  keys: number[];
  /** Its figures are chosen and not measured. */
  settings: boolean;
}

const CONDITIONS = byPhrase(CONDITION_WORDS);
const SETTINGS =
  /^(?:default(?: value)?|option|flag|setting|parameter|variable|limit|quota|plan|tier|price|pricing|required|recommended|target|goal|budget|threshold|spec|specification)s?$/i;
const MACHINE = /^(?:v?cpus?|cores?|os|kernel|processor|gpu|instance|ram|disk|storage)$/i;
const INPUT =
  /^(?:(?:input|data|batch|message|payload|block|model) (?:size|length)|n|count|rows|runs|iterations|samples|requests|workers|v?cpus|vcpu|cores|rank|#)$/i;
const CASES = /^(?:benchmark|test|case|metric|query|input|file|endpoint|format|feature|mode)s?(?: type)?$/i;
const REMARKS = /^(?:notes?|comments?|remarks?|description|source|rank|#|winner)$/i;
/** Beside a column of targets, what came of them. */
const ACHIEVED = /^(?:achieved|actual|measured|observed|results?)$/i;
export const UNNAMED = /^(?:values?|results?|measured|achieved|actual|observed|)$/i;
const COMPARES = /\b(?:speed-?ups?|ratio|relative|change|diff|difference|delta|improvement|vs|faster|slower)\b|Δ/i;
const WIDEST = 200;

export const plainText = (cell: Prose | undefined): string =>
  (cell?.text ?? "")
    .slice(0, 200)
    .replace(/[`*†‡¹²³↑↓]|\ufe0f|(?![✔✅❌])\p{Extended_Pictographic}/gu, "")
    .replace(/\s+/g, " ")
    .trim();

/** In "Input (4 KiB rows)" the unit is not that of the figures. */
export const withoutAmounts = (text: string): string => text.replace(/\b\d[\d.,]* ?(?:[kmg]i?b|[mµun]?s)\b/gi, " ");

export const roleOf = remembered(readRole);

function readRole(text: string): Role {
  // Beside "A", "B" is no unit.
  if (/^[a-z]$/i.test(text)) return { name: text, unit: null, conditions: [], speedup: false };
  const conditions = readContext(text).scope.filter(({ kind }) => kind === "equals" || kind === "between");
  const metric = readMetricName(
    conditions
      .reduce((rest, one) => rest.replace(one.text, " "), text)
      .replace(/ (?:at|with|@) /, " ")
      .replace(/\(.*\)/, withoutAmounts),
  );
  const name = text.replace(/ ?\(([^()]{1,20})\)$/, (whole, inside) => (parseUnit(inside) ? "" : whole));
  const role = { name, unit: metric.unit, conditions, speedup: COMPARES.test(text) && !/compression/i.test(text) };
  const condition = CONDITIONS.get(splitWords(name).join(" "));
  if (condition) return { ...role, condition };
  const sized = metric.words.some((word) => SIZED_THINGS.has(word));
  const measures =
    metric.family !== null ||
    metric.statistic !== null ||
    sized ||
    (metric.unit !== null && metric.words.every((word) => word === "idle"));
  return measures ? { ...role, metric: sized ? { ...metric, family: metric.family ?? "size" } : metric } : role;
}

function rolesOf(headers: string[], firstRow: readonly Prose[]): Role[] {
  const devices = deviceColumns(headers, (at) => (firstRow[at] && cellFigures(firstRow[at])[0]?.unit) ?? null);
  return headers.map((header, at) => {
    const one = devices.get(at);
    return one
      ? { name: one.device, unit: readMetricName(one.metric).unit, conditions: [], speedup: false }
      : { ...roleOf(header) };
  });
}

function holdsFigures(body: readonly Prose[][], at: number, role: Role): boolean {
  const cells = body.flatMap((row) => row[at] ?? []).filter((cell) => !isMissing(cell.text));
  return cells.length === 0
    ? role.metric !== undefined
    : cells.filter((cell) => cellFigures(cell).length > 0).length * 3 >= cells.length;
}

/** A column of nothing but powers of ten was chosen, and not measured. */
function holdsSizes(body: readonly Prose[][], at: number): boolean {
  const cells = body.map((row) => plainText(row[at]));
  return cells.length > 2 && new Set(cells).size > 1 && cells.every((text) => /^1(?:,?0)*[kKM]?$/.test(text));
}

/** The name in a header such as "Acme" or "Acme RPS". */
function subjectOf({ name, metric }: Role): string {
  if (!metric || metric.words.length === 0) return name;
  const own = new Set(metric.words);
  return name
    .split(" ")
    .filter((word) => splitWords(word).some((part) => own.has(part)))
    .join(" ");
}

/** A number in brackets after a name is the size that it was run at. */
function asSubject(role: Role): Pick<Role, "subject" | "conditions"> {
  const [, name, size] = /^(.+) \((\d[\d,]*[kKM]?)\)$/.exec(role.name) ?? [];
  if (name === undefined || size === undefined) return { subject: subjectOf(role), conditions: role.conditions };
  return {
    subject: subjectOf({ ...role, name }),
    conditions: [...role.conditions, { kind: "words", role: "label", text: size }],
  };
}

function keysOf(body: readonly Prose[][], label: number, described: number[]): number[] {
  const keys = [label];
  let rows = body.map((row) => plainText(row[label]));
  for (const at of described) {
    const finer = body.map((row, i) => `${rows[i]}|${plainText(row[at])}`);
    if (new Set(finer).size === new Set(rows).size) continue;
    keys.push(at);
    rows = finer;
  }
  return keys;
}

export function layoutOf(rows: readonly Prose[][], subject: string | undefined): Layout {
  const [header = [], ...body] = rows;
  const columns = rolesOf(header.slice(0, WIDEST).map(plainText), body[0] ?? []);
  const where = (test: (role: Role, at: number) => boolean): number[] =>
    columns.flatMap((role, at) => (test(role, at) ? [at] : []));
  const sizes = new Set(
    columns.filter((role, at) => !role.metric && !role.unit && !role.speedup && holdsSizes(body, at)),
  );
  const isInput = (role: Role): boolean => role.condition !== undefined || INPUT.test(role.name) || sizes.has(role);
  const figures = new Set(where((role, at) => holdsFigures(body, at, role)));
  const [kind] = where(
    ({ name }, at) =>
      !figures.has(at) &&
      body.some((row) => /\p{L}/u.test(plainText(row[at]).replace(/^(?:yes|no)$/i, ""))) &&
      isKindOfProduct(name.toLowerCase().replace(/^(?:fastest|best|winning) /, "")) &&
      (at === 0 ? !/^option/i.test(name) : !SETTINGS.test(name)),
  );
  const key = nameKey(subject ?? "");
  const isOwn = (text: string): boolean => key !== "" && nameKey(text).startsWith(key);
  const product = kind !== undefined && body.some(([first]) => isOwn(plainText(first))) ? 0 : kind;
  const label =
    product ??
    where(({ name }, at) => /^(?:metric|measure)$/i.test(name) && !figures.has(at))[0] ??
    where(({ name }) => !/^(?:rank|#)$/i.test(name))[0] ??
    0;
  const labels = body.map((row) => plainText(row[label]));
  const settings =
    columns.some(({ name }, at) => at !== product && SETTINGS.test(name)) ||
    labels.filter((text) => MACHINE.test(text)).length > 1;
  // Beside a mean, "Error" is its margin.
  const isSpread = ({ name }: Role): boolean =>
    readMetricName(name).spread !== null ||
    (/^error$/i.test(name) && columns.some((other) => /^(?:mean|score)$/i.test(other.name)));
  const numeric = where((role, at) => figures.has(at) && at !== label && !isInput(role) && !isSpread(role));
  const measured = numeric.filter((at) => !settings || ACHIEVED.test(columns[at]?.name ?? ""));

  const sides = where(
    (role, at) =>
      at !== label && !role.speedup && (measured.includes(at) || (measured.length === 0 && !REMARKS.test(role.name))),
  );
  const roles = sides.map((at) => columns[at] as Role);
  const corner = columns[label];
  const ofMetrics = labels.filter((text) => roleOf(text).metric).length * 2 > labels.length;
  const ofCases =
    ofMetrics || figures.has(label) || (corner !== undefined && (isInput(corner) || CASES.test(corner.name)));
  // Subjects along the top would all be measured in one unit.
  const units = new Set(
    sides
      .flatMap((at) => (body[0]?.[at] && cellFigures(body[0][at])[0]?.unit?.base) ?? [])
      .filter((base) => !/^[x%]$/.test(base)),
  );
  let subjects: Layout["subjects"] = "columns";
  if (product !== undefined || labels.some(isOwn)) subjects = "rows";
  else if (roles.some(({ name }) => isOwn(name))) subjects = "columns";
  else if (measured.length === 0 || roles.every(({ name }) => UNNAMED.test(name))) subjects = "none";
  else if (units.size > 1 || roles.some(({ metric, conditions }) => metric || conditions.length > 0))
    subjects = ofCases ? "none" : "rows";
  if (subjects === "columns") for (const role of roles) Object.assign(role, asSubject(role));

  const described = where((role, at) =>
    at === label
      ? subjects !== "rows"
      : !role.speedup && !REMARKS.test(role.name) && (!figures.has(at) || isInput(role)),
  );
  const own = roles.map((role) => role.subject ?? "").find(isOwn) ?? subject;
  return {
    subjects,
    own,
    columns,
    label,
    measured,
    numeric,
    described,
    keys: keysOf(body, label, described),
    settings,
  };
}
