import { expect, test } from "vitest";
import { resultFile } from "../../testing/result-file.ts";
import { textTables } from "./text.ts";

const read = (...lines: string[]) => textTables(resultFile("a.txt", lines.join("\n")));
const grids = (lines: string[]): string[][] =>
  read(...lines).map(({ header, rows }) => [header, ...rows.map(({ cells }) => cells)].map((cells) => cells.join("|")));

const CLEAN = ["proxy|p99 (ms)|rps", "ant|1.5|100", "bee|2.5|200"];

test.each([
  ["spaces", ["proxy   p99 (ms)   rps", "ant          1.5   100", "bee          2.5   200"]],
  [
    "spaces and a rule",
    ["proxy  p99 (ms)  rps", "-----  --------  ---", "ant    1.5       100", "bee    2.5       200"],
  ],
  ["single spaces", ["proxy p99 (ms) rps", "ant 1.5 100", "bee 2.5 200"]],
  ["pipes", ["| proxy | p99 (ms) | rps |", "|---|---|---|", "| ant | 1.5 | 100 |", "| bee | 2.5 | 200 |"]],
  ["inner pipes", [" proxy | p99 (ms) | rps", "-------+----------+----", " ant | 1.5 | 100", " bee | 2.5 | 200"]],
  [
    "a wrapped header",
    ["+--+--+--+", "|proxy|p99|rps|", "||(ms)||", "+==+==+==+", "|ant|1.5|100|", "+--+--+--+", "|bee|2.5|200|"],
  ],
  [
    "a box",
    [
      "┌──┬──┬──┬──┐",
      "│(index)│proxy│p99 (ms)│rps│",
      "├──┼──┼──┼──┤",
      "│0│'ant'│1.5│100│",
      "│1│'bee'│2.5│200│",
      "└──┴──┴──┴──┘",
    ],
  ],
])("a table drawn with %s", (_, lines) => expect(grids(["Starting up.", ...lines, "All done."])).toEqual([CLEAN]));

test("an empty cell and an empty corner are found by position", () => {
  expect(grids(["       p50   p99", "ant      1     2", "bee            4"])).toEqual([
    ["|p50|p99", "ant|1|2", "bee||4"],
  ]);
});

test("columns set flush right may be one space apart", () => {
  const lines = ["size  codec    rate spread", "  16  plain 15158.1  334.6", "  32  plain 13020.5  716.2"];
  expect(grids(lines)).toEqual([["size|codec|rate|spread", "16|plain|15158.1|334.6", "32|plain|13020.5|716.2"]]);
});

test("each table has its title, its notes and its lines", () => {
  const table = ["name  ms", "ant    1", "bee    2"];
  expect(read("Users: 8", "=== Cold ===", ...table, "", "Warm:", ...table)).toMatchObject([
    { headings: ["Cold"], notes: { Users: 8 }, line: 3, rows: [{ line: 4 }, { line: 5 }] },
    { headings: ["Warm"], notes: { Users: 8 }, line: 8 },
  ]);
});

test("a row that fits no columns is left out aloud", () => {
  const file = resultFile("a.txt", "name  ms  kb\nant    1   2\nbee would not start\ncat    3   4\n");
  expect(textTables(file)[0]?.rows).toHaveLength(2);
  expect(file.guesses).toEqual([expect.stringContaining("line 3")]);
});

test("indented blocks are rows, and their keys columns", () => {
  const tables = read(
    "Sizes (bytes):",
    "=====",
    "Small:",
    "  ant: 7 bytes",
    "  bee: 9 bytes",
    "",
    "Large:",
    "  bee: 90 bytes",
  );
  expect(tables).toMatchObject([{ headings: ["Sizes (bytes)"], header: ["", "ant", "bee"] }]);
  expect(tables[0]?.rows).toEqual([
    { cells: ["Small", "7 bytes", "9 bytes"], line: 3, lines: [3, 4, 5] },
    { cells: ["Large", "", "90 bytes"], line: 7, lines: [7, 7, 8] },
  ]);
});

test.each([
  [["We measured it twice.  It was slow.", "The first took 5 s.  The second 6 s.", "So 2 runs.  No more."]],
  [["10:00:01  INFO  started", "10:00:02  INFO  12", "10:00:03  INFO  13"]],
  [["app | INFO | started", "app | INFO | 12", "app | WARN | 13"]],
  [["Summary:", "  Total: 5 s", "  Slowest: 1 s", "Codes:", "  ok: 5"]],
  [["Share of the requests served", "  50%    16", "  66%    18"]],
  [["Final results", "ant 5", "bee 6"]],
])("%j is no table", (lines) => expect(read(...lines)).toEqual([]));

test("a figure may have another in brackets after it", () => {
  const lines = [
    "proxy   cold            warm",
    "ant     48 ms (1.00x)   12 ms (1.00x)",
    "bee     96 ms (2.00x)   36 ms (3.00x)",
  ];
  expect(grids(lines)).toEqual([
    ["proxy|cold|warm", "ant|48 ms (1.00x)|12 ms (1.00x)", "bee|96 ms (2.00x)|36 ms (3.00x)"],
  ]);
});

test("the header may stand again above each row", () => {
  const header = "proxy   p99 (ms)   rps";
  expect(grids([header, "ant          1.5   100", header, "bee          2.5   200"])).toEqual([CLEAN]);
});
