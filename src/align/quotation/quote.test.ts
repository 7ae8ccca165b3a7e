import { describe, expect, test } from "vitest";
import { project } from "../../testing/project.ts";
import { checkReadme, decided, JOBS, table } from "../../testing/readme.ts";

const audit = (text, files = JOBS) => checkReadme(text, files);
const passing = async (...given) =>
  (await audit(...given)).flatMap(({ figure, passes, grounds }) => (passes ? `${figure} ${grounds}` : []));

describe("a sentence that quotes a cell", () => {
  test("passes where the grammar takes the figure for no claim", async () => {
    expect(await passing("The hot loop settles to 14.21 ms at last.")).toEqual(["14.21 figure"]);
  });

  test("gives both ends of a change", async () => {
    expect(await passing("The rewrite brings a ledger from 388 ms to 14.2 ms.")).toEqual(["388 figure", "14.2 figure"]);
  });

  test("is not accused where no cell gives its figure", async () => {
    const claims = await audit("The hot loop settles to 19.21 ms at last.");
    expect(claims.filter(({ verdict }) => verdict !== "no-evidence")).toEqual([]);
  });

  test.each([
    ["names a neighbour", "A receipt settles to 14.21 ms at last."],
    ["names a product that the files lack", "Gamma takes 14.21 ms."],
    ["sets a condition that they lack", "The hot loop takes 14.21 ms with compression."],
    ["is about another machine", "The hot loop takes 14.21 ms on ARM."],
    ["has too few digits to be beyond chance", "The hot loop takes 7 ms."],
    ["is a goal", "We hope to reach 14.21 ms."],
    ["is in another script", "热循环在所有情况下都只需要 14.21 ms。"],
  ])("does not pass where it %s", async (_, text) => {
    expect(await passing(text)).toEqual([]);
  });
});

describe("a sentence that quotes a ratio", () => {
  // 388.4 / 14.21 = 27.33, 171.3 / 6.712 = 25.52 and 310.2 / 93.05 = 3.334.
  test("shows both operands, and gives a query that does too", async () => {
    const sentence = "The delivered code is 27.3x faster on a ledger";
    const [{ grounds, comparisons, query }] = await audit(`${sentence}.`);
    const sides = ({ subject, baseline }) => [subject.value, baseline.value];
    expect([grounds, comparisons.map(sides)]).toEqual(["figure", [[14.21, 388.4]]]);
    const claims = JSON.stringify({ evidence: ["results"], claims: [{ claim: sentence, query }] });
    const pinned = await project({ ...JOBS, "a.claims.yaml": claims }).json("check");
    expect(pinned.claims[0].comparisons.map(sides)).toEqual([[14.21, 388.4]]);
  });

  test("may be a percentage", async () => {
    // 1 - 93.05 / 310.2 = 70.003%.
    expect(await passing("The delivered code takes 70.0% less time on an invoice.")).toEqual(["70 figure"]);
  });

  test.each([
    ["is the best of the rows that its words cover", "The delivered code is 27.3x faster."],
    ["is another row's", "The delivered code is 27.3x faster on a receipt."],
    ["runs the other way", "The delivered code is 27.3x slower on a ledger."],
    // 93.05 / 14.21 = 6.548.
    ["is of two cases and not of two subjects", "The delivered code is 6.55x faster on a ledger."],
  ])("does not pass where it %s", async (_, text) => {
    expect(await passing(text)).toEqual([]);
  });

  test("is not accused where no word says what it is of", async () => {
    const claims = await audit("Highlights: 9.5x at p99.", { "t.csv": "tool,p99_ms\nalpha,10.0\nbeta,40.0\n" });
    expect(claims.filter(({ grounds }) => grounds !== null)).toEqual([]);
  });
});

test("a comparison that may be no claim is one where it holds", async () => {
  const files = { "t.csv": "tool,time_ms\nalpha,10.0\nbeta,40.0\n" };
  expect(await passing("Beta is broader, Alpha is faster.", files)).toEqual(["null named"]);
  expect(await audit("Alpha is broader, Beta is faster.", files)).toEqual([]);
});

test("a line of pasted output is a claim only where a file has its figure", async () => {
  const pasted = (figure) => `\`\`\`\nledger finished, mean ${figure} ms\n\`\`\``;
  expect(await passing(pasted("14.21"))).toEqual(["14.21 figure"]);
  expect(await audit(pasted("19.21"))).toEqual([]);
  expect(await audit(pasted("14.21"), {})).toEqual([]);
});

test("a range is quoted only where both of its ends are the rows' own", async () => {
  const files = (top) => ({ "t.csv": `job,cpu_utilization_pct\nledger,71.2\nreceipt,81.5\ninvoice,${top}\n` });
  const text = "The CPU is saturated (71-95% utilization).";
  expect(await passing(text, files(95.3))).toHaveLength(1);
  expect(await passing(text, files(99.5))).toEqual([]);
});

test("a measured subject's name does not take another's figure, even from another file", async () => {
  const files = { "a.csv": "tool,mean_ms\nalpha,14.21\n", "b.csv": "tool,size_kb\nzip,880\n" };
  expect(await passing("The hot loop settles to 14.21 ms at last.", files)).toEqual(["14.21 figure"]);
  expect(await passing("zip takes 14.21 ms.", files)).toEqual([]);
});

test("a peak is not quoted from a row below it", async () => {
  const files = { "t.csv": "concurrency,rps\n1,4127\n8,18153\n" };
  expect(await passing("The hot loop peaks at 18,153 req/s.", files)).toHaveLength(1);
  expect(await passing("The hot loop peaks at 4,127 req/s.", files)).toEqual([]);
});

describe("a bound", () => {
  test("may be quoted from the one row that its words cover", async () => {
    // 388.4 / 14.21 = 27.33.
    const text = (figure) => `The rewritten port is over ${figure}x faster than the original for a typical ledger.`;
    expect(await decided(text(27), JOBS)).toEqual(["27 reproduced"]);
    expect(await decided(text(28), JOBS)).not.toContain("28 reproduced");
  });

  test("is not borne out by one of several rows", async () => {
    expect(await decided("The rewritten port is over 27x faster than the original.", JOBS)).not.toContain(
      "27 reproduced",
    );
  });
});

test("a time is no quotation of a score", async () => {
  const files = (column) => ({ "results/t.csv": `codec,${column}\nalpha,0.589\nbeta,0.912\n` });
  const text = "Alpha gets through the whole packing job in just 0.589 seconds.";
  expect(await decided(text, files("packing"))).toEqual(["0.589 reproduced"]);
  expect(await decided(text, files("packing_score"))).toEqual([]);
});

test("a ratio may be that of a table's average row, and not that of one case", async () => {
  // 81.12 / 0.80 = 101.4, 76.00 / 1.04 = 73.1, and 78.56 / 0.92 = 85.4.
  const rows = ["north;0.80;81.12;101.4x", "south;1.04;76.00;73.1x", "Average;0.92;78.56;85.4x"];
  const page = `## Laptop\n\n### Lookup\n\n${table("Site;Alpha (ms);Beta (ms);Speedup", ...rows)}`;
  const quoting = (ratio) => decided(table("Operation;Laptop", `Lookup;${ratio}x`), { "RESULTS.md": page });
  expect(await quoting(85.4)).toEqual(["85.4 reproduced"]);
  expect(await quoting(73)).toEqual([]);
});
