import type { ResultFile } from "../reader.ts";
import { notesIn } from "../tables/notes.ts";
import { HEADING, Outline, type Surroundings } from "../tables/outline.ts";
import type { Fence } from "../tables/page.ts";
import { plainText } from "../tables/plain-text.ts";
import { countLineEnds } from "./content.ts";
import { contentOf, excerptOf } from "./open.ts";

const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;

/** A markdown page with these code blocks emptied. Every line keeps its number. */
export function withoutFences(page: ResultFile, fences: readonly Fence[]): ResultFile {
  if (fences.length === 0) return page;
  const { firstLine } = contentOf(page);
  const lines = page.text().split("\n");
  for (const { text, line } of fences) lines.fill("", line - firstLine, line - firstLine + countLineEnds(text) + 1);
  return excerptOf(page, lines.join("\n"), firstLine);
}

/** In a fence, a line that starts with a hash is a comment. */
function headingLines(lines: readonly string[]): number[] {
  let fence: string | undefined;
  return lines.flatMap((line, at) => {
    const mark = FENCE.exec(line)?.[1];
    if (mark?.startsWith(fence ?? "")) fence = fence === undefined ? mark : undefined;
    return fence === undefined && HEADING.test(line) ? at : [];
  });
}

/**
 * Gives the text between each heading and the next to `read`, and returns what it found there with the headings and
 * notes in force. Only a passage where it found nothing sets notes: a tool's `Key: value` lines are its results.
 */
export function readPassages<Found>(
  page: ResultFile,
  read: (passage: ResultFile) => Found[],
): (Surroundings & { found: Found[] })[] {
  const { firstLine } = contentOf(page);
  const lines = page.text().split("\n");
  const starts = [0, ...headingLines(lines).filter((at) => at > 0)];
  const outline = new Outline();
  return starts.flatMap((start, index) => {
    const [, marks, title = ""] = HEADING.exec(lines[start] ?? "") ?? [];
    if (marks) outline.enter(marks.length, plainText(title.trimEnd().replace(/ #+$/, "")));
    const from = marks ? start + 1 : start;
    const body = lines.slice(from, starts[index + 1]);
    const found = read(excerptOf(page, body.join("\n"), firstLine + from));
    if (found.length > 0) return [{ ...outline.surroundings(undefined, true), found }];
    for (const line of body) if (/[:=]/.test(line)) outline.note(notesIn(plainText(line)));
    return [];
  });
}
