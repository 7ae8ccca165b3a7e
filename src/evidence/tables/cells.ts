import { isMissing, parseQuantity } from "../../quantity/number.ts";

const PLAIN = /^-?\d+(?:\.\d+)?$/;

/** A number, with or without a unit, under either decimal mark. */
export const isFigure = (cell: string): boolean =>
  PLAIN.test(cell) || (/^.{0,3}\d/.test(cell) && (parseQuantity(cell) ?? parseQuantity(cell, ",")) !== undefined);

/** Neither a figure nor a mark for a missing one. */
export const isWords = (cell: string): boolean => !isMissing(cell) && !isFigure(cell);

export const filled = (cells: readonly string[]): string[] => cells.filter((cell) => cell !== "");

/** The width of a row without its trailing empty cells. */
export const extent = (cells: readonly string[]): number => cells.findLastIndex((cell) => cell !== "") + 1;

/** Two or more names, and nothing else. */
export const isAllNames = (cells: readonly string[]): boolean =>
  filled(cells).length > 1 && cells.every((cell) => cell === "" || isWords(cell));

/** `# a remark`, but not the header `#` or the rank `#1`. */
export const isComment = ([first = ""]: readonly string[]): boolean => /^(?:#(?!\d|$)|\/\/ )/.test(first);

export const withoutCommentMark = (text: string): string => text.replace(/^(?:#+|\/\/)\s*/, "");

export const padded = (cells: string[], width: number): string[] =>
  cells.length === width ? cells : Array.from({ length: width }, (_, i) => cells[i] ?? "");

/** A cell as a message quotes it. */
export const quoted = (cell: string): string => `"${cell.length > 40 ? `${cell.slice(0, 39)}…` : cell}"`;

/** A figure, which may have another in brackets after it: `48 ms (1.06x)`. */
export const holdsFigure = (cell: string): boolean => isFigure(cell.replace(/ \([^()]{1,20}\)$/, ""));
