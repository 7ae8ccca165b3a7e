// Reading results without judging a claim: the work of `inspect`, `trace` and `suggest`.

import { AuditError } from "../error.ts";
import type { Evidence, Trace } from "../model.ts";
import { listed } from "../samples.ts";
import { createTracer } from "../trace/trace.ts";
import { warnOfBroken } from "./broken.ts";
import { type Gathered, gatherEvidence } from "./evidence.ts";
import type { AuditOptions } from "./options.ts";
import { findGiven, givesMapping, namesClaimsFile, type Project, readProject } from "./sources.ts";
import type { Workspace } from "./workspace.ts";

/** A claims file among `evidence` gives its mapping, and its own evidence if no other path is there. */
export type SurveyOptions = Pick<AuditOptions, "evidence" | "earlier" | "history">;

export async function survey(options: SurveyOptions, workspace: Workspace): Promise<Gathered & { project?: Project }> {
  const paths = options.evidence ?? [];
  const names: string[] = [];
  for (const path of paths.filter(namesClaimsFile))
    if ((await findGiven([path], workspace)).some(givesMapping)) names.push(path);
  const [found, second] = await findGiven(names, workspace);
  if (second) throw new AuditError("only one claims file can give the mapping", { file: second.file });
  const project = found && (await readProject(found, workspace));
  const evidence = paths.filter((path) => !names.includes(path));
  const gathered = await gatherEvidence({ ...options, project, evidence }, workspace);
  warnOfBroken(gathered.files, [], workspace);
  return { ...gathered, project };
}

export async function inspectEvidence(paths: readonly string[], workspace: Workspace): Promise<Evidence> {
  const { measurements, files } = await survey({ evidence: paths }, workspace);
  return { measurements: measurements.flatMap(listed), files };
}

export async function traceFigure(figure: string, options: SurveyOptions, workspace: Workspace): Promise<Trace> {
  const { measurements, earlier } = await survey(options, workspace);
  return createTracer(measurements, earlier)(figure);
}
