import { describe, expect, test } from "vitest";
import { decided } from "../testing/readme.ts";

describe("within a factor", () => {
  const files = { "results/t.csv": "library,mean_ms\nAlpha,15.0\nBeta,10.0\nGamma,90.0\n" };
  test.each([
    ["Alpha is within 2x of Beta.", "2 reproduced"],
    ["Alpha is within 1.5x of Beta.", "1.5 reproduced"],
    ["Alpha is within 1.2x of Beta.", "1.2 not-reproduced"],
    ["Alpha is within 2x of Gamma.", "2 reproduced"],
    ["Gamma is within 2x of Alpha.", "2 not-reproduced"],
  ])("%s", async (text, expected) => {
    expect(await decided(text, files)).toEqual([expected]);
  });
});
