// The cells that tables may have been copied from, indexed by value and by place.
import type { Catalog } from "../bind/catalog.ts";
import type { Cell } from "../cell.ts";
import { conditionsKey, groupBy } from "../quantity/grouping.ts";
import { axisOf, differences, distance, type Features, featuresOf } from "./features.ts";
import { ValueIndex } from "./value-index.ts";

const keyOf = (features: Features): string => [...features].sort().join("\n");
const kindOf = (features: Features): string =>
  [...features]
    .filter((feature) => feature.startsWith("#"))
    .sort()
    .join();
const resultOf = ({ metric, statistic, conditions }: Cell): string =>
  [metric, statistic, conditionsKey(conditions)].join("\0");
const folderOf = ({ sheet }: Cell): string => sheet.id.replace(/[^/#]*(?:#.*)?$/s, "");

/** Among more cells of one kind, a place that is only near is no place. */
const MOST_COMPARED = 5000;

/** A folder of more cells holds raw logs, and no set of results. */
const LARGEST_FOLDER = 50_000;

interface Neighbourhood {
  cells: readonly Cell[];
  byPlace: Map<string, Cell[]>;
  byKind: Map<string, Cell[]>;
}

export class Source {
  readonly values: ValueIndex;
  readonly #bySeries: Map<string, Cell[]>;
  readonly #byFolder: Map<string, Cell[]>;
  readonly #atNumber = new Map<string, Cell[]>();
  readonly #byResult = new Map<string, Map<string, Cell[]>>();
  readonly #neighbourhoods = new Map<readonly Cell[], Neighbourhood>();

  constructor(cells: readonly Cell[]) {
    this.values = new ValueIndex(cells);
    this.#bySeries = groupBy(this.values.cells, ({ series }) => series);
    this.#byFolder = groupBy(this.values.cells, folderOf);
  }

  inSeries(series: string): readonly Cell[] {
    return this.#bySeries.get(series) ?? [];
  }

  sizeOf(series: string): number {
    return this.inSeries(series).length;
  }

  /** Where a cell may stand that goes with these: in their series, or else in the folders of their files. */
  #around(cells: readonly Cell[]): Neighbourhood[] {
    const isOne = cells.every(({ series }) => series === cells[0]?.series);
    const lists = cells.map((cell) => {
      const folder = this.#byFolder.get(folderOf(cell)) ?? [];
      return isOne || folder.length > LARGEST_FOLDER ? this.inSeries(cell.series) : folder;
    });
    return [...new Set(lists)].map((list) => {
      const known = this.#neighbourhoods.get(list) ?? {
        cells: list,
        byPlace: groupBy(list, (cell) => keyOf(featuresOf(cell))),
        byKind: groupBy(list, (cell) => kindOf(featuresOf(cell))),
      };
      this.#neighbourhoods.set(list, known);
      return known;
    });
  }

  /** The same result as a mean, where it is a median, and the other way round. */
  otherAverages(cell: Cell): Cell[] {
    return this.inSeries(cell.series).filter(
      (other) =>
        /^(?:mean|p50)$/.test(other.statistic ?? "") &&
        differences(featuresOf(cell), featuresOf(other)).every((feature) => axisOf(feature) === "#statistic"),
    );
  }

  /** Whether the same result was also taken at this number, on an axis where this cell has another. */
  isAlsoAt(cell: Cell, number: number): boolean {
    const own = featuresOf(cell);
    if ([...own].some((feature) => feature.slice(axisOf(feature).length + 1) === String(number))) return false;
    const key = `${cell.series} ${number}`;
    const there =
      this.#atNumber.get(key) ??
      this.inSeries(cell.series).filter(({ labels }) => labels.some(({ value }) => value === number));
    this.#atNumber.set(key, there);
    return there.some((other) => new Set(differences(own, featuresOf(other)).map(axisOf)).size === 1);
  }

  /** The same result of the other subjects of its series. */
  besideInName(cell: Cell): Cell[] {
    const known = this.#byResult.get(cell.series) ?? groupBy(this.inSeries(cell.series), resultOf);
    this.#byResult.set(cell.series, known);
    return (known.get(resultOf(cell)) ?? []).filter(({ subject }) => subject !== cell.subject);
  }

  /** The cells beside some others that have all of these features. */
  having(features: Features, beside: readonly Cell[]): Cell[] {
    return this.#around(beside).flatMap(({ cells }) =>
      cells.filter((cell) => [...features].every((one) => featuresOf(cell).has(one))),
    );
  }

  /** The one cell beside some others that is nearest to a place, if one is. */
  nearest(place: Features, beside: readonly Cell[]): Cell | undefined {
    const around = this.#around(beside);
    const exact = around.flatMap(({ byPlace }) => byPlace.get(keyOf(place)) ?? []);
    const candidates = exact.length > 0 ? exact : around.flatMap(({ byKind }) => byKind.get(kindOf(place)) ?? []);
    if (candidates.length > MOST_COMPARED) return undefined;
    const distances = candidates.map((cell) => distance(place, featuresOf(cell)));
    const least = distances.reduce((a, b) => Math.min(a, b), place.size / 2);
    const [first, ...others] = candidates.filter((_, i) => distances[i] === least);
    return others.every(({ value }) => value === first?.value) ? first : undefined;
  }
}

export const sourceOf = (catalog: Catalog): Source => catalog.once("source", () => new Source(catalog.cells));
