import { describe, expect, test } from "vitest";
import { outline } from "../testing/claim-outline.ts";
import { parseSentence } from "./parse.ts";
import { statementsFrom } from "./statements.ts";

function claimsOf(sentence: string, subject?: string) {
  const parsed = parseSentence(sentence, { subject });
  if ("problem" in parsed) throw new Error(parsed.problem.message);
  return parsed.claims;
}

const reads = (cases: Record<string, string>) =>
  test.each(Object.entries(cases))("%s", (sentence, expected) => {
    expect(claimsOf(sentence).map(outline).join(" + ")).toBe(expected);
  });

describe("ratios", () => {
  reads({
    "Acme Rust has roughly 7x lower p99 overhead than Beta": "ratio Acme Rust: about 7 x lower p99 overhead vs Beta",
    "Acme has 2.3× the throughput of Beta": "ratio Acme: 2.3 x higher throughput vs Beta",
    "Acme uses half the memory of Beta": "ratio Acme: 0.5 x higher memory vs Beta",
    "Acme uses 40% of the CPU of Beta": "ratio Acme: 0.4 x higher CPU vs Beta",
    "Acme is 2x to 4x faster than Beta": "ratio Acme: 2..4 x faster vs Beta",
    "Acme is 50% as fast as Beta": "ratio Acme: 0.5 x faster vs Beta",
    "Acme is 10-100x faster than Beta": "ratio Acme: 10..100 x faster vs Beta",
    "Acme is fifty times faster than Beta": "ratio Acme: 50 x faster vs Beta",
    "Acme is an order of magnitude faster than Beta": "ratio Acme: about 10 x faster vs Beta",
    "Acme serves twice as many requests per second as Beta": "ratio Acme: 2 x higher throughput vs Beta",
    "Acme serves 4.5x more requests per dollar than Beta": "ratio Acme: 4.5 x higher throughput per dollar vs Beta",
    "Acme takes 1.8x as long as Beta": "ratio Acme: 1.8 x slower vs Beta",
    "Acme has a speedup of 3.2x over Beta": "ratio Acme: 3.2 x faster vs Beta",
    "Acme's throughput is 2.1x that of Beta": "ratio Acme: 2.1 x higher throughput vs Beta",
    "Acme doubles the throughput of Beta": "ratio Acme: 2 x higher throughput vs Beta",
    "Acme 2 cuts the build time of Acme 1 by half": "ratio Acme 2: 0.5 x higher time [build] vs Acme 1",
    "Acme starts up 4x faster than Beta": "ratio Acme: 4 x faster start-up time vs Beta",
  });
});

describe("labels, failures and averages", () => {
  reads({
    "Acme takes 724 ms in matmul(2048 flat)": "value Acme: 724 ms | matmul(2048 flat)",
    "Acme takes 724 ms in matmul (2048 flat)": "value Acme: 724 ms | matmul; 2048 flat",
    "Acme takes 724 ms flat": "value Acme: 724 ms",
    "Acme stable is 2x faster than Beta stable": "ratio Acme stable: 2 x faster vs Beta stable",
    "Acme fails 0.4% of requests": "value Acme: 0.4 % errors",
    "Acme costs $0.12 per million requests": "value Acme: 0.12 USD cost per million [requests]",
    "Acme more than halves the latency of Beta": "ratio Acme: at-most 0.5 x higher latency vs Beta",
    "gzip is 2x faster than Beta": "ratio gzip: 2 x faster vs Beta",
    "Acme never uses more than 20 MB of memory": "value Acme: at-most 20 MB memory",
    "Acme takes 5 ms on average": "value Acme: 5 ms mean",
    "Acme uses 2x less CPU on average than Beta": "ratio Acme: 2 x lower mean CPU vs Beta",
    "Acme is 3x faster than Beta on average": "ratio Acme: 3 x faster vs Beta over mean",
    "Acme has an average speedup of 3x over Beta": "ratio Acme: 3 x faster vs Beta over mean",
    "Acme is the fastest overall": "rank Acme: faster vs (best) over mean",
  });
});

describe("percents and differences", () => {
  reads({
    "Acme has 29% lower p99 overhead than Beta": "percent Acme: 29 % lower p99 overhead vs Beta",
    "Acme reduces peak RSS by 25% compared with Beta": "percent Acme: 25 % lower max memory vs Beta",
    "Acme reduces Beta's p99 latency by 40%": "percent Acme: 40 % lower p99 latency vs Beta",
    "Acme is slower than Beta by 12 percent": "percent Acme: 12 % slower vs Beta",
    "Acme uses 90% less disk space than Beta": "percent Acme: 90 % lower size [disk] vs Beta",
    "Acme costs 40% less than Beta": "percent Acme: 40 % lower cost vs Beta",
    "Compared with Beta, Acme uses 60% less CPU": "percent Acme: 60 % lower CPU vs Beta",
    "Acme has 0.56 ms lower p99 overhead than Beta": "difference Acme: 0.56 ms lower p99 overhead vs Beta",
    "Acme's binary is 5 MB smaller than Beta's": "difference Acme: 5 MB lower size [binary] vs Beta",
  });
});

describe("values", () => {
  reads({
    "0.66 ms p99 overhead": "value 0.66 ms p99 overhead",
    "2,800+ req/s": "value at-least 2800 req/s throughput",
    "a p99 latency under 1 ms": "value at-most 1 ms p99 latency",
    "Acme responds in 3 ms or less": "value Acme: at-most 3 ms",
    "Acme uses 21.8 MB of memory at rest": "value Acme: 21.8 MB memory [idle]",
    "Acme uses between 20 and 30 MB of memory under load": "value Acme: 20..30 MB memory",
    "Acme adds 1.5 ms": "value Acme: 1.5 ms overhead",
    "Acme starts in 5 ms": "value Acme: 5 ms start-up time",
    "Acme peaks at 212 MB of RSS": "value Acme: 212 MB max memory",
    "Acme has a latency of 12 ms at the 95th percentile": "value Acme: 12 ms p95 latency",
    "The median time to first token of Acme is 45 ms": "value Acme: 45 ms p50 time to first token",
    "Acme delivers 2,400 output tokens per second": "value Acme: 2400 tok/s throughput [output]",
    "Acme serves 12 000 req/s": "value Acme: 12000 req/s throughput",
    "Acme reaches 3.8M QPS": "value Acme: 3800000 req/s throughput",
    "Acme has no errors": "value Acme: 0 errors",
    "Acme achieves a compression ratio of 4.0x": "value Acme: 4 [compression ratio]",
    "Acme finishes in 1m 12s": "value Acme: 72 s",
  });
});

describe("ranks and parities", () => {
  reads({
    "Acme has lower p50 latency than Beta, Gamma and Delta": "rank Acme: lower p50 latency vs Beta, Gamma, Delta",
    "Acme has the fastest cold builds": "rank Acme: faster vs (best) | cold builds",
    "The fastest parser on reads is Acme": "rank Acme: faster vs (best) | context parse; reads",
    "Acme uses the least CPU time of the four": "rank Acme: lower CPU time vs (best)",
    "the lowest peak memory": "rank lower max memory vs (best)",
    "Acme is the fastest of the nine configurations": "rank Acme: faster vs (best)",
    "Acme is the fastest of Acme, Beta and Gamma": "rank Acme: faster vs Beta, Gamma",
    "Acme is the fastest Python framework": "rank Acme: faster vs (best) | setting Python",
    "Acme is faster than all other tested parsers": "rank Acme: faster vs (best) | context parse",
    "Acme has lower p99 overhead": "rank Acme: lower p99 overhead vs (unnamed)",
    "Acme has about the same throughput as Beta": "parity Acme: throughput vs Beta",
    "Acme has throughput within 1% of Beta": "parity Acme: at-most 1 % throughput vs Beta",
    "Acme is as fast as Beta": "parity Acme: vs Beta",
    "Acme and Beta are within 2% of each other on latency": "parity Acme: at-most 2 % latency vs Beta",
  });
});

describe("subjects and baselines", () => {
  reads({
    "llama.cpp is 2x faster than encoding/json": "ratio llama.cpp: 2 x faster vs encoding/json",
    "Just is 3x faster than make": "ratio Just: 3 x faster vs make",
    "`the best one` is 3x faster than `2x`": "ratio the best one: 3 x faster vs 2x",
    "Acme with a cache has a build time of 1 s": "value Acme: 1 s time [build] | a cache",
    "Acme with a cache is 2x faster than Beta": "ratio Acme with a cache: 2 x faster vs Beta",
    "Acme is 2x faster than Beta with a cache": "ratio Acme: 2 x faster vs Beta | a cache",
    "Acme is 2x faster than Beta with Rollup and Gamma": "ratio Acme: 2 x faster vs Beta with Rollup, Gamma",
    "Acme 8 with X and Acme 7 with Y have the same build time": "parity Acme 8 with X: time [build] vs Acme 7 with Y",
    "The compressed image of Acme is 23x smaller than that of Beta":
      "ratio Acme: 23 x lower size [compressed image] vs Beta",
    "The bundle of Acme is 6.0x the size of the Beta 7 bundle": "ratio Acme: 6 x higher size [bundle] vs Beta 7",
    "Acme on X1 is faster than Beta on Y2": "rank Acme on X1: faster vs Beta on Y2",
    "Acme's latency at 512 is within 10% of its latency at 256":
      "parity Acme: at-most 10 % latency vs (concurrency=256) | concurrency=512",
    "Acme has 3.5x lower overhead than the next gateway": "ratio Acme: 3.5 x lower overhead vs (best)",
    "Acme is 2x faster on t3.xlarge than on t3.medium": "ratio Acme: 2 x faster vs (t3.medium) | t3.xlarge",
    "Acme with caching is 3x faster than without": "ratio Acme: 3 x faster vs (without caching) | caching",
  });
});

describe("scope", () => {
  const scopes = {
    "at concurrency 64": "concurrency=64",
    "at 64": "concurrency=64",
    "at 1,000 virtual users": "concurrency=1000",
    "with a single client": "concurrency=1",
    "at concurrency 1, 4 and 16": "concurrency=1,4,16",
    "at concurrency 1 to 16": "concurrency=1..16",
    "at level 9": "level 9",
    "at 100, 500 and 1,000 req/s": "rate=100,500,1000",
    "up to concurrency 32": "concurrency=0..32",
    "on workload A": "workload A",
    "at 600 req/s": "rate=600",
    "in the 2026-08-20 run": "date=2026-08-20",
    "in version 4.0.0": "version=4.0.0",
    "in sweep.csv": "file sweep.csv",
    "on twitter.json": "twitter.json",
    "at every concurrency": "every concurrency",
    "in all streaming scenarios": "every scenario; streaming",
    "on all cores": "all cores",
    "on all reads": "every row; reads",
    "without TLS on non-streaming chat": "without TLS; non-streaming chat",
    "over a 60 ms mock upstream with no plugins": "a 60 ms mock upstream; no plugins",
    "on the 100 GB join": "the 100 GB join",
    "for payloads under 1 KB": "size=0..999; payloads",
    "with 100 connections and pipelining of 10": "concurrency=100; pipelining of 10",
    "when serializing a struct in Go": "serializing a struct; Go",
    "on larger files at higher concurrency": "larger files; higher concurrency",
  };
  reads(
    Object.fromEntries(
      Object.entries(scopes).map(([scope, expected]) => [
        `A is 2x faster than B ${scope}`,
        `ratio A: 2 x faster vs B | ${expected}`,
      ]),
    ),
  );
  reads({
    "acme installs packages 8x faster than beta": "ratio acme: 8 x faster vs beta | verb installs; packages",
    "Acme compresses 1 GB of text in 2 s": "value Acme: 2 s | verb compresses; 1 GB of text",
    "At 64 connections, Acme parses JSON at 3 GB/s":
      "value Acme: 3 GB/s throughput | verb parses; JSON; concurrency=64",
    "Acme has a standard deviation of 0.3 ms": "value Acme: 0.3 ms | standard deviation",
  });
});

describe("several claims", () => {
  test("each is made to stand alone", () => {
    const claims = claimsOf("Acme has 7x lower overhead and 9x less memory than Beta at 16");
    expect(claims.map(({ text }) => text)).toEqual([
      "Acme has 7x lower overhead than Beta at 16",
      "Acme has 9x less memory than Beta at 16",
    ]);
    expect(claims.map(({ text }) => claimsOf(text).map(outline))).toEqual(claims.map((claim) => [outline(claim)]));
  });
  reads({
    "A is 20x faster than B on one core and 70x faster on four cores":
      "ratio A: 20 x faster vs B | one core + ratio A: 70 x faster vs B | four cores",
    "Acme indexes at 310 MB/s while b reaches 95 MB/s":
      "value Acme: 310 MB/s throughput | verb indexes + value b: 95 MB/s throughput",
    "Acme has a 4 MB binary, 2x faster than Beta": "value Acme: 4 MB size [binary] + ratio Acme: 2 x faster vs Beta",
    "A has a latency of 5 ms, against 9 ms for B": "value A: 5 ms latency + value B: 9 ms latency",
  });
});

describe("figures", () => {
  test.each([
    ["7x", 0.5],
    ["7.0x", 0.05],
    ["100x", 5],
    ["twice", 0.25],
  ])("%s is exact to %d", (figure, tolerance) => {
    expect(claimsOf(`${figure} the throughput of B`)[0]?.figure?.tolerance).toBeCloseTo(tolerance);
  });

  test.each([
    ["under 5 ms", "at-most", true],
    ["at most 5 ms", "at-most", false],
    ["over 5 ms", "at-least", true],
    ["5+ ms", "at-least", false],
    ["up to ~5 ms", "up-to", false],
    ["nearly 5 ms", "about", false],
  ])("%s", (written, hedge, exclusive) => {
    const sentence = `A has ${written} latency`;
    const start = sentence.indexOf("5");
    expect(claimsOf(sentence)[0]?.figure).toMatchObject({
      value: 5,
      hedge,
      exclusive,
      span: { start, end: start + 1 },
    });
  });
});

describe("a sentence that cannot be read", () => {
  test.each([
    ["Acme is a joy to operate", "a joy to operate"],
    ["Acme is not faster than Beta", "not"],
    ["Acme isn't faster than Beta", "isn't"],
    ["Acme is no slower than Beta", "no"],
    ["Acme could be 2x faster than Beta", "could"],
    ["Acme is faster than Beta except on reads", "except"],
    ["Acme is the second fastest", "second"],
    ["Acme is the only server that exceeds 1M req/s", "the only"],
    ["Acme is 2x fastr than Beta", "fastr"],
    ["Acme is 1,5x faster than Beta", "1"],
    ["Acme is 2x faster than Beta because it avoids copies", "it avoids copies"],
    ["Acme is 2x faster than", "than"],
    ["Acme is 30% lower than Beta", "30"],
    ["Acme compresses 10% better than Beta", "10"],
    ["Acme has 10x lower tail latency than Beta", "tail latency"],
  ])("%s", (sentence, marked) => {
    const parsed = parseSentence(sentence);
    const span = "problem" in parsed ? parsed.problem.span : undefined;
    expect(sentence.slice(span?.start ?? 0, span?.end ?? 0)).toBe(marked);
  });

  test("a misspelt comparative is named", () => {
    expect(parseSentence("2x fastr than B")).toMatchObject({ problem: { hint: 'Did you mean "faster"?' } });
  });
});

test("a default subject has no span, and yields to the sentence's own", () => {
  expect(claimsOf("5 ms latency", "Acme")[0]?.subject).toEqual({ text: "Acme" });
  expect(claimsOf("Beta has 5 ms latency", "Acme")[0]?.subject).toEqual({ text: "Beta", span: { start: 0, end: 4 } });
});

test("statements number the claims of one sentence and add the given scope", () => {
  const statements = statementsFrom("2x faster and 3x smaller than B", { id: "both", where: { vus: 64 } });
  expect(statements.map(({ id }) => id)).toEqual(["both.1", "both.2"]);
  expect(statements[1]?.claim?.scope).toMatchObject([{ kind: "equals", name: "concurrency", values: [64] }]);
});

describe("a pair of figures after a comparison", () => {
  const ratio = "ratio A: 2 x faster vs B";
  reads({
    "A is 2x faster than B (3 ms vs 6 ms)": `${ratio} + value A: 3 ms + value B: 6 ms`,
    "A is 2x faster than B (1 s vs 500 ms)": `${ratio} + value B: 1 s + value A: 500 ms`,
    "A is 2x faster than B (100 req/s vs 200 req/s)": `${ratio} + value B: 100 req/s throughput + value A: 200 req/s throughput`,
    "A is 2x faster than B, which takes 6 ms": `${ratio} + value B: 6 ms`,
  });
});

describe("bounds and trailing words", () => {
  const ratio = "ratio A: 2 x faster vs B";
  reads({
    "A is 2x faster than B at 64 connections or more": `${ratio} | concurrency=64..Infinity`,
    "A is 2x faster than B at 64 connections or fewer": `${ratio} | concurrency=0..64`,
    "A is 2x faster than B at over 64 connections": `${ratio} | concurrency=65..Infinity`,
    "A is 2x faster than B below 64 connections": `${ratio} | concurrency=0..63`,
    "Above 64 connections, A is 2x faster than B": `${ratio} | concurrency=65..Infinity`,
    "A is 2x faster than B on payloads over 1KB": `${ratio} | size=1001..Infinity; payloads`,
    "A is 2x faster than B on 1KB payloads or larger": `${ratio} | size=1000..Infinity; payloads`,
    "A is typically 2x faster than B": `${ratio} over median`,
    "A is 2x faster than B single-threaded": `${ratio} | single-threaded`,
    "A is 2x smaller than B gzipped": "ratio A: 2 x lower size [gzipped] vs B",
    "Acme's latency never exceeds 3 ms": "value Acme: at-most 3 ms max latency",
    "Acme's p99 latency never exceeds 3 ms": "value Acme: at-most 3 ms p99 latency",
  });
});

describe("many rows and several subjects", () => {
  reads({
    "Acme has a p99 latency as low as 2 ms": "value Acme: up-to 2 ms p99 latency over best",
    "Acme is 2x faster than Beta in total": "ratio Acme: 2 x faster vs Beta over sum",
    "Acme is 2x faster than Beta (geometric mean)": "ratio Acme: 2 x faster vs Beta over geomean",
    "Acme is faster than Beta on 7 of 9 queries": "rank Acme: faster vs Beta wins 7/9 | context queries",
    "Acme is faster than Beta above 1000 rows": "rank Acme: faster vs Beta | rows=1001..Infinity",
    "Acme and Beta use 5 MB of memory": "value Acme: 5 MB memory + value Beta: 5 MB memory",
    'Acme takes 5 ms on "a + not b"': 'value Acme: 5 ms | "a + not b"',
  });
});

describe("less usual units and verbs", () => {
  reads({
    "Acme forwards 1.2 Mpps": "value Acme: 1.2 million packets/s throughput | verb forwards",
    "Acme saturates at 340 req/s": "value Acme: 340 req/s throughput",
  });
});
