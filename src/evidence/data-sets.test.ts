import { expect, test } from "vitest";
import { linesOf } from "../testing/evidence.ts";
import { inDataSets, isDataSet, longest } from "./data-sets.ts";

const TOWNS = "name,population\nAsh,120\nElm,340\n";

function skippedOf(...groups: [count: number, path: (n: number) => string, text?: string][]): string[] {
  const files = groups.flatMap(([count, path, text = TOWNS]) =>
    Array.from({ length: count }, (_, n) => {
      const bytes = Buffer.from(text);
      return { file: path(n), below: path(n), open: () => ({ size: bytes.length, chunks: () => [bytes] }) };
    }),
  );
  return [...inDataSets(files)].map(({ file }) => file);
}

test("a folder of over 200 files that name no metric is a data set, however it is divided", () => {
  expect(skippedOf([201, (n) => `data/${n}.csv`])).toHaveLength(201);
  expect(skippedOf([201, (n) => `data/${n}/towns.csv`])).toHaveLength(201);
  expect(skippedOf([200, (n) => `data/${n}.csv`])).toEqual([]);
});

test("the results in it and the plain files beside it are read", () => {
  const skipped = skippedOf(
    [201, (n) => `data/towns/${n}.csv`],
    [1, () => "data/towns/a.csv", "name,latency_ms\nalpha,1\n"],
    [2, (n) => `data/out/${n}.csv`],
  );
  expect(skipped).toHaveLength(201);
  expect(skipped.filter((file) => !/^data\/towns\/\d/.test(file))).toEqual([]);
});

test("the evidence folder itself and a folder of benchmarks are none", () => {
  expect(skippedOf([300, (n) => `${n}.csv`], [300, (n) => `bench/${n}.csv`])).toEqual([]);
});

test("the names in other data do not become the subjects of results", async () => {
  const results = { "r.csv": "name,mode,time_ms\nalpha,eager,1\nbeta,eager,2\nalpha,lazy,3\nbeta,lazy,4\n" };
  const lines = await linesOf({ ...results, "shop.csv": "product,stock\neager,5\nlazy,6\n" });
  expect(lines.filter((line) => line.includes(": time"))).toEqual([
    "alpha: time 1 ms (mode eager)",
    "alpha: time 3 ms (mode lazy)",
    "beta: time 2 ms (mode eager)",
    "beta: time 4 ms (mode lazy)",
  ]);
});

test("a long table is a data set only if it names no metric", () => {
  const table = (header: string, rows: number) => {
    const bytes = Buffer.from(`${header}\n${"Ash,120\n".repeat(rows)}`);
    return { file: "results/a.csv", below: "a.csv", open: () => ({ size: bytes.length, chunks: () => [bytes] }) };
  };
  expect(isDataSet(table("name,population", 40_000))).toBe(true);
  expect(isDataSet(table("name,population", 30_000))).toBe(false);
  expect(isDataSet(table("name,latency_ms", 40_000))).toBe(false);
});

test("the longest files are left out until the others hold 60,000 figures, and short ones never", () => {
  const dropped = (...sizes: number[]) =>
    longest(sizes.map((size) => ({ size, runs: [{ figures: Array(size) }] }))).map(({ size }) => size);
  expect(dropped(25_000, 40_000, 30_000, 100)).toEqual([40_000]);
  expect(dropped(30_000, 30_000)).toEqual([]);
  expect(dropped(...Array(40).fill(2000))).toEqual([]);
});

test("so is a long JSON file", () => {
  const list = (key: string) => {
    const bytes = Buffer.from(JSON.stringify(Array(20_000).fill({ name: "Ash", [key]: 120 })));
    return { file: "results/a.json", below: "a.json", open: () => ({ size: bytes.length, chunks: () => [bytes] }) };
  };
  expect(isDataSet(list("population"))).toBe(true);
  expect(isDataSet(list("latency_ms"))).toBe(false);
});

test("hundreds of inputs of one unusual kind are a data set, even among benchmarks", () => {
  const bytes = Buffer.from("p cnf 3 2\n1 -3 0\n2 3 -1 0\n");
  const many = (folder: string, extension: string) =>
    Array.from({ length: 201 }, (_, i) => {
      const file = `${folder}/${i}.${extension}`;
      return { file, below: file, open: () => ({ size: bytes.length, chunks: () => [bytes] }) };
    });
  expect(inDataSets(many("benchmarks", "cnf")).size).toBe(201);
  expect(inDataSets([...many("benchmarks", "log"), ...many("results", "cnf")]).size).toBe(0);
});
