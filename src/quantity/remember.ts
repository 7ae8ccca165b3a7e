const MOST_KEPT = 20_000;

/** Thousands of files repeat a few headers and names: this reads each once. Callers must not change what they get. */
export function remembered<Result>(read: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    const found = known.get(text);
    if (found !== undefined || known.has(text)) return found as Result;
    if (known.size >= MOST_KEPT) known.clear();
    const result = read(text);
    if (text.length <= 400) known.set(text, result);
    return result;
  };
}
