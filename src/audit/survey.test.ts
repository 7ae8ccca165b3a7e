import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

const files = {
  "results.yaml": "results:\n  - name: alpha\n    time_ms: 12.5\n  - name: beta\n    time_ms: 37.5\n",
  "audit.yaml": "evidence: results.yaml\nclaims:\n  - Alpha is 3x faster than Beta\n",
};

test.each(["results.yaml", "audit.yaml"])("inspect tells results in YAML from a claims file: %s", async (file) => {
  const { measurements } = await project(files).json("inspect", file);
  expect(measurements.map(({ value }) => value)).toEqual([12.5, 37.5]);
});
