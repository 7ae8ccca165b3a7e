// Beside a GPU's column, "CPU" is where the work ran, and no longer a metric.
import { readMetricName } from "./metric.ts";
import { isRate, type Unit } from "./units.ts";

const DEVICE = /(?<![a-z])(?:cpu|gpu|cuda)(?![a-z])/i;

export interface OnDevice {
  device: string;
  /** The rest of the header, with the unit. */
  metric: string;
}

/** By index, the columns that give a time or a rate on a CPU and on a GPU. `unitIn` gives the unit of a column's cells. */
export function deviceColumns(headers: readonly string[], unitIn: (at: number) => Unit | null): Map<number, OnDevice> {
  const found = headers.flatMap((header, at): [number, OnDevice][] => {
    const [device] = DEVICE.exec(header) ?? [];
    if (device === undefined) return [];
    const rest = header.replace(DEVICE, " ").replace(/^[\s_-]+|[\s_-]+$/g, "");
    const [written, ofCells] = [readMetricName(rest).unit, unitIn(at)];
    const base = (written ?? ofCells)?.base ?? "";
    return base === "ms" || isRate(base)
      ? [[at, { device, metric: written ? rest : `${rest} (${ofCells?.name})` }]]
      : [];
  });
  const kinds = new Set(found.map(([, { device }]) => device.toLowerCase() === "cpu"));
  return new Map(kinds.size === 2 ? found : []);
}
