import { expect, test } from "vitest";
import { decided, JOBS } from "../../testing/readme.ts";

// The port's four times add up to 14.21 + 6.712 + 93.05 + 41.37 = 155.342, and their mean is 38.8355.
test.each([
  ["The whole suite now finishes in a total of 155.3 ms with the port.", "155.3"],
  ["The hot loop of the port settles to an average of 38.84 ms.", "38.84"],
])("%s", async (text, figure) => {
  expect(await decided(text, JOBS)).toEqual([`${figure} reproduced`]);
});

test("a sentence that speaks of no average does not quote one", async () => {
  expect(await decided("The hot loop of the port settles to 38.84 ms.", JOBS)).toEqual([]);
});
