import { expect, test } from "vitest";
import { accused, decided, table } from "../../testing/readme.ts";

test("a header may name its baseline without the setting that the baseline's column has", async () => {
  // Against beta-max: 91.2 / 30.4 = 3, 88.0 / 22.0 = 4 and 75.5 / 15.1 = 5. Against Gamma the last is 8.
  const text = (last) =>
    table(
      "Input;Alpha;beta-max;Gamma;Speedup vs beta",
      "text;30.4 ms;91.2 ms;45.1 ms;3.00x",
      "code;22.0 ms;88.0 ms;51.7 ms;4.00x",
      `logs;15.1 ms;75.5 ms;120.8 ms;${last}x`,
    );
  expect(await decided(text("5.00"))).toContain("5 reproduced");
  expect(await accused(text("8.00"))).toEqual([8]);
});
