import { expect, test } from "vitest";
import { decided, table } from "../../testing/readme.ts";

test("a rate may be one operation in its row's time", async () => {
  // 1000 / 1.250 = 800, 1000 / 0.320 = 3,125 and 1000 / 0.640 = 1,562.5.
  const text = table("Job;Time;Throughput", "a;1.250 ms;800 ops/s", "b;0.320 ms;3,125 ops/s", "c;0.640 ms;1,563 ops/s");
  expect(await decided(text)).toEqual(["800 reproduced", "3125 reproduced", "1563 reproduced"]);
});

test("a rate may be its row's count in that time, and one that is not is left alone", async () => {
  // 1,000 / 0.0812 = 12,315, 5,000 / 0.3902 = 12,814 and 20,000 / 1.6501 = 12,120.
  const rows = [
    "1,000 rows;81.2 ms;12,315 rows/s",
    "5,000 rows;390.2 ms;12,814 rows/s",
    "20,000 rows;1650.1 ms;48,480 rows/s",
  ];
  expect(await decided(table("Input;Time;Throughput", ...rows))).toEqual(["12315 reproduced", "12814 reproduced"]);
});

test("the time for each item may be its row's time over its count", async () => {
  // 81.2 / 400 = 0.203, 390.2 / 2,000 = 0.1951 and 1,650.1 / 8,000 = 0.2063.
  const rows = ["400 rows;81.2 ms;0.2030 ms", "2,000 rows;390.2 ms;0.1951 ms", "8,000 rows;1650.1 ms;0.2063 ms"];
  expect(await decided(table("Input;Time;Time per row", ...rows))).toEqual(
    ["0.203", "0.1951", "0.2063"].map((one) => `${one} reproduced`),
  );
});
