import { describe, expect, test } from "vitest";
import { accused, decided, table } from "../../testing/readme.ts";

describe("a column of ratios", () => {
  test("may sum up a row as a range", async () => {
    // 40 / 10 = 4 and 70 / 10 = 7; 60 / 20 = 3 and 180 / 20 = 9.
    const rows = (last) =>
      table("Input;Alpha;Beta;Gamma;Speedup", "a;10.0 ms;40.0 ms;70.0 ms;4-7x", `b;20.0 ms;60.0 ms;180.0 ms;${last}`);
    expect(await decided(rows("3-9x"))).toEqual(["4 reproduced", "3 reproduced"]);
    expect(await accused(rows("3-12x"))).toEqual([3]);
  });

  test("may set each row against the one above", async () => {
    // 120 / 48 = 2.5, 48 / 15 = 3.2 and 15 / 12.5 = 1.2.
    const steps = table("Step;Time;Gain", "a;120.0 ms;—", "b;48.0 ms;2.50x", "c;15.0 ms;3.20x", "d;12.5 ms;1.20x");
    expect(await decided(steps)).toEqual(["2.5 reproduced", "3.2 reproduced", "1.2 reproduced"]);
  });

  test("may pass over a step that was given up", async () => {
    // 120 / 48 = 2.5, 48 / 60 = 0.8, 30 / 25 = 1.2 and 25 / 20 = 1.25. The fourth row is 48 / 30 = 1.6, and not 60 / 30.
    const steps = (fourth) => [
      "a;120.0 ms;—",
      "b;48.0 ms;2.50x",
      "c;60.0 ms;0.80x",
      `d;30.0 ms;${fourth}x`,
      "e;25.0 ms;1.20x",
      "f;20.0 ms;1.25x",
    ];
    expect(await accused(table("Step;Time;Gain", ...steps("1.60")))).toEqual([]);
    expect(await accused(table("Step;Time;Gain", ...steps("3.10")))).toEqual([3.1]);
  });

  test("may be a row", async () => {
    // 36.9 / 12.3 = 3, 110.0 / 25.0 = 4.4 and 260.0 / 50.0 = 5.2.
    const rows = ["Alpha;12.3 ms;25.0 ms;50.0 ms", "Beta;36.9 ms;110.0 ms;260.0 ms", "Speedup;3.0x;4.4x;8.2x"];
    expect(await accused(table("Library;Small;Medium;Large", ...rows))).toEqual([8.2]);
  });

  test("may take each row's best", async () => {
    // 80 / 10 = 8, 120 / 25 = 4.8, and 143.5 / 70 = 2.05 with the middle column.
    const rows = ["a;10.0;39.0;80.0;8.0x", "b;25.0;66.0;120.0;4.8x", "c;70.0;143.5;81.0;2.05x"];
    expect(await decided(table("Kernel;Plain;Narrow;Wide;Best speedup", ...rows))).toEqual([
      "8 reproduced",
      "4.8 reproduced",
      "2.05 reproduced",
    ]);
  });

  test("of percentages is settled by a row at 0%", async () => {
    // 90 / 45 is 100% faster.
    const rows = (figure) => table("Tool;Time;Speedup", "Beta;90.0 s;0%", `Alpha;45.0 s;${figure}`);
    expect(await accused(rows("180%"))).toEqual([180]);
    expect(await accused(rows("100%"))).toEqual([]);
  });

  test("is not worked out from a column about another task", async () => {
    const rows = ["Disk;48M msgs/sec;Good", "Map;208M msgs/sec;10x faster"];
    expect(await accused(table("Backend;Write throughput;Read speed", ...rows))).toEqual([]);
  });

  test("is held to its own row where its source is only design notes", async () => {
    const rows = (last) =>
      table(
        "Input;Alpha;Beta;Speedup",
        "a;12.53 ms;37.59 ms;3.0x",
        "b;48.12 ms;192.5 ms;4.0x",
        `c;107.2 ms;643.2 ms;${last}`,
      );
    expect(await accused(rows("9.0x"), { "notes/draft.md": rows("6.0x") })).toEqual([9]);
  });

  test("takes a namespace in a header for no spread", async () => {
    // 240 / 120 = 2 and 12.0 / 9.6 = 1.25.
    const rows = ["Insert;240.0;120.0;2.00x slower", "Find;12.0;9.6;1.25x slower"];
    expect(await decided(table("Operation;Alpha (ms);std::map (ms);Overhead", ...rows))).toEqual([
      "2 reproduced",
      "1.25 reproduced",
    ]);
  });
});

test("a remark that compares its row is held to that row alone", async () => {
  // 18.0 / 4.0 = 4.5 and 210.0 / 60.0 = 3.5.
  const rows = (large) => [
    "Small;Alpha;4.0;Steady.",
    "Small;Beta;18.0;4.5x slower than Alpha, since it makes two passes.",
    "Large;Alpha;60.0;Steady.",
    `Large;Beta;210.0;${large} slower than Alpha, since it makes two passes.`,
  ];
  const header = "Input;Library;Time (s);Notes";
  expect(await decided(table(header, ...rows("3.5x")))).toEqual(["4.5 reproduced", "3.5 reproduced"]);
  expect(await accused(table(header, ...rows("6.5x")))).toEqual([6.5]);
});

test("a ratio may be of two columns of percentages", async () => {
  // 54.0 / 1.5 = 36, 56.0 / 8.0 = 7 and 62.5 / 12.5 = 5.
  const rows = (first) =>
    table("Cap;Unordered;Ordered;Lift", `a;1.5%;54.0%;${first}x`, "b;8.0%;56.0%;7.0x", "c;12.5%;62.5%;5.0x");
  expect(await decided(rows(36))).toEqual(["36 reproduced", "7 reproduced", "5 reproduced"]);
  expect(await accused(rows(56))).toEqual([56]);
});

describe("a ratio of a range", () => {
  // 12 / 4 = 3 and 12 / 2 = 6; 90 / 5 = 18 and 90 / 3 = 30; 400 / 10 = 40 and 400 / 8 = 50.
  const rows = (last) =>
    table("Input;Beta;Alpha;Speedup", "a;12 s;2-4 s;3-6x", "b;90 s;3-5 s;18-30x", `c;400 s;8-10 s;${last}`);

  test("is of its ends", async () => {
    expect(await decided(rows("40-50x"))).toEqual(["3 reproduced", "18 reproduced", "40 reproduced"]);
  });

  test("is accused only beyond both", async () => {
    expect(await accused(rows("45x"))).toEqual([]);
    expect(await accused(rows("85-95x"))).toEqual([85]);
  });
});

test("a long table has a baseline for each case", async () => {
  // 24.6 / 8.2 = 3, 310.0 / 62.0 = 5, 24.6 / 4.1 = 6 and 310.0 / 38.75 = 8.
  const rows = (last) =>
    table(
      "Build;Width;Time;Speedup",
      "Plain;256;24.6 ms;1.0x",
      "Plain;512;310.0 ms;1.0x",
      "Threads;256;8.2 ms;3.0x",
      "Threads;512;62.0 ms;5.0x",
      "Vectors;256;4.1 ms;6.0x",
      `Vectors;512;38.75 ms;${last}x`,
    );
  expect(await decided(rows("8.0"))).toEqual(expect.arrayContaining([3, 5, 6, 8].map((one) => `${one} reproduced`)));
  expect(await accused(rows("11.0"))).toEqual([11]);
});

test("a speed-up is held to a column of times, and not to one of counts", async () => {
  // 900 / 600 = 1.5.
  const rows = (header) => table(`Mode;${header};Speedup`, "Baseline;900;1.00x", "Lean;600;2.80x");
  expect(await accused(rows("Time (ms)"))).toEqual([2.8]);
  expect(await accused(`## NetSec mode\n\n${rows("Words sent")}`)).toEqual([]);
});

test("design notes with other figures do not keep a table from its own ratios", async () => {
  // 210 / 70 = 3 and 96 / 24 = 4.
  const own = table("Case;Alpha;Beta;Speedup", "Read (warm);70 ms;210 ms;3.0x", "Write (warm);24 ms;96 ms;4.0x");
  const notes = { "DESIGN.md": table("Case;Alpha;Beta", "Read;81 ms;245 ms", "Write;33 ms;117 ms") };
  expect(await decided(own, notes)).toEqual(["3 reproduced", "4 reproduced"]);
});
