import { expect, test } from "vitest";
import { formatNumber, formatQuantity, formatRatio } from "./format.ts";
import { readMetricName } from "./metric.ts";
import { claimTolerance, parseNumber, parseQuantity } from "./number.ts";
import { comparableUnits, parseUnit } from "./units.ts";
import { closest, findNames, nameKey, stem, trimMarks } from "./words.ts";

test.each([
  ["1,250.5", ".", 1250.5, 0.05],
  ["1.250,5", ",", 1250.5, 0.05],
  ["12 000", ".", 12000, 0.5],
  ["−3.0e-4", ".", -0.0003, 0.000005],
])("%s with the decimal mark %s is %d ± %d", (text, mark, value, precision) => {
  expect(parseNumber(text, mark)).toEqual({ value, precision });
});

test.each(["", "1,25", "1.2.3", "0x10", "1e999"])("%j is no number", (text) =>
  expect(parseNumber(text)).toBeUndefined(),
);

test.each([
  ["7", 0.5],
  ["7.0", 0.05],
  ["4,900", 50],
  ["100", 5],
  ["170", 5],
])("a claim's %s is ± %d", (text, tolerance) => expect(claimTolerance(parseNumber(text))).toBe(tolerance));

test.each([
  ["13,926 RPS", 13926, "req/s"],
  ["~127µs", 127, "us"],
  ["1.2k ops/sec", 1200, "ops/s"],
  ["1m 30s", 90, "s"],
  ["$0.40", 0.4, "USD"],
])("the cell %s is %d %s", (text, value, unit) =>
  expect(parseQuantity(text)).toMatchObject({ value, unit: { name: unit } }),
);

test("a spread is put into its figure's unit", () => expect(parseQuantity("2 s ± 50 ms").spread).toBeCloseTo(0.05));

test.each([
  ["ns/op", "ms", 1e-6],
  ["KiB", "B", 1024],
  ["requests per minute", "req/s", 1 / 60],
  ["Mbps", "B/s", 125_000],
])("one %s is, in %s, %d", (text, base, scale) => expect(parseUnit(text)).toMatchObject({ base, scale }));

test("operations may be requests, but never tokens or bytes", () => {
  expect(["req/s", "tok/s", "B/s"].map((unit) => comparableUnits("ops/s", unit))).toEqual([true, false, false]);
});

test.each([
  ["p99_added_latency_ms", "overhead", "p99", []],
  ["latencyP999", "latency", "p99.9", []],
  ["95th percentile response time", "latency", "p95", []],
  ["p50_added_ttft_ms", "time to first token overhead", "p50", []],
  ["peak_rss_mb", "memory", "max", []],
  ["memory at rest", "memory", null, ["idle"]],
  ["memory overhead", "memory", null, ["overhead"]],
  ["rps_per_dollar", "throughput per dollar", null, []],
  ["cold build time", "time", null, ["cold", "build"]],
  ["Recall", null, null, ["recall"]],
])("%s is %s at %s", (text, family, statistic, words) =>
  expect(readMetricName(text)).toMatchObject({ family, statistic, words }),
);

test("names ignore case and punctuation, but not what tells products or versions apart", () => {
  expect(nameKey("Lite-Thing rust")).toBe(nameKey("litething_Rust"));
  expect(new Set(["C", "C++", "C#", "1.10", "11.0"].map(nameKey)).size).toBe(5);
});

test("a name is found as whole words, and the longest wins", () => {
  const known = new Set(["fast", "fastcore", "core"]);
  expect(findNames("breakfast_FastCore_c4", known)).toEqual([{ start: 10, end: 18, key: "fastcore" }]);
});

test("forms of one word share a stem", () => {
  expect(new Set(["serialize", "serializing", "serialisation", "serialized"].map(stem)).size).toBe(1);
  expect(stem("deserialize")).not.toBe(stem("serialize"));
});

test("a misspelling finds its word, and nonsense finds none", () => {
  expect([closest("evidnce", ["claims", "evidence"]), closest("zzz", ["claims"])]).toEqual(["evidence", undefined]);
});

test("figures are written as people write them", () => {
  expect([
    formatNumber(2814.35),
    formatRatio(0.477),
    formatRatio(13.555),
    formatQuantity(0.011, "ms"),
    formatQuantity(21_848_000, "B"),
  ]).toEqual(["2,814", "0.48x", "13.6x", "11 µs", "21.8 MB"]);
});

test.each([
  ['a + b"', "a + b"],
  ['say "hello"', 'say "hello"'],
  ['disk 2.5"', 'disk 2.5"'],
])("a piece of a name, %s, is trimmed to %s", (piece, trimmed) => {
  expect(trimMarks(piece)).toBe(trimmed);
});
