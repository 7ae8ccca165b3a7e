import { describe, expect, test } from "vitest";
import { accused, decided, JOBS, table } from "../../testing/readme.ts";

// In JOBS, the ledger takes 14.21 ms in the port and 388.4 ms in the original: 27.33 times as long.
describe("a comparison beside its two values", () => {
  const sentence = (port, ratio) => `Settling up went from 388.4 ms to ${port} ms, a ${ratio}x speedup.`;

  test("holds where a file gives all three", async () => {
    expect(await decided(sentence(14.21, 27.3), JOBS)).toEqual(
      ["388.4", "14.21", "27.3"].map((one) => `${one} reproduced`),
    );
  });

  test("is accused where its values give another", async () => {
    expect(await accused(sentence(14.21, 47.3), JOBS)).toEqual([47.3]);
  });

  test("shows the cell of a value that no row gives", async () => {
    expect(await accused(sentence(8.21, 27.3), JOBS)).toEqual([8.21]);
  });

  test("accuses no value that is only a little off", async () => {
    expect(await accused(sentence(14.9, 27.3), JOBS)).toEqual([]);
  });

  test("gives no figure to a name that the files lack", async () => {
    const text = "The original takes 388.4 ms vs Gamma's 14.21 ms (27.3x slower).";
    expect(await decided(text, JOBS)).not.toContain("14.21 reproduced");
  });

  test("does not hold the wrong way round", async () => {
    expect(await decided("Settling up went from 14.21 ms to 388.4 ms, a 27.3x speedup.", JOBS)).not.toContain(
      "27.3 reproduced",
    );
  });
});

test("a remark in a row of two values is held to them, whichever side it names", async () => {
  // 9.0 / 4.0 = 2.25 and 36.0 / 20.0 = 1.8.
  const rows = (second) =>
    table(
      "Job;Alpha;Beta;Winner",
      "read;4.00 s;9.00 s;Alpha (2.25x faster)",
      `write;36.0 s;20.0 s;Beta (${second}x faster)`,
    );
  expect(await accused(rows(1.8))).toEqual([]);
  expect(await accused(rows(3.1))).toEqual([3.1]);
});
