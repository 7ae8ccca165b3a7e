import { describe, expect, test } from "vitest";
import { accused, checkReadme, decided, JOBS, table } from "../testing/readme.ts";

describe("a list whose other items come from one source", () => {
  const list = (last) => `- Ledger job: 14.21 ms\n- Receipt job: 6.712 ms\n- Invoice job: 93.05 ms\n- ${last}`;

  test("has the item accused whose cell differs", async () => {
    const last = (await checkReadme(list("Parcel job: 21.37 ms"), JOBS)).at(-1);
    expect([last.verdict, last.grounds, last.comparisons[0].subject.value]).toEqual([
      "not-reproduced",
      "aligned",
      41.37,
    ]);
  });

  test("has no item accused that names no cell", async () => {
    expect(await accused(list("Warm-up: 21.37 ms"), JOBS)).toEqual([]);
  });
});

describe("a column of ratios whose operands are only in a file", () => {
  // 388.4 / 14.21 = 27.33, 171.3 / 6.712 = 25.52, 310.2 / 93.05 = 3.334 and 512.6 / 41.37 = 12.39.
  const ratios = (last) => table("Job;Speedup", "ledger;27.33x", "receipt;25.52x", "invoice;3.334x", `parcel;${last}`);

  test("passes where each row's pair gives its figure", async () => {
    expect((await decided(ratios("12.39x"), JOBS)).at(-1)).toBe("12.39 reproduced");
  });

  test("has the row accused whose pair does not", async () => {
    expect(await accused(ratios("19.39x"), JOBS)).toEqual([19.39]);
  });
});

describe("a column that is partly in a file", () => {
  const files = {
    "results/scores.csv": `name,ops_per_s
alphaPack,350528.029
alphaTightPack,323472.097
betaPack,760143.403
gammaPack,133322.049
`,
  };
  test("has the rest placed by their names, though one name is a part of another", async () => {
    const rows = ["alphaPack;350528.029", "betaPack;990143.403", "alphaTightPack;323472.097", "gammaPack;263322.049"];
    expect(await accused(table("Benchmark;Score", ...rows), files)).toEqual([990143.403, 263322.049]);
  });

  test("places no row by one word of a longer name", async () => {
    const times = {
      "results/t.csv": "name,mean_ms\nfloat math,18.42\nfunction calls,191.37\nlist append small,7.25\n",
    };
    const rows = ["Float math;18.42", "Function calls;191.37", "Linked list traversal;12.61"];
    expect(await accused(table("Benchmark;Score", ...rows), times)).toEqual([]);
  });
});

test("the values of a paragraph go together like those of a column", async () => {
  const files = { "results/q.csv": "engine,ndcg_10\nAlpha,0.3671\nBeta,0.2334\nGamma,0.3602\n" };
  const text = (alpha) => `Alpha scores ${alpha}, while Beta scores 0.233. Gamma scores 0.360.`;
  expect(await accused(text(0.367), files)).toEqual([]);
  expect(await accused(text(0.512), files)).toEqual([0.512]);
});
