/** Whether a figure is written with so many digits that count: 4,900 has two, and 4.90 has three. */
export const hasDigits = ({ value, tolerance }: { value: number; tolerance: number }, count: number): boolean =>
  value >= 2 * 10 ** (count - 1) * tolerance;

/** How much further off a figure may be that was rounded twice: 39.549, 39.55, 39.6. */
export const ROUNDED_TWICE = 1.1;

/** Nobody aims at 1.74x or sets a limit of 433 req/s, as they do 99.9%, 250 ms or 512 MB. */
export const isUnround = (figure: { value: number; tolerance: number }): boolean =>
  hasDigits(figure, 3) && !/^99\.|[05]$/.test(String(figure.value)) && !Number.isInteger(Math.log2(figure.value));
