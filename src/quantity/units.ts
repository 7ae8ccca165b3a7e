import { multipleOf } from "./multiples.ts";
import { remembered } from "./remember.ts";

export interface Unit {
  /** It was written per operation, as allocations are: `B/op`. */
  perOperation?: boolean;
  /** The usual spelling: `ms`, `us`, `MB`, `req/s`, `x`, `%`. */
  name: string;
  /** What values are kept in: ms, B, B/s, a count per second, %, x, USD, W, J, a count per joule, or count. */
  base: string;
  /** One of this unit, in `base`. */
  scale: number;
  /** The same, where KB, MB or GB are read as powers of 1024. */
  binaryScale?: number;
}

const TIMES: [name: string, ms: number, spellings: string][] = [
  ["ps", 1e-9, "ps picosecond"],
  ["ns", 1e-6, "ns nsec nanos nanosecond"],
  ["us", 1e-3, "us µs μs usec µsec μsec micros microsecond"],
  ["ms", 1, "ms msec millis millisecond"],
  ["s", 1e3, "s sec second"],
  ["min", 6e4, "min minute"],
  ["h", 3.6e6, "h hr hour"],
];

const PREFIXES = ["kilo", "mega", "giga", "tera"];

/** The things that are counted per second, by the name of their rate. */
const COUNTED: Record<string, string> = {
  req: "req request r query queries q call",
  ops: "op operation it iter iteration run exec execution throughput",
  tok: "tok token t",
  msg: "msg message",
  txn: "txn tx trans transaction",
  frames: "frame",
};

const RATE_WORDS: Record<string, string> = {
  rps: "req/s",
  qps: "req/s",
  rpm: "req/min",
  ops: "ops/s",
  iops: "ops/s",
  hz: "ops/s",
  fps: "frames/s",
  pps: "packets/s",
  kpps: "thousand packets/s",
  mpps: "million packets/s",
};

const SIMPLE = new Map<string, Unit>();

function define(unit: Unit, spellings: string): void {
  for (const spelling of spellings.split(" ")) {
    SIMPLE.set(spelling, unit);
    if (spelling.length > 1 && !spelling.endsWith("s") && !/b$|%|pct/.test(spelling)) SIMPLE.set(`${spelling}s`, unit);
  }
}

for (const [name, scale, spellings] of TIMES) define({ name, base: "ms", scale }, spellings);
define({ name: "B", base: "B", scale: 1 }, "b byte");
PREFIXES.forEach((prefix, i) => {
  const letter = prefix.charAt(0);
  const [scale, binaryScale] = [1000 ** (i + 1), 1024 ** (i + 1)];
  const upper = letter.toUpperCase();
  define({ name: `${upper}B`, base: "B", scale, binaryScale }, `${letter}b ${letter}byte ${prefix}byte`);
  define({ name: `${upper}iB`, base: "B", scale: binaryScale }, `${letter}ib ${prefix.slice(0, 2)}bibyte`);
  define({ name: `${upper}bit`, base: "B", scale: scale / 8 }, `${letter}bit ${prefix}bit`);
  define({ name: `${upper}bps`, base: "B/s", scale: scale / 8 }, `${letter}bps`);
});
define({ name: "%", base: "%", scale: 1 }, "% pct percent percentage");
define({ name: "x", base: "x", scale: 1 }, "x × times fold");
define({ name: "USD", base: "USD", scale: 1 }, "usd $ dollar");
define({ name: "count", base: "count", scale: 1 }, "count");
define({ name: "mW", base: "W", scale: 1e-3 }, "mw milliwatt");
define({ name: "W", base: "W", scale: 1 }, "watt");
define({ name: "kW", base: "W", scale: 1e3 }, "kw kilowatt");
define({ name: "uJ", base: "J", scale: 1e-6 }, "uj µj μj microjoule");
define({ name: "mJ", base: "J", scale: 1e-3 }, "mj millijoule");
define({ name: "J", base: "J", scale: 1 }, "joule");
define({ name: "kJ", base: "J", scale: 1e3 }, "kj kilojoule");
define({ name: "Wh", base: "J", scale: 3600 }, "wh");
define({ name: "kWh", base: "J", scale: 3.6e6 }, "kwh");
// Tokens or transactions: the letters alone do not say which.
define({ name: "tps", base: "tps", scale: 1 }, "tps");

const NOUNS = new Map(
  Object.entries(COUNTED).flatMap(([rate, nouns]) =>
    nouns.split(" ").flatMap((noun) => [[noun, rate] as const, [`${noun}s`, rate] as const]),
  ),
);

function perTime(noun: string, time: Unit): Unit | undefined {
  const perSecond = 1000 / time.scale;
  const size = SIMPLE.get(noun);
  if (size?.base === "B") {
    const binary = size.binaryScale === undefined ? {} : { binaryScale: size.binaryScale * perSecond };
    return { name: `${size.name}/${time.name}`, base: "B/s", scale: size.scale * perSecond, ...binary };
  }
  if (size || !/^\p{L}+$/u.test(noun)) return undefined;
  const prefix = noun.charAt(0);
  const multiple = !NOUNS.has(noun) && noun.length > 3 && NOUNS.has(noun.slice(1)) ? multipleOf(prefix) : undefined;
  const counted = NOUNS.get(multiple ? noun.slice(1) : noun) ?? (noun.endsWith("s") ? noun : `${noun}s`);
  const shown = multiple ? (prefix === "k" ? "k" : prefix.toUpperCase()) : "";
  return { name: `${shown}${counted}/${time.name}`, base: `${counted}/s`, scale: (multiple ?? 1) * perSecond };
}

function perJoule(noun: string): Unit | undefined {
  const counted = perTime(noun, { name: "s", base: "ms", scale: 1e3 });
  if (!counted || counted.base === "B/s") return undefined;
  return { ...counted, name: counted.name.replace(/s$/, "J"), base: counted.base.replace(/s$/, "J") };
}

/** These go by their case: `w` may be weeks or workers, and `MW` is no milliwatt. */
const CASED = new Map([
  ["W", "watt"],
  ["J", "joule"],
  ["MW", ""],
  ["MJ", ""],
]);

/** A small `b` is a bit: `Mb/s` is an eighth of `MB/s`. */
export const asBits = (text: string): string => text.replace(/(?<![A-Za-z])([KMGT])b\/s(?:ec)?\b/g, "$1bps");

export const parseUnit = remembered(readUnit);

/** Reads `ms`, `Seconds`, `MiB`, `ns/op`, `rps`, `requests per second`, `GB/s`, `rows/sec`, `%` or `x`. */
function readUnit(text: string): Unit | undefined {
  if (text.length > 40) return undefined;
  const spelling = CASED.get(text.trim()) ?? asBits(text.trim()).toLowerCase();
  const simple = SIMPLE.get(spelling);
  if (simple) return simple;
  const spelt = Object.hasOwn(RATE_WORDS, spelling) ? (RATE_WORDS[spelling] ?? "") : spelling;
  const [, multiple = "", counted] = /^(thousand|million) (.+)$/.exec(spelt) ?? [];
  const rate = counted === undefined ? undefined : readUnit(counted);
  if (rate && isRate(rate.base))
    return { ...rate, name: `${multiple} ${rate.name}`, scale: rate.scale * (multiple === "million" ? 1e6 : 1e3) };
  const [top = "", bottom, ...rest] = spelt.split(/ ?\/ ?|[ _]per[ _]| an? /);
  if (bottom === undefined || rest.length > 0) return undefined;
  const time = SIMPLE.get(bottom);
  if (time?.base === "ms") return perTime(top, time);
  if (/^j(?:oules?)?$/.test(bottom)) return perJoule(top);
  // A cost per operation is kept as the cost: `ns/op` is a time.
  if (NOUNS.get(bottom) !== "ops" && bottom !== "call") return undefined;
  const cost = SIMPLE.get(/^alloc(?:ation)?s?$/.test(top) ? "count" : top);
  return cost?.base === "B" || cost?.base === "count" ? { ...cost, perOperation: true } : cost;
}

export const isRate = (base: string): boolean => base.endsWith("/s") || base === "tps";

/** The family of a unit that can measure nothing else: `W`, `J` or `tok/J`. */
export const energyFamily = (base = ""): string | undefined =>
  base === "W" ? "power" : base === "J" ? "energy" : base.endsWith("/J") ? "energy efficiency" : undefined;

/** Whether two base units can measure the same thing. "Operations" may be anything countable but tokens. */
export function comparableUnits(a: string, b: string): boolean {
  if (a === b) return true;
  const stands = (loose: string, other: string): boolean =>
    (loose === "ops/s" && isRate(other) && other !== "B/s" && other !== "tok/s") ||
    (loose === "tps" && ["tok/s", "txn/s", "req/s"].includes(other));
  return stands(a, b) || stands(b, a);
}

/** A document and its files seldom agree on what to call the items of a rate: molecules or records. Tokens and bytes are no items. */
export const couldBeCopied = (a: string, b: string): boolean =>
  comparableUnits(a, b) || [a, b].every((base) => base.endsWith("/s") && !/^(?:B|tok|req)\//.test(base));

/** The nouns that a rate counts, so that "token throughput" finds `tok/s`. */
export function countedNouns(base: string): string[] {
  if (base === "tps") return ["token", "transaction"];
  if (!base.endsWith("/s")) return [];
  const rate = base.slice(0, -2);
  if (rate === "B") return ["byte", "data"];
  return (Object.hasOwn(COUNTED, rate) ? (COUNTED[rate] ?? "") : rate).split(" ").filter((noun) => noun.length > 1);
}
