import { expect, test } from "vitest";
import { accused, checkReadme, decided } from "../../testing/readme.ts";

// Alpha's throughput grows 7.5x from 1 to 64 clients. Beta's falls by a quarter from 8 to 64.
const files = {
  "r.csv": `name,concurrency,req_per_s,p99_ms
Alpha,1,120,11
Alpha,8,540,19
Alpha,64,900,88
Beta,1,60,15
Beta,8,270,44
Beta,64,202.5,420
`,
};

test.each([
  ["Alpha's throughput grows #x from 1 to 64 clients.", 7.5, 12.5],
  ["Throughput rises #x from concurrency 1 to concurrency 64.", 7.5, 12.5],
  ["Throughput rises #x from c=1 to c=64.", 7.5, 12.5],
  ["Throughput rises #x (1 → 64 clients).", 7.5, 12.5],
  ["Going from 1 to 64 clients increases Alpha's throughput #x.", 7.5, 12.5],
  ["Raising the number of connections from 1 to 64 improves throughput by #x.", 7.5, 12.5],
  ["Beta's throughput drops #% between 8 and 64 clients.", 25, 55],
  ["Beta's p99 climbs from 15 ms to # ms as concurrency goes from 1 to 64.", 420, 120],
  ["Alpha handles 64 concurrent users with a p99 of # ms.", 88, 19],
  ["At c=64 Alpha's p99 is # ms.", 88, 19],
])("%s", async (sentence, right, wrong) => {
  expect(await decided(sentence.replace("#", right), files)).toContain(`${right} reproduced`);
  expect(await accused(sentence.replace("#", wrong), files)).toEqual([wrong]);
});

test("with a rival, the same words cover all those loads", async () => {
  expect(await decided("Alpha has 2x the throughput of Beta from 1 to 8 clients.", files)).toEqual(["2 reproduced"]);
});

test.each([
  "Alpha improves throughput 2x from 1 to 8 clients.",
  "Going from 1 to 8 clients, Alpha still has 2x the throughput.",
  "When moving from 1 to 8 clients, Alpha remains 2x faster.",
  "Between 1 and 8 clients, Alpha has 2x the throughput of Beta.",
  "Alpha cuts p99 from 44 ms at 8 clients to 19 ms at 8 clients.",
  "Throughput per client drops 88% from 1 to 64 clients.",
  "Alpha's worst p99 (88 ms) is lower than Beta's p99 at 64 clients (420 ms).",
  "Alpha's best p99 (11 ms) is lower than Beta's p99 at 8 clients (44 ms).",
  "Throughput grows 3x from 1 to 4 shards.",
  "Throughput grows 3x from 2 to 4 clients.",
])("what may be of other rows is not accused: %s", async (sentence) => {
  expect(await accused(sentence, files)).toEqual([]);
});

test("two figures go in order with two loads", async () => {
  // 540 / 270 = 2 and 900 / 202.5 = 4.4.
  const sentence = "Alpha has 2x and 4.4x higher throughput than Beta at 8 and 64 clients.";
  expect(await decided(sentence, files)).toEqual(["2 reproduced", "4.4 reproduced"]);
});

test("a rate that nobody would offer is a result, and no load", async () => {
  const odd = { "r.csv": "name,concurrency,req_per_s\nAlpha,8,1894\nBeta,8,571\n" };
  const claims = await checkReadme("Alpha leads at 1,894 req/s, followed by Beta (871 req/s).", odd);
  expect(claims.map(({ verdict }) => verdict)).toEqual(["reproduced", "not-reproduced"]);
});
