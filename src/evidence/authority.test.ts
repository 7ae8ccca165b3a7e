import { expect, test } from "vitest";
import { repeatsOldFigures } from "./authority.ts";

test.each([
  ["README.zh-CN.md", true],
  ["README.en.md", true],
  ["CHANGELOG.md", true],
  ["docs/ko/guide.md", true],
  ["zh-CN/README.md", true],
  ["RELEASE_NOTES.md", true],
  ["release-benchmarks.md", false],
  ["results/it/summary.md", false],
  ["docs/go/results.md", false],
  ["bench/README.md", false],
  ["results.md", false],
])("%s only repeats figures: %s", (file, expected) => {
  expect(repeatsOldFigures(file)).toBe(expected);
});
