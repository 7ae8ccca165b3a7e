import { expect, test } from "vitest";
import { decided } from "../../testing/readme.ts";
import { readOutput, sampleText } from "../../testing/tool-output.ts";

test("the printed time and the mean are both read, and their bounds are not", () => {
  const [, lazy] = readOutput("haskell-criterion.txt").runs;
  expect(lazy.name).toBe("sum/lazy");
  expect(lazy.figures.map(({ statistic, value, source }) => [statistic, value, source.line])).toEqual([
    [null, 520.4, 9],
    ["mean", 512.9, 11],
  ]);
});

test("a sentence may quote either", async () => {
  const files = { "results.txt": sampleText("haskell-criterion.txt") };
  expect(await decided("The lazy sum takes 520.4 μs.", files)).toEqual(["520.4 reproduced"]);
  expect(await decided("The lazy sum takes 512.9 μs.", files)).toEqual(["512.9 reproduced"]);
});

test("the header that a later run appends to the CSV is no result", () => {
  const { runs } = readOutput("out.csv", sampleText("haskell-criterion.csv").repeat(2));
  const names = ["sum/strict", "sum/lazy", "sort a list"];
  expect(runs.map(({ name }) => name)).toEqual([...names, ...names]);
  expect(runs[1].figures).toMatchObject([{ unit: "s", value: expect.closeTo(512.9e-6, 7) }]);
});
