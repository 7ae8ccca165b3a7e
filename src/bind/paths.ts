// Finds the cells of a file or a folder that a document names.

import { posix } from "node:path";
import type { Cell } from "../cell.ts";
import type { Scope } from "../model.ts";
import type { Catalog } from "./catalog.ts";

export function inFile(text: string): (cell: Cell) => boolean {
  const wanted = `/${text.replace(/^(?:\.{0,2}\/)+|\/$/g, "").toLowerCase()}/`;
  return ({ sources }) => sources.some(({ file }) => `/${file.toLowerCase()}/`.includes(wanted));
}

export const hasPath = (text: string, catalog: Catalog): boolean =>
  catalog.once(`has ${text}`, () => catalog.cells.some(inFile(text)));

/** Whether a path is the very one of a cell's file. A path that ends the same may be of another package's results. */
export const isAtPath = (text: string, { sources }: Cell, document = ""): boolean =>
  sources.some(({ file }) => [text, posix.join(posix.dirname(document), text)].includes(file));

/** The cells at the very path, or else those whose path holds it. A folder that a section only links may be elsewhere. */
export function cellsAt({ text, span }: Scope, cells: Cell[], catalog: Catalog): Cell[] {
  if (text.endsWith("/") && !span && !hasPath(text, catalog)) return cells;
  const found = cells.filter(inFile(text));
  const exact = found.filter((cell) => isAtPath(text, cell));
  return exact.length > 0 ? exact : found;
}
