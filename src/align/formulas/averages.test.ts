import { expect, test } from "vitest";
import { decided, table } from "../../testing/readme.ts";

test("a Total is worked out though its row also has a winner and ratios", async () => {
  // 12.5 + 48.1 + 107.2 = 167.8 and 37.4 + 96.2 + 642.9 = 776.5.
  const text = table(
    "Job;Alpha;Beta;Winner;Speedup;Saved",
    "read;12.5 ms;37.4 ms;Alpha;2.99x;67%",
    "sort;48.1 ms;96.2 ms;Alpha;2.00x;50%",
    "write;107.2 ms;642.9 ms;Alpha;6.00x;83%",
    "Total;167.8 ms;776.5 ms;Alpha;4.63x;78%",
  );
  expect(await decided(text)).toEqual(expect.arrayContaining(["167.8 reproduced", "776.5 reproduced"]));
});
