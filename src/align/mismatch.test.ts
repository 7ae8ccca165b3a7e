// Rows that give another figure than the claim's, where nothing shows that they are the rows meant.
import { describe, expect, test } from "vitest";
import { accused, checkReadme, decided, table } from "../testing/readme.ts";

describe("a gap that exceeds the figure", () => {
  const times = (beta) => ({ "results/t.csv": `tool,time_ms\nalpha,10.0\nbeta,${beta}\n` });

  test("bears it out where it is of the same size", async () => {
    expect(await decided("Alpha is 2.3x faster than Beta.", times("31.0"))).toEqual(["2.3 understated"]);
  });

  test("does not where it is many times larger", async () => {
    const [{ verdict }] = await checkReadme("Alpha is 2.3x faster than Beta.", times("533.0"));
    expect(verdict).toBe("unclear");
  });

  test("does not vouch for a table's only ratio", async () => {
    const files = { "docs/benchmarks.md": table("Metric;Alpha;Beta", "Load time;700 ms;7900 ms") };
    expect(await decided(table("Metric;Mean improvement", "Load time;5.9x faster"), files)).toEqual([]);
  });
});

test("a case that both sides have is not taken for the subject", async () => {
  const run = (name, ns) => `Benchmark${name}-8 1000000 ${ns} ns/op\n`;
  const files = {
    "results.txt": [
      ["Routing_Core", 1014],
      ["Routing_Beta", 1961],
      ["Routing_Gamma", 7458],
      ["Static_Core", 583],
      ["Static_Beta", 704],
      ["Static_Gamma", 4158],
    ]
      .map(([name, ns]) => run(name, ns))
      .join(""),
  };
  const rows = table(
    "Scenario;Alpha (Core);Beta;Gamma",
    "Routing;1,014 ns;1,961 ns;7,458 ns",
    "Static;583 ns;704 ns;4,158 ns",
  );
  expect(await accused(`${rows}\n\nRouting is 2x faster than Beta.`, files)).toEqual([]);
});

describe("a table's ratio", () => {
  // 2105284 / 1677734 = 1.2548 and 2503989 / 2105284 = 1.1894.
  const rivals = (slower) =>
    table(
      "Library;ops/sec;vs us",
      `Beta;1,677,734;${slower} slower`,
      "Gamma;2,503,989;1.19x faster",
      "Alpha;2,105,284;—",
    );

  test("keeps its own direction, and may be rounded twice", async () => {
    expect(await decided(rivals("1.26x"))).toContain("1.26 reproduced");
  });

  // 21048 / 4583 = 4.593, 5490 / 2463 = 2.229, 6390 / 2130 = 3.000 and 1030 / 515 = 2.000.
  const speedups = (second) =>
    table(
      "Size;Alpha steps/s;Beta steps/s;Speedup",
      "a;21,048;4,583;4.6x",
      `b;5,490;2,463;${second}`,
      "c;6,390;2,130;3.0x",
      "d;1,030;515;2.0x",
    );

  test("is not accused for its last digit by the table's own figures", async () => {
    expect(await accused(speedups("2.3x"))).toEqual([]);
    expect(await accused(speedups("2.5x"))).toEqual([2.5]);
  });

  // 84860 / 58539 = 1.450 and 1 - 5.87 / 8.52 = 0.311.
  test("is recomputed whatever the case of its words", async () => {
    const rows = (gain) =>
      table(
        "Metric;Alpha;Beta;Difference",
        "Average RPS;84,860 req/s;58,539 req/s;45% Faster",
        "Peak RPS;119,842 req/s;90,811 req/s;32% Higher",
        `Average latency;5.87 ms;8.52 ms;${gain} Lower Latency`,
      );
    expect(await decided(rows("31%"))).toContain("31 reproduced");
    expect(await accused(rows("52%"))).toEqual([52]);
  });
});

test("a cell that is one of its row's runs is neither passed nor accused", async () => {
  const runs = {
    alpha: [583, 590, 583, 570, 577],
    beta: [832, 746, 747, 750, 792],
    gamma: [4158, 4113, 4158, 4162, 4200],
  };
  const lines = Object.entries(runs).flatMap(([name, all]) =>
    all.map((ns) => `BenchmarkStatic/${name}-8 100000 ${ns} ns/op\n`),
  );
  const rows = (beta) => table("Library;Time", "Alpha;583 ns", `Beta;${beta} ns`, "Gamma;4,158 ns");
  const verdictOf = async (beta) => (await checkReadme(rows(beta), { "results.txt": lines.join("") }))[1].verdict;
  expect([await verdictOf(750), await verdictOf(792), await verdictOf(992)]).toEqual([
    "reproduced",
    "unclear",
    "not-reproduced",
  ]);
});

test("parity of behaviour is no claim about speed", async () => {
  const files = { "results/t.csv": "tool,time_ms\nalpha,10.0\nbeta,180.0\n" };
  expect(await decided("Alpha is 18x faster than Beta, at full behavioural parity with Beta.", files)).toEqual([
    "18 reproduced",
  ]);
});
