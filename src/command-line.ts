/** Where Cargo, CMake, Xcode, MSBuild, SwiftPM and Bazel put a program that is not optimised. */
const DEBUG_FOLDER = /[/\\](?:debug|dbg|\w+-(?:dbg|fastbuild))[/\\]|(?:^|[/\\])(?:cmake-)?build[-_]debug[/\\]/i;
/** Commands that build and run, each with the options that turn optimisation on. */
const RUNNERS: [command: RegExp, optimised: RegExp][] = [
  [/^cargo (?:\+\S+ )?run\b/, / (?:--release|-q?rq?|--profile[ =](?!dev\b)\S+)(?: |$)/],
  [/^(?:dotnet|swift) run\b/, / (?:-c|--configuration)[ =](?!debug\b)/i],
];
const COMMAND = /^((?:[A-Z_][A-Z\d_]*=\S* +)*)("[^"]+"|'[^']+'|\S+)(.*)$/s;

/** A command line's assignments, its program without quotes, and all that follows it. */
export function splitCommand(command: string): { environment: string; program: string; rest: string } {
  const [, environment = "", written = "", rest = ""] = COMMAND.exec(command) ?? [];
  return { environment, program: written.replace(/^["']|["']$/g, ""), rest };
}

/** Whether a command line runs an unoptimised program. What follows `--` is the program's own. */
export function isDebugCommand(command: string): boolean {
  const { program, rest } = splitCommand(command);
  const own = `${program}${rest.split(" -- ")[0]}`;
  return DEBUG_FOLDER.test(program) || RUNNERS.some(([runner, optimised]) => runner.test(own) && !optimised.test(own));
}

const LOAD_TOOL = /\b(?:wrk2?|ab|hey|oha|autocannon|bombardier|h2load|siege|k6|ghz|pgbench|redis-benchmark) [^`\n]*/g;
const CLIENTS_FLAG = /(?<= )(?:-c|--connections|--concurrency|--clients|--vus)[ =]?(\d{1,7})\b/;

/** The concurrency that the commands in a text were run at, where they give just one: `autocannon -c 100`. */
export function concurrencyOfCommands(text: string): number | undefined {
  const [load, another] = new Set(text.match(LOAD_TOOL)?.flatMap((command) => CLIENTS_FLAG.exec(command)?.[1] ?? []));
  return load === undefined || another !== undefined ? undefined : Number(load);
}
