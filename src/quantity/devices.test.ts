import { expect, test } from "vitest";
import { decided, table } from "../testing/readme.ts";
import { deviceColumns } from "./devices.ts";
import { parseUnit } from "./units.ts";

const noUnit = () => null;

test("times on a CPU and on a GPU are of two devices", () => {
  expect([...deviceColumns(["n", "cpu_time_ms", "GPU"], (at) => (at === 2 ? parseUnit("s") : null))]).toEqual([
    [1, { device: "cpu", metric: "time_ms" }],
    [2, { device: "GPU", metric: " (s)" }],
  ]);
});

test("a CPU time alone, and the use of both devices, stay metrics", () => {
  expect(deviceColumns(["wall_ms", "cpu_ms"], noUnit).size).toBe(0);
  expect(deviceColumns(["CPU (%)", "GPU (%)"], noUnit).size).toBe(0);
});

test("the devices are the sides of a claim, and of a table's speedup", async () => {
  const files = { "results/t.csv": "n,cpu_ms,gpu_ms\n256,4.2,2.8\n1024,61.0,5.3\n4096,874,23.0\n" };
  // 874 / 23 = 38.
  expect(await decided("The GPU is up to 38x faster than the CPU.", files)).toEqual(["38 reproduced"]);
  expect(await decided("The GPU is up to 58x faster than the CPU.", files)).toEqual(["58 not-reproduced"]);
  const rows = table(
    "Size;CPU (ms);GPU (ms);Speedup",
    "256;4.2;2.8;1.5x",
    "1024;61.0;5.3;11.5x",
    "4096;874;23.0;48.0x",
  );
  expect(await decided(rows, files)).toEqual(expect.arrayContaining(["11.5 reproduced", "48 not-reproduced"]));
});
