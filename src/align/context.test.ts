// What stands around a figure, in the document or in its source, tells which row it means.
import { expect, test } from "vitest";
import { accused, checkReadme, decided, table } from "../testing/readme.ts";

const TWO_TIMES = { "r.csv": "impl,startup_ms,encode_ms\nAlpha,20.1,3\nBeta,36.2,9\n" };

test.each(["release build", "min of 15", "best of 5", "median of 5 runs"])(
  "a label names its metric before its brackets: (%s)",
  async (remark) => {
    expect(await decided(`Cold start (${remark}): Alpha ~20 ms`, TWO_TIMES)).toEqual(["20 reproduced"]);
    expect(await decided(`Cold start (${remark}): Alpha ~3 ms`, TWO_TIMES)).not.toContain("3 reproduced");
  },
);

test("a value that names no metric is not accused where another metric of its row gives it", async () => {
  expect(await accused("Alpha takes 20 ms.", TWO_TIMES)).toEqual([]);
  expect(await accused("Alpha takes 7 ms.", TWO_TIMES)).toEqual([7]);
});

test("a value for 'the same' case is not held to every row", async () => {
  const files = { "r.csv": "impl,time_ms\nAlpha,120\nBeta,360\n" };
  expect(await accused("Beta takes 910 ms.", files)).toEqual([910]);
  expect(await accused("Beta takes 910 ms at the same depth.", files)).toEqual([]);
});

test("a count of one digit is not taken for a cut-off copy of a far larger figure", async () => {
  const files = {
    "r.csv": "job,time_ms,memory_mb,drift\nread,12.53,310.4,1.73\nsort,48.12,122.8,2.91\nscan,107.2,540.1,3.88\n",
  };
  const rows = ["read;12.53 ms;310.4 MB;1", "sort;48.12 ms;122.8 MB;2", "scan;107.2 ms;540.1 MB;3"];
  expect(await decided(table("Job;Time;Memory;Errors", ...rows), files)).toEqual(
    [12.53, 310.4, 48.12, 122.8, 107.2, 540.1].map((one) => `${one} reproduced`),
  );
});

test.each([
  ["wrk -c 64 http://127.0.0.1/", "reproduced"],
  ["wrk http://127.0.0.1/", "unstated"],
])("a page's one command gives the load of the results below it: %s", async (command, verdict) => {
  const results = table("Server;Requests/sec", "Alpha;84,860", "Beta;58,539");
  const files = {
    "BENCHMARKS.md": `# Runs\n\n## Method\n\n\`\`\`sh\n${command}\n\`\`\`\n\n## Results\n\n${results}\n`,
  };
  expect((await checkReadme("Alpha serves 84,860 req/s.", files)).map((one) => one.verdict)).toEqual([verdict]);
});

test.each([
  "Unfortunately, it is 3x slower than Beta.",
  "It doesn't cache, and it's 3x slower than Beta.",
  "![It is 3x slower than Beta](chart.svg)",
  '<img src="chart.svg" alt="It is 3x slower than Beta">',
])("this is said of the project: %s", async (text) => {
  expect(await decided(text, { "r.csv": "impl,time_ms\nAlpha,360\nBeta,120\n" })).toEqual(["3 reproduced"]);
});

test("a margin by which a rival is beaten is a claim, though it names no metric", async () => {
  // 1 - 60 / 120 = 50%.
  expect(await decided("Beats Beta by 50%.", { "r.csv": "impl,time_ms\nAlpha,60\nBeta,120\n" })).toEqual([
    "50 reproduced",
  ]);
});
