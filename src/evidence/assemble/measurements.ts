import type { Cell, Label } from "../../cell.ts";
import type { Conditions, Measurement, Samples } from "../../model.ts";
import { conditionsKey, groupBy } from "../../quantity/grouping.ts";
import { precisionOf } from "../../quantity/number.ts";
import { parseUnit } from "../../quantity/units.ts";
import { median, summarise } from "../../stats/summary.ts";
import { familyOf, namesShare } from "../../vocabulary/results.ts";
import { isIdentifier } from "../meaning/field.ts";
import type { Figure } from "../reader.ts";
import type { Draft } from "./batch.ts";
import { BESIDE } from "./take.ts";

interface Part {
  run: Draft;
  figure: Draft["figures"][number];
  errors: Measurement["errors"];
  failed: boolean;
}

const MANY_REQUESTS = 20;
const MOST_SOURCES = 30;
const FAR_APART = 2;
const ALL_FAILED = 0.995;

function errorsOf({ figures, requests }: Draft): Measurement["errors"] {
  const errors = figures.filter(
    (figure) => figure.metric === "errors" && !figure.samples && !figure.unit.includes("/"),
  );
  const isShare = ({ unit, value = 0, source }: Figure): boolean =>
    unit === "" && value <= 1 && namesShare(source.field);
  const percentOf = (figure: Figure | undefined): number | undefined =>
    figure?.unit === "%" ? figure.value : figure && 100 * (figure.value ?? 0);
  const succeeded = percentOf(
    figures.find((figure) => figure.metric === "success rate" && (figure.unit === "%" || isShare(figure))),
  );
  const percent =
    percentOf(errors.find((figure) => figure.unit === "%" || isShare(figure))) ??
    (succeeded === undefined ? undefined : 100 - succeeded);
  const counts = errors.filter((figure) => figure.unit !== "%" && !isShare(figure)).map((figure) => figure.value ?? 0);
  const count = counts.length > 0 ? Math.max(...counts) : undefined;
  if (count === undefined) return percent === undefined ? undefined : { share: percent / 100 };
  const share = percent === undefined ? (requests ? Math.min(1, count / requests) : undefined) : percent / 100;
  return share === undefined ? { count } : { count, share };
}

function partsOf(run: Draft): Part[] {
  const errors = errorsOf(run);
  const rates = run.figures.filter((figure) => figure.metric === "throughput");
  const stalled = Boolean(errors?.count) && rates.length > 0 && rates.every((figure) => figure.value === 0);
  const failed = run.failed === true || (errors?.share ?? 0) >= ALL_FAILED || stalled;
  return run.figures.map((figure) => ({ run, figure, errors, failed: failed || figure.lost === true }));
}

/** What tells one of a subject's results from another under the same conditions, such as its version or settings. */
function variantOf({ annotations, repeat }: Draft): string {
  const telling = Object.entries(annotations).filter(([name, value]) =>
    repeat === undefined
      ? !isIdentifier(String(value)) && !/^(?:samples|iterations|section)$/.test(name)
      : /^(?:version|time of day|beside)$/.test(name),
  );
  return conditionsKey(Object.fromEntries(telling));
}

function shared(all: Conditions[]): Conditions {
  const [first = {}, ...others] = all;
  return others.length === 0
    ? first
    : Object.fromEntries(
        Object.entries(first).filter(([name, value]) => others.every((other) => other[name] === value)),
      );
}

/** Anything larger is a sentinel, such as the largest double for "none", and would overflow the arithmetic. */
const isPlausible = (value: number): boolean => Math.abs(value) < 1e100;

const scaleOf = (figure: Figure): number => parseUnit(figure.unit)?.scale ?? 1;

function pooled(parts: Part[], kind: Samples["kind"]): Samples {
  const lists = parts.map(({ figure }) => ({
    values: figure.samples?.values ?? [figure.value ?? 0],
    scale: scaleOf(figure),
  }));
  const [only] = lists;
  if (only && lists.length === 1 && only.values instanceof Float64Array && kind !== "repeats") {
    // A long log is scaled where it lies: a copy would double its memory.
    for (let i = 0; only.scale !== 1 && i < only.values.length; i++)
      only.values[i] = (only.values[i] as number) * only.scale;
    return { kind, values: only.values };
  }
  const values = new Float64Array(lists.reduce((sum, list) => sum + list.values.length, 0));
  let at = 0;
  for (const list of lists) for (const value of list.values) values[at++] = value * list.scale;
  if (kind !== "repeats") return { kind, values };
  const trials = parts.flatMap(({ run }) => run.repeat ?? []);
  return { kind, values: [...values], ...(trials.length === values.length && { trials }) };
}

function samplesOf(parts: Part[], { figure }: Part): Samples | undefined {
  if (parts.length === 1 && !figure.samples) return undefined;
  const numbered = new Set(parts.map(({ run }) => run.repeat ?? 0)).size === parts.length;
  const measure = familyOf(figure.metric)?.measure;
  const perRequest =
    measure === "time" && parts.length >= (figure.metric === "time" ? 10 * MANY_REQUESTS : MANY_REQUESTS);
  const recorded =
    /^(?:memory|CPU)$/.test(figure.metric) &&
    !figure.qualifiers?.length &&
    parts.every(({ run }) => run.repeat === undefined);
  const inferred =
    figure.statistic || numbered ? "repeats" : perRequest ? "requests" : recorded ? "time-series" : "repeats";
  const samples = pooled(parts, figure.statistic ? "repeats" : (figure.samples?.kind ?? inferred));
  return samples.values.length > 1 ? samples : undefined;
}

function sumErrors(all: Part[], kept: Part[]): Measurement["errors"] {
  if (kept.length < all.length && all.every(({ errors }) => !errors)) {
    const size = ({ figure }: Part): number => figure.samples?.values.length ?? 1;
    const total = (parts: Part[]): number => parts.reduce((sum, part) => sum + size(part), 0);
    return { count: total(all) - total(kept), share: 1 - total(kept) / total(all) };
  }
  const known = all.flatMap(({ errors }) => errors ?? []);
  if (known.length < 2) return known[0];
  const sum = (key: "count" | "share"): number | undefined =>
    known.every((one) => one[key] !== undefined) ? known.reduce((total, one) => total + (one[key] ?? 0), 0) : undefined;
  const share = sum("share");
  return { count: sum("count"), share: share === undefined ? undefined : share / known.length };
}

function labelsOf([first, ...others]: Part[]): readonly Label[] {
  const own = first?.run.kept?.labels ?? [];
  const common =
    others.length === 0 ? own : own.filter((one) => others.every(({ run }) => run.kept?.labels.includes(one)));
  return first?.figure.column ? [first.figure.column, ...common] : common;
}

/** Rows that nothing tells apart are taken as repeats, which is a guess where they lie far apart. */
function guessIn(parts: Part[], samples: Samples | undefined): string | undefined {
  const told = parts.find(({ figure }) => figure.guessed)?.figure.guessed;
  const shown = parts.length === 1 || parts.some(({ run }) => run.fromTool || run.repeat !== undefined);
  if (told !== undefined || shown || samples?.kind !== "repeats") return told;
  const far = summarise(samples.values, "max") > FAR_APART * summarise(samples.values, "min");
  return far ? "rows that nothing tells apart were taken as repeats" : undefined;
}

/** Folds repeats into one cell. A failed run gives only its errors and a throughput of zero; the rest is lost. */
function fold(all: Part[], series: string, isControl: (name: string) => boolean): Cell | undefined {
  const failed =
    all.filter((part) => part.failed).length > (all[0]?.run.repeat === undefined ? all.length - 1 : all.length / 2);
  const parts = (failed || all[0]?.figure.metric === "errors" ? all : all.filter((part) => !part.failed)).toSorted(
    (a, b) => (a.run.repeat ?? 0) - (b.run.repeat ?? 0),
  );
  const [first] = parts;
  if (!first) return undefined;
  const { run, figure } = first;
  if (!run.kept) return undefined;
  const lost = failed && (figure.lost === true || !/^(?:errors|throughput|success rate)$/.test(figure.metric));
  const zeroed = failed && figure.metric === "throughput" && !figure.qualifiers?.includes("attempted");
  const unit = parseUnit(figure.unit) ?? null;
  const samples = zeroed ? undefined : samplesOf(parts, first);
  const single = figure.value ?? figure.samples?.values[0];
  const value = zeroed ? 0 : samples ? median(samples.values) : (single ?? Number.NaN) * scaleOf(figure);
  if (!isPlausible(value) || (samples && samples.kind === "repeats" && !samples.values.every(isPlausible)))
    return undefined;
  const precisionIn = ({ figure: one }: Part): number => {
    const written = one.samples ? Array.from(one.samples.values.slice(0, 20)) : [one.value ?? 0];
    return (one.precision ?? Math.min(...written.map(precisionOf))) * scaleOf(one);
  };
  const requests = samples?.kind === "requests" ? samples.values.length : run.requests;
  const errors = sumErrors(all, parts);
  const bound = parts.find((part) => part.figure.bound && (part.figure.value ?? 0) * scaleOf(part.figure) === value)
    ?.figure.bound;
  const guessed = guessIn(parts, samples);
  return {
    labels: labelsOf(parts),
    sheet: run.kept.sheet,
    ...(lost && { lost }),
    ...(bound && { bound }),
    ...(guessed !== undefined && { guessed }),
    subject: run.subject ?? null,
    control: run.subject !== undefined && isControl(run.subject),
    metric: figure.metric,
    qualifiers: figure.qualifiers ?? [],
    statistic: figure.statistic ?? null,
    value,
    unit: unit?.base ?? (/^(?:errors|allocations)$/.test(figure.metric) ? "count" : figure.unit),
    writtenUnit: unit,
    precision: Math.min(1e100, ...parts.slice(0, MOST_SOURCES).map(precisionIn)),
    better: figure.better ?? familyOf(figure.metric)?.better ?? null,
    conditions: run.conditions,
    annotations: shared(parts.map((part) => part.run.annotations)),
    declared: run.declared,
    series,
    ...(samples && { samples }),
    ...(figure.stddev !== undefined && parts.length === 1 && !samples && { stddev: figure.stddev * scaleOf(figure) }),
    runs: samples?.kind === "repeats" ? samples.values.length : (figure.runs ?? 1),
    ...(requests !== undefined && { requests }),
    ...(errors && { errors }),
    failed,
    estimated: figure.estimated ?? false,
    sources: (samples && samples.kind !== "repeats" ? [first] : parts.slice(0, MOST_SOURCES)).map(
      (part) => part.figure.source,
    ),
  };
}

/** A control's column repeats one result in every row: it counts once. */
function withoutCopies(measurements: Cell[]): Cell[] {
  const copies = groupBy(
    measurements.filter(({ annotations }) => BESIDE in annotations),
    ({ metric, qualifiers, statistic, conditions }) =>
      [metric, qualifiers, statistic, conditionsKey(conditions)].join("\0"),
  );
  const dropped = new Set<Measurement>();
  for (const [first, ...others] of copies.values()) {
    if (!first || others.some(({ value }) => value !== first.value)) continue;
    first.annotations = shared([first.annotations, ...others.map(({ annotations }) => annotations)]);
    for (const other of others) dropped.add(other);
  }
  return measurements.filter((measurement) => !dropped.has(measurement));
}

/** The measurements of one series whose subjects and conditions are settled. */
export function measurementsOf(runs: Draft[], series: string, isControl: (name: string) => boolean): Cell[] {
  // A place is as long as its row is wide, so each figure's key holds only its number.
  const alike = groupBy(runs, (run) => [run.subject, conditionsKey(run.conditions), variantOf(run)].join("\0"));
  const places = new Map([...alike.values()].flatMap((same, place) => same.map((run) => [run, place] as const)));
  const groups = groupBy(runs.flatMap(partsOf), ({ run, figure: { metric, qualifiers, statistic, unit } }) =>
    [places.get(run), metric, qualifiers, statistic, parseUnit(unit)?.base].join("\0"),
  );
  return withoutCopies([...groups.values()].flatMap((parts) => fold(parts, series, isControl) ?? []));
}
