import { concurrencyOfCommands } from "../../command-line.ts";
import type { Context } from "./context.ts";

/** The load that a section's commands give to its claims. */
export function commandLoad(texts: readonly string[]): Context {
  const load = concurrencyOfCommands(texts.join("\n"));
  if (load === undefined) return { scope: [] };
  return { scope: [{ kind: "equals", name: "concurrency", values: [load], text: `concurrency ${load}` }] };
}
