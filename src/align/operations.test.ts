// Sentences about a library that was measured on several operations and sizes.
import { expect, test } from "vitest";
import { accused, decided } from "../testing/readme.ts";

/** The sentence passes with the right figure in place of its #, and is accused with the wrong one. */
const passesAndAccuses = (results) => async (sentence, right, wrong) => {
  expect(await decided(sentence.replace("#", right), results)).toEqual([`${right} reproduced`]);
  expect(await accused(sentence.replace("#", wrong), results)).toEqual([wrong]);
};

// At 100,000 items Alpha is 5x as fast at parsing and 3.2x at serializing, and half as fast at searching.
const files = {
  "results/bench.csv": `library,operation,size,time_ms
alpha,parse,1000,0.5
alpha,parse,100000,42
alpha,serialize,1000,0.3
alpha,serialize,100000,25
alpha,search,1000,0.1
alpha,search,100000,18
beta,parse,1000,2
beta,parse,100000,210
beta,serialize,1000,0.6
beta,serialize,100000,80
beta,search,1000,0.1
beta,search,100000,9
`,
};

test.each([
  ["Alpha's parser is #x faster than Beta on 100k items.", 5, 9],
  ["That makes Alpha's parser #x faster than Beta on 100k items.", 5, 9],
  ["Our serializer is #x faster than Beta on 100k items.", 3.2, 5],
  ["The speedup over Beta is #x when parsing 100k items.", 5, 9],
  ["Alpha parses 100,000 items in # ms.", 42, 25],
  ["At n = 1000, Alpha parses in # ms.", 0.5, 0.3],
  ["Parse time grows #x from 1,000 to 100,000 items.", 84, 140],
  ["On 100k items Beta took # ms to parse.", 210, 42],
  ["Parsing 100k items takes # ms with Beta.", 210, 42],
])("%s", passesAndAccuses(files));

test("a subject that is named last is no scope of the next subject's figure", async () => {
  const sentence = "Parsing 100k items takes 42 ms with Alpha, while Beta needs 210 ms.";
  expect(await decided(sentence, files)).toEqual(["42 reproduced", "210 reproduced"]);
});

// Gamma has 60% less of both than Beta.
const SERVERS = { "r.csv": "backend,ttft_ms,vram_gb\nBeta,80,20\nGamma,32,8\n" };

test.each([
  ["Gamma uses #% less VRAM than Beta.", 60, 90],
  ["TTFT is #% lower with Gamma.", 60, 90],
  ["Gamma's time to first token stays below # ms in all configurations.", 40, 20],
])("%s", passesAndAccuses(SERVERS));

const STORES = {
  "r.json": JSON.stringify({
    beta: { insert: { avg_ms: 4.82 }, lookup: { avg_ms: 0.61 }, load_time_s: 84.3 },
    gamma: { insert: { avg_ms: 2.17 }, lookup: { avg_ms: 0.94 }, load_time_s: 51.7 },
    delta: { insert: { avg_ms: 11.35 }, lookup: { avg_ms: 1.48 }, load_time_s: 9.6 },
  }),
};

test.each([
  // 84.3 / 9.6 = 8.8.
  ["Delta loads the dataset in 9.6 s, 8.8x faster than Beta.", [9.6, 8.8]],
  ["Beta wins lookups at 0.61 ms, ahead of Gamma (0.94 ms).", [0.61, 0.94]],
  ["Gamma finishes an insert in 2.17 ms, where Beta needs 4.82 ms.", [2.17, 4.82]],
  ["The lowest load time is achieved by Delta.", [null]],
  ["Load time: Delta (9.6 s) < Gamma (51.7 s) < Beta (84.3 s)", [9.6, 51.7, 84.3]],
])("every figure holds: %s", async (sentence, figures) => {
  expect(await decided(sentence, STORES)).toEqual(expect.arrayContaining(figures.map((one) => `${one} reproduced`)));
  expect(await accused(sentence, STORES)).toEqual([]);
});

const SHARES = {
  "r.csv": "server,concurrency,success_rate,rps\nAlpha,8,1.0,540\nAlpha,64,1.0,900\nBeta,64,0.942,202\n",
};

test("a success rate is a claim, and its file may give it as a fraction", async () => {
  expect(await decided("Alpha has a 100% success rate at 64 clients.", SHARES)).toEqual(["100 reproduced"]);
  expect(await decided("Beta has a 94% success rate at 64 clients.", SHARES)).toEqual(["94 reproduced"]);
  expect(await accused("Beta has a 100% success rate at 64 clients.", SHARES)).toEqual([100]);
});

test("that all runs succeeded passes only where every row did", async () => {
  expect(await decided("All runs at 8 clients completed with a 100% success rate.", SHARES)).toEqual([
    "100 reproduced",
  ]);
  expect(await decided("All runs completed with a 100% success rate.", SHARES)).toEqual([]);
});

test("a setting that both sides have is not taken for the other subject", async () => {
  const grid = {
    "r.csv": "backend,precision,tokens_per_sec\nBeta,fp16,40\nBeta,int8,20\nGamma,fp16,70\nGamma,int8,90\n",
  };
  expect(await accused("INT8 cuts Beta's throughput by 50%.", grid)).toEqual([]);
});

test.each([
  "Parse time drops 84x from 1,000 to 100,000 items.",
  "Parse time grows 84x from 100,000 to 1,000 items.",
  "Alpha parses 1M items in 42.0 ms.",
])("a true figure does not pass of other sizes: %s", async (sentence) => {
  expect((await decided(sentence, files)).filter((one) => one.endsWith(" reproduced"))).toEqual([]);
});
