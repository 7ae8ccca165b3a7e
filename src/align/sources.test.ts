// Which of several files with the same rows a table may be judged on.
import { describe, expect, test } from "vitest";
import { accused, decided, table } from "../testing/readme.ts";

const TIMES = table("Library;Time", "Alpha;12.53 ms", "Beta;50.71 ms", "Gamma;88.14 ms");
const csv = (...times) =>
  `lib,time_ms\n${["Alpha", "Beta", "Gamma"].map((lib, i) => `${lib},${times[i]}`).join("\n")}\n`;
const REPRODUCED = ["12.53 reproduced", "50.71 reproduced", "88.14 reproduced"];

describe("a linked path", () => {
  const one = `${table("Metric;Result", "Time;334 ms", "Memory;12 MB")}\n\nSee [the results](results/latest.csv).`;
  const run = (time) => `lib,time_ms\nAlpha,${time}\n`;

  test("means the file at that very path before one whose path ends the same", async () => {
    const files = { "results/latest.csv": run(334), "old/results/latest.csv": run(466) };
    expect(await decided(one, files)).toEqual(["334 reproduced"]);
  });

  test("lets only that very file accuse", async () => {
    expect(await accused(one, { "results/latest.csv": run(466) })).toEqual([334]);
    expect(await accused(one, { "old/results/latest.csv": run(466) })).toEqual([]);
  });
});

describe("a page of notes with the table's figures", () => {
  const files = {
    "docs/design.md": `# Design\n\n${TIMES}\n`,
    "out/a.json": '{"hz": 4.5}',
    "out/b.json": '{"hz": 6.5}',
  };

  test("bears it out", async () => {
    expect(await decided(TIMES, files)).toEqual(REPRODUCED);
  });

  test("does not where the section links other files as its data", async () => {
    expect(await decided(`From [one run](out/a.json) and [another](out/b.json).\n\n${TIMES}`, files)).toEqual([]);
  });

  test("does not in a translation", async () => {
    expect(await decided(TIMES, { "docs/ko/design.md": files["docs/design.md"] })).toEqual([]);
  });
});

test("links into a folder that the evidence does not have narrow nothing", async () => {
  const links = "From [one run](https://example.com/out/a.csv) and [another](https://example.com/out/b.csv).";
  expect(await decided(`${links}\n\n${TIMES}`, { "a.csv": csv(12.53, 50.71, 88.14) })).toEqual(REPRODUCED);
});

test("a site's copy of the results does not accuse a column that mostly differs", async () => {
  const text = table(
    "Library;Time;Memory",
    "Alpha;12.53 ms;104.2 MB",
    "Beta;50.71 ms;231.7 MB",
    "Gamma;88.14 ms;318.9 MB",
  );
  const other = "lib,time_ms,memory_mb\nAlpha,16.11,104.2\nBeta,66.02,231.7\nGamma,118.3,318.9\n";
  expect(await accused(text, { "results/t.csv": other })).toEqual([12.53, 50.71, 88.14]);
  expect(await accused(text, { "website/results.csv": other })).toEqual([]);
});

test("a sentence that quotes a disputed table is not accused by that file", async () => {
  const files = { "results/t.csv": "lib,time_ms,memory_mb\nAlpha,16.11,104.2\nBeta,66.02,231.7\nGamma,118.3,318.9\n" };
  const text = table(
    "Library;Time;Memory",
    "Alpha;12.53 ms;104.2 MB",
    "Beta;50.71 ms;231.7 MB",
    "Gamma;88.14 ms;318.9 MB",
  );
  const site = { "website/t.csv": files["results/t.csv"] };
  expect(await accused(`${text}\n\nAlpha takes 12.53 ms.`, site)).toEqual([]);
  expect(await accused(`${text}\n\nAlpha takes 4.53 ms.`, site)).toEqual([4.53]);
});

describe("a table that a file speaks against", () => {
  const text = `${TIMES}\n\nThe hot loop settles to 12.53 ms.`;

  test("bears out no sentence", async () => {
    expect(await decided(text)).toEqual(["12.53 reproduced"]);
    const unitless = { "results/t.csv": csv(16.11, 66.02, 118.3).replace("time_ms", "time") };
    expect(await decided(text, unitless)).toEqual([]);
  });
});

test("a rank is not accused on one of the document's tables where another has both sides", async () => {
  const first = table("Library;Time", "Alpha;77.1 ms", "Beta;64.2 ms");
  const second = table(
    "Library;Writers;Ring;Time",
    "Alpha;N/A;1024;70.7 ms",
    "Beta;4;N/A;184.7 ms",
    "Beta;8;N/A;189.1 ms",
  );
  const claim = "## Verdict\n\nAlpha outperforms Beta.";
  expect(await accused(`## One\n\n${first}\n\n${claim}`)).toEqual([null]);
  expect(await accused(`## One\n\n${first}\n\n## Two\n\n${second}\n\n${claim}`)).toEqual([]);
});

test("a cell is looked for in its table's source without the set-up that the heading names", async () => {
  const rows = (last) =>
    table(
      "Library;Time",
      "Alpha (warm cache);12.53 ms",
      "Beta;50.71 ms",
      "Delta;23.47 ms",
      `Gamma (v2 engine);${last} ms`,
    );
  const files = { "results/t.csv": `${csv(12.53, 50.71, 88.14)}Delta,23.47\n` };
  expect(await accused(rows(88.14), files)).toEqual([]);
  expect(await accused(rows(48.14), files)).toEqual([48.14]);
});

describe("a column of ratios that follows from its own table", () => {
  // 0.279 / 0.0100 = 27.9, 0.112 / 0.0100 = 11.2 and 0.220 / 0.0080 = 27.5.
  const rows = [
    "MP3;0.279 ms/file;0.0100 ms/file;27.9x",
    "FLAC;0.112 ms/file;0.0100 ms/file;11.2x",
    "OGG;0.220 ms/file;0.0080 ms/file;27.5x",
  ];
  const text = table("Format;Before;After;Speedup", ...rows);

  test("passes", async () => {
    expect(await decided(text)).toEqual(["27.9 reproduced", "11.2 reproduced", "27.5 reproduced"]);
  });

  test("does not where a file has other ratios for its rows", async () => {
    const published = { mp3: { speedup_cold: 22.1 }, flac: { speedup_cold: 7.01 }, ogg: { speedup_cold: 20.6 } };
    expect(await decided(text, { "results/run.json": JSON.stringify(published) })).toEqual([]);
  });
});
