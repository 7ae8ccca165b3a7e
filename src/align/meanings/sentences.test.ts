// Sentences as READMEs have them. Each is true of its results, or false where the test says so.
import { describe, expect, test } from "vitest";
import { accused, decided } from "../../testing/readme.ts";

describe("a sentence among four subjects", () => {
  const files = {
    "results.csv": `name,time_ms,memory_mb
Alpha,120,48
Beta,360,192
Gamma,600,32
Delta,960,240
`,
  };

  test.each([
    "Alpha adds 16 MB of memory compared to Gamma.",
    "Alpha is 240 ms (67%) faster than Beta.",
    "The fastest competitor is Beta.",
    "Alpha uses 48 MB of memory rather than Beta's 192 MB.",
    "I also tried Delta, but it took 960 ms.",
    "Alpha and Gamma use the least memory.",
    "Alpha is 3x and 5x faster than Beta and Gamma, respectively.",
    "Alpha and Beta use 48 MB and 192 MB of memory, respectively.",
    "### When to use Gamma\n\n- Lowest memory usage",
    "The slowest, Delta, takes 960 ms.",
    "Alpha takes 120 ms, versus 360 ms and 600 ms for Beta and Gamma, respectively.",
    "Alpha is 3x faster than Beta, which uses 4x more memory.",
    "Alpha is within 20 MB of Gamma's memory.",
    "Alpha is 3x and 5x faster than Beta and Gamma.",
    "Alpha is 3x and 5x faster than the next two.",
    "Alpha beats Beta's time of 360 ms.",
    "Each of Alpha's four workers uses 12 MB of memory.",
  ])("is not accused: %j", async (text) => {
    expect(await accused(text, files)).toEqual([]);
  });

  test.each([
    "The difference between Alpha and Beta is 120 ms.",
    "Beta is 0.9x as fast as Alpha.",
    "Beta is popular. However, it takes 120 ms.",
    "Alpha and Gamma are both lean; the latter uses 48 MB of memory.",
    "Beta is within 100 ms of Alpha.",
  ])("does not pass, as it is false: %j", async (text) => {
    expect(
      (await decided(text, files)).filter((one) => /reproduced|understated/.test(one) && !one.includes("not-")),
    ).toEqual([]);
  });

  test.each([
    ["Alpha is 3x and 5x faster than Beta and Gamma, respectively.", ["3 reproduced", "5 reproduced"]],
    ["Alpha is 5x and 3x faster than Beta and Gamma, respectively.", ["5 not-reproduced", "3 understated"]],
    ["Alpha uses 48 MB of memory rather than Beta's 92 MB.", ["48 reproduced", "92 not-reproduced"]],
    ["Alpha is 3x faster than Beta, which uses 4x more memory.", ["3 reproduced", "4 reproduced"]],
  ])("gives each figure its own side: %s", async (text, verdicts) => {
    expect(await decided(text, files)).toEqual(verdicts);
  });

  test("does not give the project's figure to a rival that heads it", async () => {
    expect(await decided("**Gamma**\n\nMemory usage is 48 MB.", files)).not.toContain("48 reproduced");
  });
});

describe("a sentence among several cases", () => {
  const files = {
    "results.csv": `library,operation,time_ms,memory_mb
Alpha,encode,20,10
Beta,encode,80,30
Gamma,encode,120,50
Alpha,decode,35,14
Beta,decode,70,42
Gamma,decode,175,70
Alpha,validate,90,22
Beta,validate,60,66
Gamma,validate,270,110
`,
  };

  test.each([
    "Alpha is faster than Beta in all but one test.",
    "Alpha loses to Beta on validate but is faster in all other tests.",
    "Alpha can be 4x faster than Beta.",
    "**Encode**\n\nAlpha is 4x faster than Beta.",
    "*Figure 1: encode time. Alpha is 4x faster than Beta.*",
    "On encode Alpha takes 20 ms. That is 4x faster than Beta.",
    "<details><summary>Encode</summary>\n\nAlpha is 4x faster than Beta.\n\n</details>",
    "Alpha is 2-4x faster than Beta, although validate is 1.5x slower.",
    "Alpha is faster than Beta*\n\n\\*except on validate",
    "Alpha is 2-4x faster than Beta. The exception is validate, where it is 1.5x slower.",
    "Outside of validate, Alpha is the fastest.",
    "Alpha is 4x and 2x faster than Beta on encode and decode, respectively.",
    "Alpha is fastest on encode (20 ms) and slowest on validate (90 ms).",
  ])("is not accused: %j", async (text) => {
    expect(await accused(text, files)).toEqual([]);
  });

  // Alpha leads Beta by 4x on encode and 2x on decode, and trails it by 1.5x on validate.
  test.each([
    ["Alpha is 4x faster to 1.5x slower than Beta.", ["4 reproduced", "1.5 reproduced"]],
    ["Alpha is 2-4x faster than Beta (ignoring validate, which is slow).", ["2 reproduced"]],
    ["Alpha is 2-4x faster than Beta (ignoring decode).", ["2 partial"]],
    ["**Encode**\n\nAlpha is 7x faster than Beta.", ["7 not-reproduced"]],
    ["Alpha is 4x faster than Beta.", ["4 partial"]],
  ])("is held to the rows that it means: %j", async (text, verdicts) => {
    expect(await decided(text, files)).toEqual(verdicts);
  });
});

describe("a sentence along a sweep", () => {
  const files = {
    "results.csv": `library,threads,ops_per_sec,memory_mb
Alpha,1,1000,20
Alpha,2,1900,24
Alpha,4,3600,32
Alpha,8,6400,48
Alpha,16,6000,80
Beta,1,1250,40
Beta,2,1500,50
Beta,4,1800,70
Beta,8,1600,110
Beta,16,1200,190
`,
  };

  test.each([
    "All numbers below use 8 threads.\n\nAlpha is 4x faster than Beta.",
    "Beta's throughput drops 33% from 4 to 16 threads.",
    "Beta has its highest throughput at 4 threads (1,800 ops/s).",
    "### Single thread\n\nBeta is 25% faster than Alpha.",
    "Single-threaded, Beta is 25% faster than Alpha.",
    "Alpha achieves a 6.4x speedup on 8 threads.",
  ])("is not accused: %j", async (text) => {
    expect(await accused(text, files)).toEqual([]);
  });
});

describe("a sentence among variants", () => {
  const files = {
    "results.csv": `variant,time_ms,memory_mb
baseline,1200,200
simd,400,200
parallel,200,320
simd+parallel,80,320
`,
  };

  test.each(["Parallel is 2x faster than SIMD.", "SIMD and parallel together are 15x faster than the baseline."])(
    "is not accused: %j",
    async (text) => {
      expect(await accused(text, files)).toEqual([]);
    },
  );
});
