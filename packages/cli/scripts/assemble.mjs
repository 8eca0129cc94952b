// Inlines the private workspaces into dist/, which is what users install.
import { chmodSync, copyFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { writeDeclarations } from "./declarations.mjs";
import { root } from "./paths.mjs";

const dist = join(root, "dist");
const source = (path) => join(root, "packages", path);

const common = { absWorkingDir: root, bundle: true, metafile: true, logLevel: "warning" };
// jsonc-parser's CommonJS build cannot be bundled.
const forNode = { ...common, platform: "node", target: "node20.19", mainFields: ["module", "main"] };

rmSync(dist, { recursive: true, force: true });
const intoGenerations = Promise.all([bundleSdk(), bundleProgram()]);
const others = Promise.all([
  bundleTooling(),
  bundleAuthorLibraries(),
  bundleRelay(),
  bundleBuildHelpers(),
  bundleConsole(),
]);
await writeNotices(...(await Promise.all([intoGenerations, others])));
copyFileSync(source("build/src/toolchains/python/tenon_start.py"), join(dist, "helpers/tenon_start.py"));
writeDeclarations(join(dist, "types"));
chmodSync(join(dist, "cli.js"), 0o755);

function bundleTooling() {
  const entryPoints = {
    cli: source("cli/src/main.ts"),
    daemon: source("host/src/daemon/main.ts"),
    host: source("host/src/index.ts"),
  };
  return bundleInChunks({ entryPoints, inject: [source("cli/scripts/always-loaded.mjs")] });
}

/** Apart from the tooling, so that an author's server and tests load nothing of the commands'. */
function bundleAuthorLibraries() {
  const entryPoints = { testing: source("sdk/src/testing.ts"), http: source("sdk/src/http.ts") };
  return bundleInChunks({ entryPoints });
}

/** Chunks sit beside their entries, so that `import.meta.url` means dist/ in all of them. */
function bundleInChunks(options) {
  return build({
    ...forNode,
    ...options,
    outdir: dist,
    format: "esm",
    splitting: true,
    external: ["esbuild", "oxc-parser"],
    // tar's main entry is a bundle, which hides the packages inside it from the notices.
    alias: { tar: "tar/raw" },
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
}

/** What each hook of a connected agent loads. One CommonJS file starts faster than the chunks would. */
function bundleRelay() {
  return build({
    ...forNode,
    entryPoints: [source("host/src/remote/hook-relay.ts")],
    outfile: join(dist, "relay.cjs"),
    format: "cjs",
    minify: true,
    define: { "import.meta.url": "ownUrl" },
    banner: { js: '"use strict"; const ownUrl = require("node:url").pathToFileURL(__filename);' },
  });
}

/** One file with no banner, since it is bundled again into every extension. */
function bundleSdk() {
  return build({ ...forNode, entryPoints: [source("sdk/src/index.ts")], outdir: dist, format: "esm" });
}

/** What a build copies into a generation: server.cjs, and under lib/ what it loads on demand. */
function bundleProgram() {
  const entries = ["runtime", "sdk", "build"].flatMap((name) => entriesIn(`${name}/src/program`));
  const placed = entries.map((entry) => (entry.out === "server" ? entry : { ...entry, out: `lib/${entry.out}` }));
  return bundleCommonJs(placed, "program");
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
  const entryPoints = { main: source("console/src/main.tsx"), index: source("console/src/index.html") };
  const output = { outdir: join(dist, "console"), minify: true, format: "esm", splitting: true };
  return build({ ...common, ...output, entryPoints, loader: { ".html": "copy" } });
}

function entriesIn(folder) {
  return readdirSync(source(folder))
    .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
    .map((name) => ({ in: source(`${folder}/${name}`), out: basename(name, ".ts") }));
}

/** With the module that does it for a generation, where tenon is itself a third party. */
async function writeNotices(intoGenerations, others) {
  const entryPoints = [source("build/src/pipeline/notices.ts")];
  const [{ text }] = (await build({ ...forNode, entryPoints, format: "esm", write: false })).outputFiles;
  const notices = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  const npm = new notices.NpmNotices();
  // The last run's would be taken for a part of tenon's own licence.
  rmSync(join(root, notices.NOTICES_FILE), { force: true });
  const ofRuntime = [root, ...packagesIn(intoGenerations)].map((dir) => npm.of(dir));
  writeFileSync(join(dist, notices.RUNTIME_NOTICES), JSON.stringify(ofRuntime));
  const ofAll = packagesIn([...intoGenerations, ...others]).map((dir) => npm.of(dir));
  writeFileSync(join(root, notices.NOTICES_FILE), notices.renderNotices(ofAll));
}

/** The folders of the installed packages that some of the output came from. */
function packagesIn(results) {
  const dirs = results
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0))
    .flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(dirs)].map((dir) => join(root, dir));
}
