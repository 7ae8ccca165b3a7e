import { describe, expect, test } from "vitest";
import { accused, decided, table } from "../testing/readme.ts";

// At 100 rows Beta is ahead. At 100,000 rows Alpha is ahead by 900 / 300 = 3, and at 1,000 by 12 / 8 = 1.5.
const SIZED = {
  "results/t.csv": `lib,size,mean_ms
Alpha,100,1.4
Beta,100,1.1
Alpha,1000,8.0
Beta,1000,12.0
Alpha,100000,300.0
Beta,100000,900.0
`,
};
const THREE = { "results/t.csv": "lib,mean_ms\nAlpha,12.5\nBeta,50.5\nGamma,75.5\n" };

describe("an end of an axis", () => {
  test("picks the row at that end", async () => {
    expect(await decided("Alpha is 3x faster than Beta on the largest input.", SIZED)).toEqual(["3 reproduced"]);
    expect(await accused("Alpha is 9x faster than Beta on the largest input.", SIZED)).toEqual([9]);
  });

  test("does not accuse where the word is vague", async () => {
    expect(await accused("Alpha is 1.5x faster than Beta on large inputs.", SIZED)).toEqual([]);
  });
});

describe("a rank in other words", () => {
  test.each([
    "Alpha comes out on top.",
    "Alpha is the fastest, followed by Beta.",
    "Alpha is the fastest across the board.",
  ])("%s", async (text) => {
    expect(await decided(`## Benchmarks\n\n${text}`, THREE)).toEqual(["null reproduced"]);
  });

  test("never passes for the loser", async () => {
    expect(await decided("## Benchmarks\n\nGamma comes out on top.", THREE)).not.toContain("null reproduced");
  });
});

describe("sides that a sentence leaves out", () => {
  // 50.5 / 12.5 = 4.04.
  test("may be those of a change", async () => {
    expect(await decided("Switching from Beta to Alpha gives a 4.04x speedup.", THREE)).toEqual(["4.04 reproduced"]);
    expect(await decided("Switching from Alpha to Beta gives a 4.04x speedup.", THREE)).not.toContain(
      "4.04 reproduced",
    );
  });

  test('are the project where it is "the library"', async () => {
    expect(await decided("The library is 4.04x faster than Beta.", THREE)).toEqual(["4.04 reproduced"]);
  });
});

describe("a figure that is not the project's own is not accused", () => {
  test.each(["Others claim to be 20x faster than Beta.", "The benchmark suite runs in 900 ms."])("%s", async (text) => {
    expect(await accused(`## Benchmarks\n\n${text}`, THREE)).toEqual([]);
  });
});

describe("a table with a column of ones", () => {
  const files = {
    "results/t.csv": `lib,task,mean_ms
Alpha,parse,10.0
Beta,parse,23.4
Gamma,parse,41.7
Alpha,write,20.0
Beta,write,35.2
Gamma,write,131.0
`,
  };
  const page = (last) =>
    `## Benchmarks\n\n${table("Task;Alpha;Beta;Gamma", "parse;1.00x;2.34x;4.17x", `write;1.00x;1.76x;${last}`)}`;

  // 131 / 20 = 6.55.
  test("holds multiples of that column", async () => {
    expect(await decided(page("6.55x"), files)).toEqual(expect.arrayContaining(["2.34 reproduced", "6.55 reproduced"]));
  });

  test("has a wrong multiple accused", async () => {
    expect(await accused(page("14.02x"), files)).toEqual([14.02]);
  });
});

test("a query for a ratio gives the rival's value by its baseline", async () => {
  const query = "<!-- claim-audit: { subject: Alpha, baseline: Beta } -->";
  expect(await decided(`Alpha takes 12.5 ms against Beta's 50.5 ms (4x faster). ${query}`, THREE)).toEqual([
    "12.5 reproduced",
    "50.5 reproduced",
    "4 reproduced",
  ]);
});

test.each(["2/3", "2 / 3"])("a count of wins may be written as %s", async (tally) => {
  expect(await decided(`Alpha beats Beta on ${tally} inputs.`, SIZED)).toEqual(["2 reproduced"]);
});

test("the mark of an alert is no part of its sentence", async () => {
  expect(await decided("> [!NOTE]\n> Beta takes 50.5 ms.", THREE)).toEqual(["50.5 reproduced"]);
});

test("a result among plans can pass, and is never accused", async () => {
  const plans = (time) => `## Roadmap\n\nThe mean time of Alpha measures ${time} ms today.`;
  expect(await decided(plans("12.5"), THREE)).toEqual(["12.5 reproduced"]);
  expect(await decided(plans("3.25"), THREE)).toEqual([]);
});

// 100,000 / 1,456 = 68.7, which is more than a fifth short of 100.
test("a rival's figure that is only a bound leaves the top of a range open", async () => {
  const files = (size) => ({ "results/r.csv": `lib,size\nAlpha,1456 B\nBeta,${size}\n` });
  expect(await accused("Alpha is 50-100x smaller than Beta.", files("100 KB"))).toEqual([50]);
  expect(await accused("Alpha is 50-100x smaller than Beta.", files("100+ KB"))).toEqual([]);
});
