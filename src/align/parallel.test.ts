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
