import { describe, expect, test } from "vitest";
import { accused, checkReadme, decided, table } from "../testing/readme.ts";

describe("a table of means over a file's inputs", () => {
  // Each library's three times add up to three times its mean: 41.7, 88.2 and 153.4 ms, and 12.6, 27.9 and 61.3 MB.
  const files = {
    "results/runs.csv": `library,input,time_ms,memory_mb
alpha,poem,10.3,3.1
alpha,novel,33.2,9.4
alpha,atlas,81.6,25.3
beta,poem,20.9,6.2
beta,novel,71.4,22.8
beta,atlas,172.3,54.7
gamma,poem,38.5,14.9
gamma,novel,120.1,48.3
gamma,atlas,301.6,120.7
`,
  };
  const means = (beta) =>
    table("Library;Time (ms);Memory (MB)", "Alpha;41.7;12.6", `Beta;${beta};27.9`, "Gamma;153.4;61.3");

  test("is reproduced", async () => {
    expect(await decided(means(88.2), files)).toEqual(
      [41.7, 12.6, 88.2, 27.9, 153.4, 61.3].map((figure) => `${figure} reproduced`),
    );
  });

  test("gives a query that takes the mean of the same rows", async () => {
    const [{ query }] = await checkReadme(means(88.2), files);
    const pinned = `<!-- claim-audit: ${JSON.stringify(query)} -->\nAlpha takes 41.7 ms.`;
    expect(query.over).toBe("mean");
    expect(await decided(pinned, files)).toEqual(["41.7 reproduced"]);
  });

  test("has no figure accused by them, since a mean may leave out a run", async () => {
    expect(await accused(means(46.2), files)).toEqual([]);
    expect(await decided(means(46.2), files)).not.toContain("46.2 reproduced");
  });

  test("has no figure borne out by a page that repeats it", async () => {
    const copied = { ...files, "posts/results.md": `# Results\n\n${means(46.2)}\n` };
    expect(await decided(means(46.2), copied)).toEqual(
      [41.7, 12.6, 27.9, 153.4, 61.3].map((figure) => `${figure} reproduced`),
    );
  });

  test("takes in the cases that ran only once", async () => {
    // Three inputs ran twice with the same result. A fourth ran once, so the means of the three are of a part.
    const [header, ...rows] = files["results/runs.csv"].trim().split("\n");
    const once = ["alpha,essay,900.1,300.5", "beta,essay,950.2,400.6", "gamma,essay,990.3,500.7"];
    const more = { "results/runs.csv": [header, ...rows, ...rows, ...once].join("\n") };
    expect(await decided(means(88.2), more)).toEqual([]);
  });

  test("does not pass with two libraries' rows swapped", async () => {
    const swapped = table("Library;Time (ms);Memory (MB)", "Alpha;88.2;27.9", "Beta;41.7;12.6", "Gamma;153.4;61.3");
    expect((await decided(swapped, files)).filter((one) => /^(?:88.2|41.7) reproduced/.test(one))).toEqual([]);
  });
});
