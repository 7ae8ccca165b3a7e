import {
  byPhrase,
  COUNTED_WORDS,
  ESTIMATE_WORDS,
  FAMILIES,
  familyOf,
  METRIC_FILLERS,
  phrasesOf,
  QUALIFIER_WORDS,
  SPREAD_WORDS,
  STATISTIC_WORDS,
} from "../vocabulary/results.ts";
import { remembered } from "./remember.ts";
import { asBits, energyFamily, isRate, parseUnit, type Unit } from "./units.ts";
import { splitWords } from "./words.ts";

type Statistic = "mean" | "min" | "max" | `p${number}`;

/** What a header, a key or a phrase of a claim says about its metric. */
export interface MetricName {
  /** Set when a word names it, or the unit allows no other: `rps` is a throughput, `ms` could be any time. */
  family: string | null;
  statistic: Statistic | null;
  unit: Unit | null;
  /** Every word that is none of the above, in order. */
  words: string[];
  spread: "stddev" | "other" | null;
  estimated: boolean;
}

const FAMILY = byPhrase(Object.fromEntries(Object.entries(FAMILIES).map(([name, { phrases }]) => [name, phrases])));
const STATISTIC = byPhrase(STATISTIC_WORDS);
const QUALIFIER = byPhrase(QUALIFIER_WORDS);
const SPREAD = byPhrase(SPREAD_WORDS);
const ESTIMATE = new Set(phrasesOf(ESTIMATE_WORDS));
const FILLER = new Set(phrasesOf(METRIC_FILLERS));
const BARE_RATE = new RegExp(`^((?:(?:avg|mean|median)_)?(?:${phrasesOf(COUNTED_WORDS).join("|")}))_(s|sec)$`, "i");
const LONGEST_PHRASE = 4;
const LONGEST_NAME = 300;

/** `p99`, `p999`, `p99.9` and `p100` as statistics. */
function percentile(word: string): Statistic | undefined {
  const digits = /^(?:p|tp|pct|q)(\d+(?:\.\d+)?)$/.exec(word)?.[1];
  if (digits === undefined || (word.startsWith("q") && digits.length < 2) || /^q(?![579]\d)/.test(word))
    return undefined;
  const rank = /^9\d{2,}$/.test(digits) ? Number(`${digits.slice(0, 2)}.${digits.slice(2)}`) : Number(digits);
  if (rank > 100) return undefined;
  return rank === 100 ? "max" : rank === 0 ? "min" : `p${rank}`;
}

function metricWords(text: string): readonly string[] {
  return splitWords(
    asBits(text.slice(0, LONGEST_NAME))
      .replace(/\(?(?:lower|higher|less|more|smaller|bigger) is better\)?/i, " ")
      .replace(/(?<![\d.])(\d{1,3}(?:\.\d+)?)(?:(?:st|nd|rd|th)?[ _-]?(?:percentile|pctl|%ile)|th\b)/gi, " p$1 ")
      .replace(/(?<![\d.])((?:50|66|75|80|9\d)(?:\.\d+)?|^100) ?%/g, " p$1 ")
      .replace(/\bstd::/g, "")
      // A slash that stands alone sets off the unit, unless what is before it is counted.
      .replace(/(?<!s|[kmg]i?b|req|op|tok) \/ ([mµμun]?s)$/i, " ($1)")
      .replace(/(?<=(?:time|duration) ?)\(min\)/i, " minutes ")
      .replace(/(?<![a-z])p\(([\d.]+)\)/gi, " p$1 ")
      .replace(/(?<![a-z])(p9\d)_(\d{1,2})(?![\da-z])/gi, "$1.$2")
      .replace(/(?<![a-z])(p\d+)(?=[mun]s\b)/gi, "$1 ")
      .replace(/(?<![a-z])(req|reqs|ops|tok|tokens|[kmg]i?b)[_ ](s|sec)(?![a-z])/gi, "$1/$2")
      .replace(BARE_RATE, "$1/$2")
      .replace(/[([]W[)\]]|(?<=(?:power|[cg]pu)(?:[_ ][a-z\d]{1,10}){0,3})[_ ]w$/i, " watts ")
      .replace(/[([]J[)\]]|(?<=energy(?:[_ ][a-z\d]{1,10}){0,3})[_ ]j$|(?<![a-z])j(?=\/(?:tok|req|op))/i, " joules ")
      .replace(/(?<![a-z])([km])([qr]ps|ops)(?![a-z])/gi, "$1 $2")
      .replace(/(?<![a-z])i\/o(?![a-z])/gi, "io")
      .replaceAll("/", " per "),
  );
}

/** The unit that starts at `words[at]`, and how many words it takes. */
function unitAt(words: readonly string[], at: number): [Unit, number] | undefined {
  const compound = words[at + 1] === "per" ? parseUnit(words.slice(at, at + 3).join(" ")) : undefined;
  if (compound) return [compound, 3];
  const word = words[at] ?? "";
  const unit = parseUnit(word);
  // These are more often a statistic, a name or a label than a unit.
  const doubtful =
    ["min", "times", "count", "h", "hour", "fold"].includes(word) ||
    (at === 0 && /^[bsx]$/.test(word) && words.length > 1);
  return unit && !doubtful ? [unit, 1] : undefined;
}

/** Reads a metric's name: `p99_added_latency_ms`, `Memory (avg)`, `requests per dollar`, `cold build time`. */
export const readMetricName = remembered(readName);

function readName(text: string): Readonly<MetricName> {
  const words = metricWords(text);
  const name: MetricName = { family: null, statistic: null, unit: null, words: [], spread: null, estimated: false };
  const families: string[] = [];
  let per: string | undefined;

  const takePhrase = (at: number): number => {
    for (let length = Math.min(LONGEST_PHRASE, words.length - at); length > 0; length--) {
      const phrase = words.slice(at, at + length).join(" ");
      const [family, qualifier, spread] = [FAMILY.get(phrase), QUALIFIER.get(phrase), SPREAD.get(phrase)];
      const statistic = STATISTIC.get(phrase) ?? percentile(phrase);
      if (spread) name.spread = spread;
      else if (family) families.push(family);
      else if (qualifier) name.words.push(qualifier);
      // In "median p99" the percentile is the statistic; the median is over its repeats.
      else if (statistic) name.statistic = name.statistic && !percentile(phrase) ? name.statistic : statistic;
      else continue;
      return length;
    }
    return 0;
  };

  for (let at = 0; at < words.length; ) {
    const word = words[at] ?? "";
    const unit = unitAt(words, at);
    const taken = unit && unit[1] > 1 ? 0 : takePhrase(at);
    if (taken > 0) {
      at += taken;
    } else if (word === "per" && at + 1 < words.length) {
      const next = words[at + 1] ?? "";
      if (!/^(?:op|operation|iter|iteration|call|run)$/.test(next))
        per ??= /^(?:usd|\$|dollars)$/.test(next) ? "dollar" : next;
      at += 2;
    } else if (unit) {
      if (per === undefined || unit[0].base !== "%") name.unit ??= unit[0];
      at += unit[1];
    } else {
      if (ESTIMATE.has(word)) name.estimated = true;
      else if (!FILLER.has(word) && !(word === "load" && words[at - 1] === "under") && word !== "under")
        name.words.push(word);
      at += 1;
    }
  }
  applyMultiple(name, words);
  name.family = chooseFamily(families, name);
  return per === undefined ? name : withDivisor(name, per);
}

/** "K req/s" and "RPS (thousands)" scale the unit. One that cannot be scaled is dropped rather than misread. */
function applyMultiple(name: MetricName, all: readonly string[]): void {
  const rate = name.unit !== null && isRate(name.unit.base) && name.unit.base !== "B/s";
  const word = name.words.find(
    (one) =>
      /^(?:thousands?|millions?|x1000|1000s)$/.test(one) ||
      (rate && /^[km]$/.test(one) && all[all.indexOf(one) - 1] !== "top"),
  );
  if (word === undefined || !name.unit) return;
  name.words = name.words.filter((one) => one !== word);
  const { name: written, base } = name.unit;
  const prefixes = !rate ? [] : word.startsWith("m") ? ["m", "million "] : ["k", "thousand "];
  name.unit = prefixes.map((prefix) => parseUnit(prefix + written)).find((unit) => unit?.base === base) ?? null;
}

function chooseFamily(families: string[], name: MetricName): string | null {
  const base = name.unit?.base;
  if (families.includes("errors")) return "errors";
  if (base !== undefined && isRate(base))
    return FAMILY.get(base.split("/")[0] ?? "") === "errors" ? "errors" : "throughput";
  const electrical = energyFamily(base);
  if (electrical) {
    if (families.includes("CPU")) name.words.push("cpu");
    return electrical;
  }
  const named = families.filter((family) => family !== "overhead");
  // "Power" and "energy" have other senses, so they yield to any other metric or unit.
  const isElectrical = (family: string): boolean => family === "power" || family === "energy";
  if (
    named.some(isElectrical) &&
    ((base ?? "%") !== "%" || !named.every((one) => isElectrical(one) || one === "CPU"))
  ) {
    name.words.push(...named.filter(isElectrical));
    return chooseFamily(
      families.filter((family) => !isElectrical(family)),
      name,
    );
  }
  if (named.some(isElectrical) && named.includes("CPU")) {
    name.words.push("cpu");
    return named.find(isElectrical) ?? null;
  }
  // "Time" and "size" yield to any more exact word beside them.
  const telling = named.filter((family) => family !== "time" && family !== "size");
  // So does "latency" to another time, as in `latency.ttft`.
  const finer =
    telling[0] === "latency"
      ? telling.find((family) => family !== "latency" && familyOf(family)?.measure === "time")
      : undefined;
  const exact = finer ?? telling[0] ?? named[0];
  if (families.includes("overhead")) {
    if (exact === undefined || exact === "latency" || exact === "time") return "overhead";
    if (familyOf(exact)?.measure === "time") return `${exact} overhead`;
    name.words.push("overhead");
  }
  if (exact === "CPU" && base === "ms") return "CPU time";
  if ((exact ?? "time") === "time" && base === "ms" && /^(?:user|sys)$/.test(name.words.at(-1) ?? ""))
    return "CPU time";
  if (exact === "throughput" && base === "ms") return "time";
  if (exact === "time" && base === "B") return null;
  if ((exact === "allocations" || exact === undefined) && base === "B" && (exact || name.words.includes("allocated"))) {
    return "memory";
  }
  const isStore = name.words.includes("heap") || (name.words.at(-1) === "vram" && (base ?? "B") === "B");
  if ((exact === undefined || exact === "size") && isStore) return "memory";
  return exact ?? (base === "USD" ? "cost" : null);
}

/** "Per dollar" makes a metric of its own. "Per request" does not, for a time or a size. */
function withDivisor(name: MetricName, per: string): MetricName {
  const counted = name.family === null && /^(?:requests?|reqs?|queries)$/.test(name.words.at(-1) ?? "");
  const family = counted ? "throughput" : name.family;
  const words = counted ? name.words.slice(0, -1) : name.words;
  if (family === null) return { ...name, words: [...words, "per", per] };
  if (/^(?:request|req|query)$/.test(per) && family !== "throughput" && family !== "cost") return name;
  return {
    ...name,
    family: `${family} per ${per}`,
    words,
    unit: family === "throughput" && !/^(?:stream|request|req|user|client)$/.test(per) ? null : name.unit,
  };
}

/** The same for a heading, in which a part of a name is no unit: `NetSec` says nothing of seconds. */
export function readTopic(heading: string): Readonly<MetricName> {
  const name = readMetricName(heading);
  return name.unit && !readMetricName(heading.toLowerCase()).unit ? { ...name, unit: null } : name;
}
