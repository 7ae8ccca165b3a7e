import { remembered } from "./remember.ts";
import { nameKey } from "./words.ts";

/** Where a list repeats itself, whatever its items are: `a b a` and `x y x` both give "0,1,0". */
export function patternOf(items: readonly unknown[]): string {
  const seen = new Map<unknown, number>();
  return items.map((item) => seen.get(item) ?? seen.set(item, seen.size).size - 1).join();
}

export const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

const FLAGS = new Map([
  ["true", "yes"],
  ["false", "no"],
]);

const wordKey = remembered((value): string => {
  const key = nameKey(value) || value;
  return FLAGS.get(key) ?? key;
});

/** Equal for `64` and `"64"`, for `true` and `yes`, and for two spellings of one word. */
export const valueKey = (value: string | number): string =>
  typeof value === "number" ? String(value) : wordKey(value);

/** Equal for two sets of conditions that agree, whatever their order, leaving out those named in `except`. */
export function conditionsKey(conditions: Record<string, string | number>, except: readonly string[] = []): string {
  let key = "";
  for (const name of Object.keys(conditions).sort()) {
    if (!except.includes(name)) key += `${name}=${valueKey(conditions[name] ?? "")};`;
  }
  return key;
}
