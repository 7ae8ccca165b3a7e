// Bundles the command and the library into dist/. Several builds may run at once, and beside a running command:
// each file arrives by a rename, the entry points last, and a chunk is removed only long after its last build.
// With --prune, as before packing, the chunks of other builds are removed at once.
// With --readable the code is not minified, for the sake of a stack trace or a profile.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { build } from "rolldown";

const STALE_BEFORE = Date.now() - (process.argv.includes("--prune") ? 0 : 10 * 60 * 1000);
const CHUNKS = resolve("dist", "chunks");

/** One entry point, with a chunk for each lazy import. */
async function bundle(name, entry) {
  const { output } = await build({
    input: { [name]: entry },
    platform: "node",
    // yaml offers Node its CommonJS build alone, which loads more slowly than its modules do.
    resolve: { alias: { yaml: resolve("node_modules/yaml/browser/index.js") } },
    transform: {
      target: "node20",
      // write-file-atomic seeds the name of its temporary file with `__filename`, which a module does not have.
      define: { __filename: "import.meta.url" },
    },
    output: {
      chunkFileNames: "chunks/[name]-[hash].js",
      charset: "ascii",
      minify: !process.argv.includes("--readable"),
    },
    write: false,
  });
  return output;
}

// Bundled together, the two would cut what they share into twice as many chunks, and Node pays to link each.
const output = (await Promise.all([bundle("cli", "src/cli/main.ts"), bundle("index", "src/index.ts")])).flat();

/** Every library is bundled, so the package has no dependencies to install, and carries their licences itself. */
function licences(chunks) {
  const modules = chunks.flatMap(({ moduleIds }) => moduleIds).map((id) => relative(".", id).replaceAll(sep, "/"));
  const folders = modules.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const read = (file) => readFileSync(join(folder, file), "utf8").trim();
    const { name, version, license } = JSON.parse(read("package.json"));
    const texts = readdirSync(folder)
      .filter((file) => /^(?:licen[cs]e|notice)/i.test(file))
      .map(read);
    return [`${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return `${notices.join("\n\n---\n\n")}\n`;
}

function publish(path, contents, mode = 0o644) {
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, contents, { mode });
  renameSync(draft, path);
}

mkdirSync(CHUNKS, { recursive: true });
for (const { fileName, code } of output.toSorted((a, b) => a.isEntry - b.isEntry)) {
  publish(join("dist", fileName), code, code.startsWith("#!") ? 0o755 : 0o644);
}
publish(join("dist", "THIRD-PARTY.txt"), licences(output));

// The build of release 0.1 left this, which would make Node read the bundle as CommonJS.
rmSync(join("dist", "package.json"), { force: true });

for (const chunk of readdirSync(CHUNKS).map((file) => join(CHUNKS, file))) {
  const modified = statSync(chunk, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  if (modified < STALE_BEFORE) rmSync(chunk, { force: true });
}
