import { describe, expect, test } from "vitest";
import { accused, checkReadme, decided } from "../testing/readme.ts";

const FILES = {
  "results/t.csv": `variant,request_rate,p99_ms
baseline,0.5,200.0
batched,0.5,250.0
baseline,1.5,400.0
batched,1.5,560.0
baseline,2.5,500.0
batched,2.5,650.0
baseline,9.5,500.0
batched,9.5,4000.0
`,
};

describe("a comparison that names no subject", () => {
  // 250 / 200 = 1.25, 560 / 400 = 1.4 and 650 / 500 = 1.3.
  const section = (range) => `## Batched\n\nAt request rates \`{0.5, 1.5, 2.5}\`, p99 latency is ${range} of baseline.`;

  test("may be about its section's heading, at each of the rates that it lists", async () => {
    expect(await decided(section("1.25x-1.40x"), FILES)).toEqual(["1.25 reproduced"]);
  });

  test("is not accused on that guess", async () => {
    expect(await decided(section("1.05x-1.10x"), FILES)).toEqual([]);
  });
});

describe("a ratio with its two values beside it", () => {
  const files = {
    "results/t.csv":
      "job,impl,mean_ms\nledger,port,14.21\nledger,original,56.84\nreceipt,port,6.7\nreceipt,original,171.3\n",
  };

  // 56.84 / 14.21 = 4.
  test("passes on them, with too few digits to pass alone", async () => {
    expect(await decided("The rewrite is 4x faster (14.21 ms vs 56.84 ms).", files)).toContain("4 reproduced");
    expect(await decided("The rewrite is 4x faster.", files)).toEqual([]);
  });

  test("is accused where they give another", async () => {
    expect(await accused("The rewrite is 7x faster (14.21 ms vs 56.84 ms).", files)).toEqual([7]);
  });
});

describe("words that leave no row out", () => {
  const files = { "results/t.csv": "lib,p99_ms\nAlpha,12.5\nBeta,50.0\nGamma,75.0\n" };

  test.each([
    "Alpha has the lowest p99 latency, including against the native Beta.",
    "Alpha has the lowest p99 latency on the same machine.",
    "Alpha has the lowest tail latency.",
    "Alpha has 4x to 6x lower p99 latency than Beta/Gamma.",
    "All libraries have a p99 latency under 80 ms.",
  ])("%s", async (text) => {
    expect(await decided(text, files)).toEqual([expect.stringMatching(/ (?:reproduced|unstated)$/)]);
  });
});

test("a line of pasted output keeps its thousands", async () => {
  const output = "Alpha x 21,145 ops/sec ±0.32% (99 runs sampled)\nBeta x 14,212 ops/sec ±0.32% (97 runs sampled)\n";
  expect(await decided(`\`\`\`\n${output}\`\`\``, { "results.txt": output })).toEqual([
    "21145 reproduced",
    "14212 reproduced",
  ]);
});

test("a bold label that names nothing in the files is not called a subject that they lack", async () => {
  const files = { "r.csv": "job,impl,time_ms\nread,alpha,10\nread,beta,30\n" };
  const [{ verdict, reason }] = await checkReadme("- **Track record**: 9x faster than Beta.", files);
  expect([verdict, reason]).toEqual(["no-evidence", expect.stringContaining("names no condition or label")]);
});
