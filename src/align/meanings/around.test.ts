// Sentences whose rows are picked by something other than their own words. The ratios are worked out from the CSVs.
import { describe, expect, test } from "vitest";
import { accused, checkReadme, decided, table } from "../../testing/readme.ts";

const LOADS = {
  "results.csv": `server,concurrency,requests_per_sec,p50_ms,p99_ms,memory_mb
Alpha,1,4212,0.23,0.61,18.4
Beta,1,4688,0.21,0.74,52.7
Alpha,64,71830,0.87,3.12,41.6
Beta,64,33940,1.79,11.6,148.2
Alpha,256,68470,3.58,9.83,77.9
Beta,256,25110,9.94,57.2,391.5
`,
};
const SIZES = {
  "results.csv": `library,input_size,time_ms
Alpha,1000,0.84
Beta,1000,0.61
Alpha,100000,38.7
Beta,100000,117.3
Alpha,1000000,352.6
Beta,1000000,1621.9
`,
};
const TOOLS = {
  "results.csv": `tool,time_s,memory_mb,binary_size_mb,startup_ms
Alpha,1.84,47.3,6.2,11.7
Beta,5.71,182.6,14.9,86.4
Gamma,9.36,38.1,2.7,7.9
`,
};
const PLATFORMS = {
  "results/linux-x86_64.csv": "library,workload,ops_per_sec\nAlpha,read,912400\nBeta,read,301700\nAlpha,write,188300\n",
  "results/macos-arm64.csv": "library,workload,ops_per_sec\nAlpha,read,1204800\nBeta,read,688200\nAlpha,write,141500\n",
};

describe("a ratio beside one of its values", () => {
  test("is held to that value's row", async () => {
    // 57.2 / 9.83 = 5.82, and 71,830 / 33,940 = 2.12.
    expect(await decided("Alpha's p99 is 5.8x lower than Beta's (9.83 ms vs 57.2 ms).", LOADS)).toContain(
      "5.8 reproduced",
    );
    expect(await decided("Alpha handles 71,830 req/s, 2.1x the throughput of Beta.", LOADS)).toContain(
      "2.1 reproduced",
    );
  });

  test("is held to every row without it", async () => {
    expect(await decided("Alpha's p99 is 5.8x lower than Beta's.", LOADS)).toEqual(["5.8 partial"]);
  });

  test("does not pass on another row than that value's", async () => {
    expect(await accused("Alpha's p99 is 5.8x lower than Beta's (3.12 ms vs 11.6 ms).", LOADS)).toEqual([5.8]);
  });
});

describe("a claim that holds of some rows", () => {
  const AT_64 = table("Server;Connections;Req/s;p99 (ms)", "Alpha;64;71,830;3.12", "Beta;64;33,940;11.6");

  test.each([
    ["a size in its heading", "## 1M elements\n\n", "Alpha is 4.6x faster than Beta.", "", SIZES],
    ["a size in a command", "```sh\n./bench --size 1000000\n```\n\n", "Alpha is 4.6x faster than Beta.", "", SIZES],
    ["a bound that opens it", "Up to 1,000 elements, ", "Beta is faster than Alpha.", "", SIZES],
    ["an end of the sweep", "## High concurrency\n\n", "Alpha has higher throughput than Beta.", "", LOADS],
    ["a heading of all rows", "## Overall\n\n", "Alpha is 3x faster than Beta.", "", SIZES],
    ["the table above it", `${AT_64}\n\n`, "Alpha has the highest throughput.", "", LOADS],
    ["a platform above it", "Environment: Linux\n\n", "Alpha is 3x faster than Beta on reads.", "", PLATFORMS],
    ["a platform below it", "", "Alpha is 3x faster than Beta on reads.", "\n\n*Measured on Linux.*", PLATFORMS],
  ])("is not accused where they are picked by %s", async (_, before, claim, after, files) => {
    expect(await accused(claim, files)).toHaveLength(1);
    expect(await accused(before + claim + after, files)).toEqual([]);
  });
});

describe("a heading or a label that names a metric", () => {
  test("gives it to a claim that names none", async () => {
    // 86.4 / 11.7 = 7.38. Gamma starts sooner than Alpha, though it runs 5.09x as long.
    expect(await decided("## Startup time\n\nAlpha is 7.4x faster than Beta.", TOOLS)).toEqual(["7.4 reproduced"]);
    expect(await decided("## Startup time\n\nAlpha is 5x faster than Gamma.", TOOLS)).toEqual(["5 not-reproduced"]);
  });

  test("does not make a size of a speed", async () => {
    // 5.71 / 1.84 = 3.10.
    expect(await decided("## Memory\n\nAlpha is 3.1x faster than Beta.", TOOLS)).toEqual(["3.1 reproduced"]);
  });

  test("gives its percentile too", async () => {
    const claim = "**p99**: Alpha has 5.8x lower latency than Beta at 256 connections.";
    expect(await decided(claim, LOADS)).toEqual(["5.8 reproduced"]);
  });
});

test.each([
  ["Alpha uses 47 MB.", "47 reproduced"],
  ["Alpha runs in under 10 MB.", "10 not-reproduced"],
  ["Alpha launches in under 12 ms.", "12 reproduced"],
  ["Alpha beats Beta, whose startup time is 86.4 ms.", "86.4 reproduced"],
])("%j is read by its verb or its pronoun", async (text, expected) => {
  expect(await decided(text, TOOLS)).toContain(expected);
});

test.each([
  "Alpha is up to 5x faster than other tools.",
  "Beta and Gamma are 3.1x and 5.1x slower than Alpha.",
  "## Results\n\n### Lowest memory usage\n\nGamma, with 38.1 MB.",
])("%j is true in one reading, and is not accused", async (text) => {
  expect(await accused(text, TOOLS)).toEqual([]);
});

describe("a figure of one row of a sweep", () => {
  const passed = async (text, files) => (await decided(text, files)).filter((one) => /\d reproduced/.test(one));

  test("passes where the words leave the row open", async () => {
    expect(await passed("Alpha's memory is 18.4 MB.", LOADS)).toEqual(["18.4 reproduced"]);
  });

  test.each([
    "Alpha's peak memory is 18.4 MB.",
    "Alpha's memory is constant at 18.4 MB.",
    "Under load Alpha uses 18.4 MB of memory.",
    "Alpha's best p99 is 9.83 ms.",
    "Alpha never drops below 60,000 req/s.",
  ])("does not pass as %j", async (text) => {
    expect(await passed(text, LOADS)).toEqual([]);
  });

  test("does not pass under another size, in digits or in words", async () => {
    expect(await passed("At 1000000:\n\n- Alpha: 38.7 ms", SIZES)).toEqual([]);
    expect(await passed("Alpha processes one million elements in 38.7 ms.", SIZES)).toEqual([]);
  });

  test("does not pass as a part of another load's run", async () => {
    expect(await passed("Alpha handles 71,830 req/s with a p99 of 0.61 ms.", LOADS)).toEqual(["71830 reproduced"]);
    expect(await passed("Alpha handles 71,830 req/s with a p99 of 3.12 ms.", LOADS)).toHaveLength(2);
  });
});

test("a saving of things that are counted is not found among times", async () => {
  const files = { "results.csv": "tool,time_ms\nAlpha,41.3\nBeta,312.9\n" };
  // 1 - 41.3 / 312.9 = 86.8%.
  const [claim] = await checkReadme("Alpha sends 86.8% fewer tokens than Beta.", files);
  expect(claim.verdict).toBe("no-evidence");
});

test("a rival's name may be a link with no target, or follow its owner's", async () => {
  // 5.71 / 1.84 = 3.10.
  expect(await decided("Alpha is 3.1x faster than [`Beta`].", TOOLS)).toEqual(["3.1 reproduced"]);
  expect(await decided("Alpha is 3.1x faster than Python's Beta.", TOOLS)).toEqual(["3.1 reproduced"]);
});

test("the size of an input is not accused by a file that gives another", async () => {
  const files = { "results.csv": "file,size_mb,time_ms\nbooks.json,1.65,12.4\nmaps.json,0.60,3.8\n" };
  expect(await accused("## Speed (books.json 1.78 MB)", files)).toEqual([]);
});

test("a claim is not accused by rows that lack a word of its subject", async () => {
  // 132 / 63 = 2.10 and 227 / 154 = 1.47.
  const rows = [
    "loads — numbers;132 MB/s;63 MB/s",
    "loads — strings;227 MB/s;154 MB/s",
    "dumps JSON mode — strings;276 MB/s;268 MB/s",
    "dumps grid — strings;240 MB/s;268 MB/s",
  ];
  const files = { "RESULTS.md": table("Metric;Alpha;stdlib json", ...rows) };
  expect(await accused("Alpha `loads` is 1.5-2.1x faster than stdlib (`json.loads`).", files)).toEqual([]);
});
