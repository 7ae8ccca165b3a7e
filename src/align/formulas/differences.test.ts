import { describe, expect, test } from "vitest";
import { accused, decided, table } from "../../testing/readme.ts";

describe("a column of overheads", () => {
  // 12.5 − 10.2 = 2.3, 14.9 − 11.4 = 3.5, 19.1 − 13.0 = 6.1 and 23.3 − 15.0 = 8.3.
  const overheads = (header, third) =>
    table(
      `Load;Direct;Alpha;${header}`,
      "low;10.2 ms;12.5 ms;2.3 ms",
      "mid;11.4 ms;14.9 ms;3.5 ms",
      `high;13.0 ms;19.1 ms;${third} ms`,
      "top;15.0 ms;23.3 ms;8.3 ms",
    );

  test("is the difference of two others", async () => {
    expect(await decided(overheads("Overhead", 6.1))).toEqual([2.3, 3.5, 6.1, 8.3].map((one) => `${one} reproduced`));
  });

  test("has a wrong figure accused, where three follow the formula", async () => {
    expect(await accused(overheads("Overhead", 4.1))).toEqual([4.1]);
  });

  test("needs a header that says so", async () => {
    expect(await decided(overheads("Gamma", 6.1))).toEqual([]);
  });
});

test("a row may be the difference of two others, and two that hold accuse no third", async () => {
  // 569 − 22 = 547, 601 − 25 = 576 and 634 − 30 = 604.
  const rows = (last) =>
    table(
      "Path;p50;p90;p99",
      "Direct;22 µs;25 µs;30 µs",
      "Alpha;569 µs;601 µs;634 µs",
      `Added;547 µs;576 µs;${last} µs`,
    );
  expect(await decided(rows(604))).toEqual(["547 reproduced", "576 reproduced", "604 reproduced"]);
  expect(await decided(rows(404))).toEqual(["547 reproduced", "576 reproduced"]);
});
