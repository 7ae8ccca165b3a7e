import { expect, test } from "vitest";
import { accused, checkReadme, decided } from "../../testing/readme.ts";

const files = { "r.csv": "name,concurrency,req_per_s\nAlpha,1,120\nAlpha,8,540\nAlpha,64,900\n" };
const sweep = (first, last, to = "to") =>
  `Throughput rises from ${first} req/s at concurrency 1 ${to} ${last} req/s at concurrency 64.`;

test.each(["to", "up to"])("each end of a sweep is held to its own case: %s", async (to) => {
  expect(await decided(sweep(120, 900, to), files)).toEqual(["120 reproduced", "900 reproduced"]);
  expect(await accused(sweep(320, 900, to), files)).toEqual([320]);
  expect(await accused(sweep(120, 1900, to), files)).toEqual([1900]);
});

test("a figure from before a change is no end of a sweep, whatever follows it", async () => {
  const [before] = await checkReadme("Throughput rose from 40 req/s in our tests to 900 req/s in our tests.", files);
  expect([before.figure, before.verdict]).toEqual([40, "no-evidence"]);
});
