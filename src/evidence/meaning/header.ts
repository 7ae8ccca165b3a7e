import type { ColumnMapping, Conditions, Statistic } from "../../model.ts";
import { type MetricName, readMetricName } from "../../quantity/metric.ts";
import { remembered } from "../../quantity/remember.ts";
import { countedNouns, energyFamily, isRate, parseUnit, type Unit } from "../../quantity/units.ts";
import { splitWords, stem, trimMarks } from "../../quantity/words.ts";
import { familyOf, fitsUnit, RELATIVE_WORDS } from "../../vocabulary/results.ts";
import type { ResultFile } from "../reader.ts";
import { readEmbedded } from "./embedded.ts";
import { mappedColumn, namesBenchmark, namesSubject, readField } from "./field.ts";

/** What the names above a number say: its header, or the keys that lead to it. */
export interface Header extends MetricName {
  conditions: Conditions;
  labels: Conditions;
  repeat?: number;
  /** The last name, when it is only words: a metric of its own, or else a subject or case. */
  plain?: string;
  /** The last name is "score", which is the metric's name if nothing gives a better one. */
  score?: boolean;
  /** It is written as a percentile, as latencies are. A median may be of anything. */
  percentile?: boolean;
  /** A ratio or change that the file worked out from its other columns. */
  relative?: boolean;
  mapped?: ColumnMapping;
}

/** Over a number, these say what it counts. */
const COUNTED = /^(?:rows|items|records|entries)$/;
const STRUCTURE =
  /^(?:results?|percentiles|quantiles|data|rows|values?|stats|statistics|metrics|summary|items|entries|records|measurements|report|output|runs|rounds|trials|samples|under load|aggregated?|score)$/;

const PERCENTILE_RANK = /^(?:0\.(?:5|75|9\d*)|(?:50|75|9\d)(?:\.\d+)?)$/;

interface Part {
  name: MetricName;
  embedded: ReturnType<typeof readEmbedded>;
  words: string;
}

const readPart = remembered((text): Part => {
  const embedded = readEmbedded(text.slice(0, 300).replace(/ ?\((?:lower|higher) is better\)/i, ""));
  return { embedded, name: readMetricName(embedded.rest), words: splitWords(embedded.rest).join(" ") };
});

/** The label that the keys under `gateways` or `by_concurrency` are values of. */
export function keyedBy(words: string): string | undefined {
  const singular = words.replace(/^(?:by|per) /, "").replace(/ies$/, "y");
  return [singular, singular.replace(/s$/, "")].find(
    (name) => namesSubject(name) || namesBenchmark(name) || readField(name, {}).role === "condition",
  );
}

const isSpeed = ({ unit }: MetricName): boolean =>
  unit?.base === "ms" || (isRate(unit?.base ?? "") && unit?.base !== "B/s");

/** Above a time or a rate, a key such as `cpu` or `in_memory` says where it was measured, and not what. */
function isPlace({ family, unit, statistic }: MetricName, leaf: MetricName): boolean {
  if (!/^(?:CPU|memory|size)$/.test(family ?? "") || unit || statistic) return false;
  if (family === "CPU" && (leaf.family === "CPU time" || leaf.words.includes("total"))) return false;
  return isSpeed(leaf);
}

export function readHeader(names: readonly string[], mapping: ResultFile["mapping"]): Header {
  const header: Header = { ...readPart("").name, words: [], conditions: {}, labels: {} };
  let pending: string | undefined;
  let unnamed = 0;
  const leaf = readPart(names.at(-1) ?? "").name;
  names.forEach((text, i) => {
    const last = i === names.length - 1;
    const mapped = mappedColumn(mapping, text);
    if (mapped) header.mapped = { ...header.mapped, ...mapped };
    const rank =
      last &&
      PERCENTILE_RANK.test(text) &&
      names.slice(0, i).some((outer) => /latenc|percentile|quantile/i.test(outer));
    const { name, embedded, words } = readPart(
      mapped?.metric ?? (rank ? `p${Number(text) < 1 ? Number(text) * 100 : text}` : text),
    );
    const key = pending;
    const isDevice = words === "gpu" && i === names.length - 2 && isSpeed(leaf);
    pending = last || isDevice ? undefined : keyedBy(words);
    Object.assign(header.conditions, embedded.conditions);
    header.repeat ??= embedded.repeat;
    const saysMetric = last
      ? Boolean(name.family ?? name.statistic ?? name.unit ?? name.spread) || name.words.join() === "allocated"
      : Boolean(name.family ?? name.statistic ?? name.unit ?? name.spread) && !isPlace(name, leaf);
    if (key !== undefined && !(last && saysMetric) && words !== "") {
      const field = readField(key, {});
      const value = /^\d+$/.test(text) ? Number(text) : text;
      if (field.role === "condition" && field.name !== "version") header.conditions[field.name] = value;
      else header.labels[field.name] = value;
    } else if (last && RELATIVE_WORDS.test(words)) {
      Object.assign(header, { family: words, statistic: null, unit: null, words: [], relative: true });
    } else if (saysMetric || mapped?.metric) {
      Object.assign(header.labels, embedded.labels);
      // An inner name that gives a family of its own leaves the outer one's unit and statistic behind.
      if (name.family && header.family && familyOf(name.family)?.measure !== familyOf(header.family)?.measure)
        header.unit = header.statistic = null;
      header.family = name.family === "time" && header.family ? header.family : (name.family ?? header.family);
      header.statistic =
        header.statistic?.startsWith("p") && !name.statistic?.startsWith("p")
          ? header.statistic
          : (name.statistic ?? header.statistic);
      header.unit = name.unit ?? header.unit;
      header.percentile ||= isTail(name.statistic) && !/\bmed/.test(words.replace(/^.*\bp\d.*$/, ""));
      header.spread ??= name.spread;
      header.estimated ||= name.estimated;
      header.words.push(...name.words);
      if (!saysMetric) header.family = words;
    } else if (words === "" || (STRUCTURE.test(words) && !(last && COUNTED.test(words))) || pending !== undefined) {
      if (last && words === "score") header.score = true;
      if (embedded.labels.version) header.labels.version = embedded.labels.version;
    } else {
      const label = trimMarks(embedded.labels.version ? text : embedded.rest);
      if (last) header.plain = label;
      else header.labels[++unnamed === 1 ? "group" : `group${unnamed}`] = label;
    }
  });
  return header;
}

export interface Meaning {
  metric: string;
  qualifiers: string[];
  statistic: Statistic | null;
  unit: Unit | null;
  /** The header's plain name, when it turned out to be a subject or case rather than the metric. */
  label?: string;
  /** No word names the metric: it follows from the unit or statistic alone. */
  implied: boolean;
}

export interface Surroundings {
  /** What the headings say, nearest first, and then the file's name. */
  outer: readonly MetricName[];
  /** From a sibling field or the mapping. */
  unit: Unit | null;
  /** Other numbers beside it have names that say their metric, so a plain name is a metric of its own. */
  amongMetrics: boolean;
  /** The families that its neighbours name for themselves, which it therefore does not inherit. */
  taken: ReadonlySet<string | null>;
  /** What the mapping says that unnamed figures are. */
  given?: MetricName;
}

const isTail = (statistic: Statistic | null): boolean => statistic?.startsWith("p") === true;

/** Settles a number's metric, taking from its surroundings what its own names leave open. */
export function settle(header: Header, cellUnit: Unit | null, around: Surroundings): Meaning {
  const { mapped, plain } = header;
  const written = parseUnit(mapped?.unit ?? "") ?? cellUnit ?? header.unit;
  const statistic = mapped?.statistic ?? header.statistic;
  const ownName = (unit: Unit | null): Meaning => {
    // Under `curve: { 1: …, 16: … }` the numbers are where it was measured, not what.
    const numbered = /^\d+$/.test(plain ?? "");
    const name = numbered ? String(Object.values(header.labels).at(-1) ?? "") : (plain ?? "");
    const metric = [...header.words, ...splitWords(name)].join(" ") || (header.score ? "score" : "value");
    return { metric, qualifiers: [], statistic, unit, implied: false, ...(numbered && { label: plain }) };
  };
  if (written?.base === "ms" && /^(?:user|sys|system)$/i.test(plain ?? "")) {
    return { metric: "CPU time", qualifiers: [...splitWords(plain ?? "")], statistic, unit: written, implied: false };
  }
  if (written?.perOperation && !header.relative && /^(?:|memory|allocations|size)$/.test(header.family ?? "")) {
    const isBytes = written.base === "B";
    const qualifiers = [...new Set([...header.words, ...(isBytes ? ["allocated"] : [])])];
    const metric = isBytes ? "memory" : "allocations";
    return { metric, qualifiers, statistic, unit: written, implied: false, ...(plain && { label: plain }) };
  }
  // "Transfer/Sec" over cells in MB is a rate of bytes, and not of the work that was done.
  const perSecond = cellUnit?.base === "B" && isRate(header.unit?.base ?? "") && parseUnit(`${cellUnit.name}/s`);
  if (perSecond && !mapped) {
    const qualifiers = [...header.words, ...countedNouns(header.unit?.base ?? "").map(stem)];
    return { metric: "throughput", qualifiers, statistic, unit: perSecond, implied: false };
  }
  if (header.relative)
    return { metric: header.family ?? "relative", qualifiers: [], statistic: null, unit: written, implied: false };
  if (
    (plain !== undefined || (header.score && header.family === null && !statistic)) &&
    (written?.base === "x" || (around.amongMetrics && !written))
  )
    return ownName(written);

  // "Messages per client" is a metric of its own under any heading.
  if (header.family === null && header.words.indexOf("per") > 0 && !(written ?? around.unit ?? around.given))
    return ownName(null);

  const fits = ({ family, unit }: MetricName): boolean =>
    family !== null &&
    fitsUnit(family, written ?? around.unit) &&
    (!/^(?:power|energy)$/.test(family) || Boolean(written ?? around.unit ?? unit)) &&
    (!isTail(statistic) || written !== null || familyOf(family)?.measure === "time");
  const open = around.outer.filter(({ family }) => !around.taken.has(family) || family === "latency");
  const inherited = header.family === null ? [around.given ?? [], open].flat().find(fits) : undefined;
  let family = header.family ?? inherited?.family ?? null;
  // A unit given for a whole table is not that of a column which measures something else.
  const shared = [around.unit, around.given?.unit, ...around.outer.map((name) => name.unit)].find(
    (unit) =>
      unit &&
      (family === null
        ? !isTail(statistic) || statistic === "p50" || unit.base === "ms"
        : familyOf(family) && fitsUnit(family, unit)),
  );
  const unit = written ?? shared ?? null;
  const implied = family === null;
  const electrical = energyFamily(unit?.base);
  if (unit && isRate(unit.base) && family !== "errors" && !family?.startsWith("throughput")) family = "throughput";
  else if (electrical && !family?.startsWith(electrical)) family = electrical;
  else if (/^(?:throughput|memory|size)$/.test(family ?? "") && unit?.base === "ms") family = "time";
  else if (family === null && unit?.base === "ms") family = "time";
  else if (family === null && unit?.base === "B")
    family =
      header.words.some((word) => word === "idle" || word === "allocated") || statistic === "max" ? "memory" : "size";
  else if (family === null && unit?.base === "USD") family = "cost";
  else if (family === null && !unit && header.percentile) family = "time";
  if (family === null) return ownName(unit);
  const fromOuter = header.family === null && header.words.length === 0 ? inherited?.statistic : null;
  return {
    metric: family,
    qualifiers: inherited && inherited === around.given ? [...header.words, ...inherited.words] : header.words,
    statistic: statistic ?? fromOuter ?? null,
    unit,
    implied: implied || (inherited !== undefined && inherited !== around.given && family === "time"),
    ...(plain === undefined ? {} : { label: plain }),
  };
}
