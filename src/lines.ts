/** The first and the last line of a part of a document. */
export type Lines = [first: number, last: number];

export const isAmong = (line: number | undefined, parts: readonly Lines[]): boolean =>
  line !== undefined && parts.some(([first, last]) => line >= first && line <= last);
