// Tables that were made from their results in ways other than copying. Every figure is true.
import { describe, expect, test } from "vitest";
import { accused, checkReadme, table } from "../../testing/readme.ts";

async function expectUnaccused(blocks, files) {
  const verdicts = (await checkReadme(blocks.join("\n\n"), files)).map(({ verdict }) => verdict);
  expect(verdicts).not.toEqual([]);
  expect(verdicts.filter((verdict) => /^(?:partial|not-)/.test(verdict))).toEqual([]);
}

describe("a table of two subjects", () => {
  const files = {
    "results/bench.csv": `library,case,time_ms
alpha,parse,12.43
beta,parse,37.81
alpha,encode,48.17
beta,encode,102.4
alpha,decode,7.92
beta,decode,19.37
alpha,merge,131.6
beta,merge,288.9
alpha,search,23.58
beta,search,21.14
`,
  };

  test.each([
    [
      "apostrophe thousands",
      table(
        "Case;Alpha;Beta",
        "parse;12'430 µs;37'810 µs",
        "encode;48'170 µs;102'400 µs",
        "decode;7'920 µs;19'370 µs",
        "merge;131'600 µs;288'900 µs",
        "search;23'580 µs;21'140 µs",
      ),
    ],
    [
      "arrow up in change column",
      table(
        "Case;Beta;Alpha;Change",
        "parse;37.8 ms;12.4 ms;↓ 67.1%",
        "encode;102.4 ms;48.2 ms;↓ 53.0%",
        "decode;19.4 ms;7.9 ms;↓ 59.1%",
        "merge;288.9 ms;131.6 ms;↓ 54.4%",
        "search;21.1 ms;23.6 ms;↑ 11.5%",
      ),
    ],
    [
      "average row mean of ratios",
      table(
        "Case;Alpha;Beta;Speedup",
        "parse;12.4 ms;37.8 ms;3.04x",
        "encode;48.2 ms;102.4 ms;2.13x",
        "decode;7.9 ms;19.4 ms;2.45x",
        "merge;131.6 ms;288.9 ms;2.20x",
        "search;23.6 ms;21.1 ms;0.90x",
        "Average;44.7 ms;93.9 ms;2.14x",
      ),
    ],
    [
      "caption fastest run",
      "Fastest run shown.",
      table(
        "Case;Alpha;Beta",
        "parse;12.4 ms;37.8 ms",
        "encode;48.2 ms;102.4 ms",
        "decode;7.9 ms;19.4 ms",
        "merge;131.6 ms;288.9 ms",
        "search;23.6 ms;21.1 ms",
      ),
    ],
    [
      "dot thousands",
      table(
        "Case;Alpha;Beta",
        "parse;12.430 µs;37.810 µs",
        "encode;48.170 µs;102.400 µs",
        "decode;7.920 µs;19.370 µs",
        "merge;131.600 µs;288.900 µs",
        "search;23.580 µs;21.140 µs",
      ),
    ],
    [
      "negative factor for slower",
      table(
        "Case;Alpha;Beta;Speedup",
        "parse;12.4 ms;37.8 ms;3.0x",
        "encode;48.2 ms;102.4 ms;2.1x",
        "decode;7.9 ms;19.4 ms;2.4x",
        "merge;131.6 ms;288.9 ms;2.2x",
        "search;23.6 ms;21.1 ms;-1.1x",
      ),
    ],
    [
      "one digit seconds",
      table(
        "Case;Alpha;Beta;Speedup",
        "parse;0.01 s;0.04 s;3.04x",
        "encode;0.05 s;0.10 s;2.13x",
        "decode;0.01 s;0.02 s;2.45x",
        "merge;0.13 s;0.29 s;2.20x",
        "search;0.02 s;0.02 s;0.90x",
      ),
    ],
    [
      "overhead subtracted",
      "Process start-up (3 ms) is subtracted from every time.",
      table(
        "Case;Alpha;Beta",
        "parse;9.4 ms;34.8 ms",
        "encode;45.2 ms;99.4 ms",
        "decode;4.9 ms;16.4 ms",
        "merge;128.6 ms;285.9 ms",
        "search;20.6 ms;18.1 ms",
      ),
    ],
    [
      "per item in caption",
      "Time per record. Each case handles 2,500 records.",
      table(
        "Case;Alpha;Beta",
        "parse;4.97 µs;15.12 µs",
        "encode;19.27 µs;40.96 µs",
        "decode;3.17 µs;7.75 µs",
        "merge;52.64 µs;115.56 µs",
        "search;9.43 µs;8.46 µs",
      ),
    ],
    [
      "total row geomean speedup",
      table(
        "Case;Alpha;Beta;Speedup",
        "parse;12.4 ms;37.8 ms;3.04x",
        "encode;48.2 ms;102.4 ms;2.13x",
        "decode;7.9 ms;19.4 ms;2.45x",
        "merge;131.6 ms;288.9 ms;2.20x",
        "search;23.6 ms;21.1 ms;0.90x",
        "Total;223.7 ms;469.6 ms;1.99x (geomean)",
      ),
    ],
    [
      "winner column names rival",
      table(
        "Case;Alpha;Beta;Winner",
        "parse;12.4 ms;37.8 ms;Alpha 3.0x",
        "encode;48.2 ms;102.4 ms;Alpha 2.1x",
        "decode;7.9 ms;19.4 ms;Alpha 2.4x",
        "merge;131.6 ms;288.9 ms;Alpha 2.2x",
        "search;23.6 ms;21.1 ms;Beta 1.1x",
      ),
    ],
  ])("is read and not accused: %s", (_, ...blocks) => expectUnaccused(blocks, files));

  test("is still accused where a caption cannot explain the gap", async () => {
    const rows = table(
      "Case;Alpha;Beta",
      "parse;12.4 ms;37.8 ms",
      "encode;28.2 ms;102.4 ms",
      "decode;7.9 ms;19.4 ms",
      "merge;131.6 ms;288.9 ms",
    );
    expect(await accused(`Rounded, after a warm-up.\n\n${rows}`, files)).toEqual([28.2]);
  });
});

describe("a table of three subjects", () => {
  const files = {
    "results/bench.csv": `library,case,time_ms
alpha,parse,12.43
beta,parse,37.81
gamma,parse,25.66
alpha,encode,48.17
beta,encode,102.4
gamma,encode,171.3
alpha,decode,7.92
beta,decode,19.37
gamma,decode,14.25
alpha,merge,131.6
beta,merge,288.9
gamma,merge,402.7
alpha,search,23.58
beta,search,21.14
gamma,search,64.93
`,
  };

  test.each([
    [
      "mean over cases in caption",
      "Geometric mean over the five cases. See [the data](results/bench.csv).",
      table("Library;Time (ms)", "Alpha;27.1", "Beta;54.0", "Gamma;69.6"),
    ],
    [
      "relative to row fastest",
      table(
        "Case;Alpha;Beta;Gamma",
        "parse;12.4 ms (1.00x);37.8 ms (3.04x);25.7 ms (2.06x)",
        "encode;48.2 ms (1.00x);102.4 ms (2.13x);171.3 ms (3.56x)",
        "decode;7.9 ms (1.00x);19.4 ms (2.45x);14.2 ms (1.80x)",
        "merge;131.6 ms (1.00x);288.9 ms (2.20x);402.7 ms (3.06x)",
        "search;23.6 ms (1.12x);21.1 ms (1.00x);64.9 ms (3.07x)",
      ),
    ],
    [
      "rival cell says faster",
      table(
        "Case;Alpha;Beta;Gamma",
        "parse;12.4 ms;37.8 ms (3.0x slower);25.7 ms (2.1x slower)",
        "encode;48.2 ms;102.4 ms (2.1x slower);171.3 ms (3.6x slower)",
        "decode;7.9 ms;19.4 ms (2.4x slower);14.2 ms (1.8x slower)",
        "merge;131.6 ms;288.9 ms (2.2x slower);402.7 ms (3.1x slower)",
        "search;23.6 ms;21.1 ms (1.1x faster);64.9 ms (2.8x slower)",
      ),
    ],
    [
      "rounding stated in caption",
      "Rounded up to whole milliseconds.",
      table(
        "Case;Alpha;Beta;Gamma",
        "parse;13 ms;38 ms;26 ms",
        "encode;49 ms;103 ms;172 ms",
        "decode;8 ms;20 ms;15 ms",
        "merge;132 ms;289 ms;403 ms",
        "search;24 ms;22 ms;65 ms",
      ),
    ],
    [
      "speedup range starts below one",
      table(
        "Case;Alpha;Beta;Gamma;Speedup",
        "parse;12.4 ms;37.8 ms;25.7 ms;2.1–3.0x",
        "encode;48.2 ms;102.4 ms;171.3 ms;2.1–3.6x",
        "decode;7.9 ms;19.4 ms;14.2 ms;1.8–2.4x",
        "merge;131.6 ms;288.9 ms;402.7 ms;2.2–3.1x",
        "search;23.6 ms;21.1 ms;64.9 ms;0.9–2.8x",
      ),
    ],
    [
      "total over cases in caption",
      "Total time for all five cases. See [the data](results/bench.csv).",
      table("Library;Time (ms)", "Alpha;223.7", "Beta;469.6", "Gamma;678.8"),
    ],
  ])("is read and not accused: %s", (_, ...blocks) => expectUnaccused(blocks, files));
});

describe("a table of repeated runs", () => {
  const files = {
    "results/bench.csv": `library,run,time_ms
alpha,1,22.81
alpha,2,13.02
alpha,3,11.14
alpha,4,13.96
alpha,5,11.87
alpha,6,13.41
beta,1,83.72
beta,2,35.18
beta,3,40.63
beta,4,41.95
beta,5,37.76
beta,6,34.22
gamma,1,52.64
gamma,2,27.91
gamma,3,23.15
gamma,4,28.87
gamma,5,24.02
gamma,6,23.49
`,
  };

  test.each([
    [
      "average of runs shown",
      table(
        "Library;Run 1;Run 2;Run 3;Average",
        "Alpha;22.8 ms;13.0 ms;11.1 ms;15.7 ms",
        "Beta;83.7 ms;35.2 ms;40.6 ms;53.2 ms",
        "Gamma;52.6 ms;27.9 ms;23.1 ms;34.6 ms",
      ),
    ],
    ["total of runs", "Total of six runs.", table("Library;Time", "Alpha;86.2 ms", "Beta;273.5 ms", "Gamma;180.1 ms")],
    [
      "trimmed mean",
      "Mean of six runs, dropping the lowest and the highest.",
      table("Library;Time", "Alpha;13.1 ms", "Beta;38.9 ms", "Gamma;26.1 ms"),
    ],
    [
      "warm up dropped",
      "Mean of five runs, after one warm-up run that is discarded.",
      table("Library;Time", "Alpha;12.7 ms", "Beta;37.9 ms", "Gamma;25.5 ms"),
    ],
  ])("is read and not accused: %s", (_, ...blocks) => expectUnaccused(blocks, files));
});

describe("a table of a load test", () => {
  const files = {
    "results/bench.csv": `server,connections,rps,p99_ms
alpha,16,20988,1.93
alpha,64,47743,2.98
alpha,256,38167,14.71
beta,16,13232,3.12
beta,64,29410,5.87
beta,256,25126,26.35
`,
  };

  test.each([
    [
      "avg header over loads",
      "Averaged over the three loads. See [the data](results/bench.csv).",
      table("Server;Avg req/s;Avg p99 (ms)", "Alpha;35,633;6.54", "Beta;22,589;11.78"),
    ],
    [
      "per core in caption",
      "At 64 connections. Throughput is per core (8 cores).",
      table("Server;req/s;p99 (ms)", "Alpha;5,968;2.98", "Beta;3,676;5.87"),
    ],
    [
      "scale in caption",
      "Thousands of requests per second. See [the data](results/bench.csv).",
      table("Connections;Alpha req/s;Beta req/s", "16;21.0;13.2", "64;47.7;29.4", "256;38.2;25.1"),
    ],
  ])("is read and not accused: %s", (_, ...blocks) => expectUnaccused(blocks, files));
});

describe("a table of several statistics", () => {
  const files = {
    "results/bench.csv": `library,case,mean_ms,median_ms,min_ms,p95_ms
alpha,parse,13.8,12.43,10.57,20.14
beta,parse,44.24,37.81,34.41,64.66
alpha,encode,53.47,48.17,40.94,78.04
beta,encode,119.81,102.4,93.18,175.1
alpha,decode,8.79,7.92,6.73,12.83
beta,decode,22.66,19.37,17.63,33.12
alpha,merge,146.08,131.6,111.86,213.19
beta,merge,338.01,288.9,262.9,494.02
`,
  };

  test.each([
    [
      "best of n ratios",
      "Best of 10 runs. See [the data](results/bench.csv).",
      table("Case;Speedup over Beta", "parse;3.3x", "encode;2.3x", "decode;2.6x", "merge;2.4x"),
    ],
    [
      "percentile in caption small table",
      "All figures are p95. See [the data](results/bench.csv).",
      table("Case;Alpha;Beta", "parse;20 ms;65 ms"),
    ],
  ])("is read and not accused: %s", (_, ...blocks) => expectUnaccused(blocks, files));

  test("has a column accused that is headed p95 and holds the minimums", async () => {
    expect(
      await accused(
        table(
          "Case;Alpha p95;Beta p95",
          "parse;10.6 ms;34.4 ms",
          "encode;40.9 ms;93.2 ms",
          "decode;6.7 ms;17.6 ms",
          "merge;111.9 ms;262.9 ms",
        ),
        files,
      ),
    ).toContain(10.6);
  });
});

test("a log of lines with commas is no table whose header is its first line", async () => {
  const log =
    "threads=1: 48.61s, 1000 items, 20.6 items/s\nthreads=4: 13.42s, 1000 items, 74.5 items/s\nthreads=8: 7.91s, 1000 items, 126.4 items/s\n";
  // 48.61 / 7.91 = 6.15.
  expect(await accused("8 threads are 6.1x faster than 1 thread.", { "results/out.txt": log })).toEqual([]);
});
