import { describe, expect, test } from "vitest";
import { accused, decided, JOBS, table } from "../../testing/readme.ts";

describe("a phrase that no label has", () => {
  test("does not restrict a figure in another clause", async () => {
    const text = "It needs 12% less code on Windows, and the hot loop settles to 14.21 ms.";
    expect(await decided(text, JOBS)).toEqual(["14.21 reproduced"]);
  });

  test("restricts every figure where it opens the sentence", async () => {
    const text = "On Windows, it needs 12% less code, and the hot loop settles to 14.21 ms.";
    expect(await decided(text, JOBS)).toEqual([]);
  });

  const page = (sentence) => ({
    "BENCHMARKS.md": `# Results\n\n${table("Job;Time", "ledger;14.21 ms", "receipt;6.712 ms")}\n\n## Set-up\n\n${sentence}\n`,
  });
  const text = "The hot loop settles to 14.21 ms on Graviton.";

  test("may be the set-up that the results page describes", async () => {
    expect(await decided(text, page("All runs were made on Graviton."))).toEqual(["14.21 reproduced"]);
  });

  test("is not the set-up where the page denies it", async () => {
    expect(await decided(text, page("Nothing was run on Graviton, which we do not have."))).toEqual([]);
  });
});

test("a phrase of another clause picks no rows to accuse a figure with", async () => {
  const files = { "results/t.csv": "tool,job,startup_ms\nalpha,ledger,8.6\nbeta,ledger,29.5\n" };
  const text = "Alpha starts 3.5x faster than Beta (7.9 ms vs 27.8 ms — no snapshot) and is faster on ledger by 17%.";
  expect(await accused(text, files)).toEqual([]);
});

describe("a caption", () => {
  test("is not taken for a product that the files lack", async () => {
    const files = { "results/t.csv": "job,mean_ms\nledger,14.213\nreceipt,6.712\n" };
    expect(await decided("Net: 14.213 ms for a ledger.", files)).toEqual(["14.213 reproduced"]);
  });

  test("does not get a rival's figure", async () => {
    const files = { "results/t.csv": "tool,mean_ms\nalpha,14.213\nbeta,66.712\n" };
    expect(await decided("Gamma: 66.712 ms.", files)).toEqual([]);
  });
});

test("a figure of one item does not stand for the file's own average", async () => {
  const items = [0.9714, 0.62, 0.81].map((relevance, i) => ({ question: `Why ${"abc"[i]}?`, relevance }));
  const files = { "results/eval.json": JSON.stringify({ mean_relevance: 0.8005, items }) };
  expect(await decided("It scores 97.14% on relevance.", files)).toEqual([]);
  expect(await decided("It scores 80.05% on relevance.", files)).toEqual(["80.05 reproduced"]);
});
