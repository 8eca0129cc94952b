// Inlines the private workspaces into dist/, which is what users install.
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { writeDeclarations } from "./declarations.mjs";
import { root } from "./paths.mjs";

const dist = join(root, "dist");
const source = (path) => join(root, "packages", path);
const present = (entries) => Object.fromEntries(Object.entries(entries).filter(([, path]) => existsSync(path)));

const forNode = {
  absWorkingDir: root,
  bundle: true,
  platform: "node",
  target: "node20.19",
  // jsonc-parser's CommonJS build cannot be bundled.
  mainFields: ["module", "main"],
  logLevel: "warning",
};

const publicEntries = present({
  index: source("sdk/src/index.ts"),
  testing: source("sdk/src/testing.ts"),
  http: source("sdk/src/http.ts"),
  host: source("host/src/index.ts"),
});

rmSync(dist, { recursive: true, force: true });
await Promise.all([bundleTooling(), bundleSdk(), bundleProgram(), bundleBuildHelpers(), bundleConsole()]);
writeDeclarations(Object.values(publicEntries), join(dist, "types"));
chmodSync(join(dist, "cli.js"), 0o755);

/** Chunks sit beside their entries, so that `import.meta.url` means dist/ in all of them. */
function bundleTooling() {
  const { index: _, ...libraries } = publicEntries;
  return build({
    ...forNode,
    entryPoints: {
      ...present({ cli: source("cli/src/main.ts"), daemon: source("host/src/daemon/main.ts") }),
      ...libraries,
    },
    outdir: dist,
    format: "esm",
    splitting: true,
    external: ["esbuild", "oxc-parser"],
    plugins: [fewerChunks()],
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
}

/**
 * esbuild makes a chunk for each set of importers, and every chunk adds a millisecond to each command. Small modules
 * that every command loads anyway are therefore imported together, which puts them in one.
 */
function fewerChunks() {
  const modules = (name, files) => files.map((file) => source(`${name}/src/${file}.ts`)).filter(existsSync);
  const contract = modules("contract", ["duration", "error", "invocation", "issue", "json", "limits", "version"]);
  const cli = modules("cli", ["flags", "question", "verb", "output/human", "output/status", "output/style"]);
  return {
    name: "fewer-chunks",
    setup({ onLoad }) {
      onLoad({ filter: /packages[\\/]\w+[\\/]src[\\/].*\.ts$/ }, ({ path }) => {
        // These are left alone, so that no cycle changes the order in which modules run.
        if (path.startsWith(source("contract")) || cli.includes(path)) return undefined;
        const together = path.startsWith(source("cli/src")) ? [...contract, ...cli] : contract;
        const imports = together.map((module) => `import ${JSON.stringify(module)};`);
        return { contents: [readFileSync(path, "utf8"), ...imports].join("\n"), loader: "ts" };
      });
    },
  };
}

/** One file with no banner, since it is bundled again into every extension. */
function bundleSdk() {
  return build({ ...forNode, entryPoints: present({ index: publicEntries.index ?? "" }), outdir: dist, format: "esm" });
}

/** dist/program is copied as it is into every generation: server.cjs, and under lib/ what it loads on demand. */
function bundleProgram() {
  const entryPoints = ["runtime", "sdk", "build"]
    .flatMap((name) => entriesIn(`${name}/src/program`))
    .map((entry) => ({
      ...entry,
      out: entry.out === "server" ? entry.out : `lib/${entry.out}`,
    }));
  return bundleCommonJs(entryPoints, "program");
}

/** Scripts that a build runs in another process, or injects into an author's bundle. */
function bundleBuildHelpers() {
  return bundleCommonJs(entriesIn("build/src/helpers"), "helpers");
}

function bundleCommonJs(entryPoints, folder) {
  const output = { outdir: join(dist, folder), outExtension: { ".js": ".cjs" } };
  return build({ ...forNode, ...output, entryPoints, format: "cjs", minify: true });
}

function bundleConsole() {
  return build({
    absWorkingDir: root,
    entryPoints: present({ main: source("console/src/main.tsx"), index: source("console/src/index.html") }),
    outdir: join(dist, "console"),
    bundle: true,
    minify: true,
    format: "esm",
    loader: { ".html": "copy" },
  });
}

function entriesIn(folder) {
  return (existsSync(source(folder)) ? readdirSync(source(folder)) : [])
    .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
    .map((name) => ({ in: source(`${folder}/${name}`), out: basename(name, ".ts") }));
}
