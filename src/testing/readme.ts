// Checks a README among some files, as a new user would.
import { project } from "./project.ts";

export async function checkReadme(text, files = {}) {
  return (await project({ ...files, "README.md": `# Alpha\n\n${text}\n` }).json("check", "README.md")).claims;
}

/** Each claim that has a verdict, as "figure verdict". */
export const decided = async (text, files) =>
  (await checkReadme(text, files)).flatMap(({ figure, verdict, grounds }) => (grounds ? `${figure} ${verdict}` : []));

/** The figures that are accused. */
export const accused = async (text, files) =>
  (await checkReadme(text, files)).flatMap(({ figure, verdict }) =>
    /^(?:partial|not-)/.test(verdict) ? [figure] : [],
  );

/** A markdown table, from rows whose cells are parted by semicolons. */
export const table = (header, ...rows) =>
  [header, header.replace(/[^;]+/g, "---"), ...rows].map((row) => `| ${row.replaceAll(";", " | ")} |`).join("\n");

/** A port's times and its original's, for four jobs. */
export const JOBS = {
  "results/t.csv": `job,impl,mean_ms
ledger,port,14.21
ledger,original,388.4
receipt,port,6.712
receipt,original,171.3
invoice,port,93.05
invoice,original,310.2
parcel,port,41.37
parcel,original,512.6
`,
};
