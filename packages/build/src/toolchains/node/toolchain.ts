import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { codeOf, TenonError } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import { findInstalled } from "../../bundle/packages.ts";
import { shippedWhole } from "../../bundle/shipping.ts";
import { runBuildCommand, runBuildScript } from "../command.ts";
import { describeForeign } from "../foreign/describe.ts";
import { isProjectFile, projectFiles } from "../project-files.ts";
import { tenonToolchain } from "../tenon.ts";
import type { Bundled, Job, Toolchain } from "../toolchain.ts";
import { type NodePackage, PACKAGE_FILE, readNodePackage, type Start } from "./package.ts";

const named = (stems: string[]): string[] =>
  stems.flatMap((stem) => ["ts", "mts", "js", "mjs", "cjs"].map((type) => `${stem}.${type}`));
const SERVER_FILES = named(["server", "src/server"]);
const USUAL_FILES = [
  ...named(["dist/index", "build/index", "src/index", "index"]),
  ...SERVER_FILES,
  ...named(["dist/server"]),
];
const CODE = /\.[cm]?[jt]sx?$/;

/** A Node program on another SDK: built by its own script if it has one, then bundled. */
export const nodeToolchain: Toolchain = {
  id: "node",

  detect(dir) {
    const has = (file: string) => existsSync(join(dir, file));
    if (!has(PACKAGE_FILE)) return SERVER_FILES.some(has);
    const pkg = readablePackage(dir);
    // One that cannot be read is claimed, so that the build says why.
    if (!pkg) return true;
    if (pkg.entry) return true;
    if (tenonToolchain.detect(dir)) return false;
    const isOtherLanguage = has("go.mod") || has("pyproject.toml");
    return startsOf(pkg).some(({ file }) => has(file)) || (pkg.buildScript !== undefined && !isOtherLanguage);
  },

  isSource(path, dir) {
    const pkg = readablePackage(dir);
    const outputs = pkg?.buildScript ? (pkg.entry ? [pkg.entry] : pkg.starts.map(({ file }) => file)) : [];
    return isProjectFile(path, dir) && !outputs.some((output) => isBuiltWith(path, posix.normalize(output)));
  },

  async compile(job) {
    const pkg = readNodePackage(job.dir);
    const lacksTools = lacksBuildTools(job, pkg);
    const generated = !lacksTools && (await runOwnBuild(job, pkg));
    const { file, args, otherArgs, setup = [] } = startIn(job.dir, pkg);
    const issues = [...(lacksTools ? [notBuilt(file)] : []), ...setup.map(notSetUp)];
    const bundle = (unbundled: boolean) =>
      job.bundle(posix.normalize(file), "server", { generated, adopted: true, unbundled });
    const describe = (bundled: Bundled) =>
      describeForeign(job, {
        program: { interpreter: "node", entry: bundled.file, args, platform: bundled.platform },
        metadata: pkg.metadata,
        sources: generated ? projectFiles(job.dir).filter((path) => CODE.test(path)) : bundled.sources,
        variables: bundled.variables,
        otherArgs,
        issues: [...bundled.issues, ...issues],
        standIn: { command: process.execPath, args: [join(job.stagingDir, bundled.file)] },
      });

    const shipped = new Set(readdirSync(job.stagingDir));
    const bundled = await bundle(false);
    return describe(bundled).catch(async (error) => {
      // The fault may be the bundle's. Node has the last word, and its errors point into the author's own files.
      if (codeOf(error) !== "describe_failed" || !bundled.mayGoUnbundled) throw error;
      for (const name of readdirSync(job.stagingDir))
        if (!shipped.has(name)) rmSync(join(job.stagingDir, name), { recursive: true });
      const compiled = await describe(await bundle(true));
      const notice = shippedWhole("The server did not start from a bundle, and is shipped whole", ".");
      return { ...compiled, issues: [notice, ...compiled.issues] };
    });
  },
};

/** Whether there was one to run. A script that only calls tenon is not the project's own build. */
async function runOwnBuild(job: Job, pkg: NodePackage): Promise<boolean> {
  const { buildScript, usesBun } = pkg;
  if (job.buildCommand) await runBuildCommand(job);
  else if (!buildScript || /^tenon\b/.test(buildScript) || isPublished(job.dir, pkg)) return false;
  else await runScript(job, usesBun ? ["bun", "npm"] : ["npm", "bun"]);
  return true;
}

/** A package from a registry keeps its build script, but has only that script's output. */
function isPublished(dir: string, pkg: NodePackage): boolean {
  const sources = projectFiles(dir).filter((path) => CODE.test(path) && !/\.d\.[cm]?ts$/.test(path));
  const isPacked = (path: string) =>
    !/^src\/|tsx?$/.test(path) && pkg.files.some((top) => `${path}/`.startsWith(`${top}/`));
  return hasStart(dir, pkg) && sources.every(isPacked);
}

/** As in a published package that came with its sources. Its script could only fail, and might delete its output first. */
function lacksBuildTools({ dir, buildCommand }: Job, pkg: NodePackage): boolean {
  if (buildCommand || !pkg.buildScript || !hasStart(dir, pkg) || isPublished(dir, pkg)) return false;
  const missing = pkg.devDependencies.filter((name) => !findInstalled(name, dir));
  return missing.length > pkg.devDependencies.length / 2;
}

/** Whether the package holds a file that could start a server. A build script alone does not show that. */
export function hasServerFile(dir: string): boolean {
  const pkg = readablePackage(dir);
  return pkg !== undefined && hasStart(dir, pkg);
}

function hasStart(dir: string, pkg: NodePackage): boolean {
  const [named] = pkg.entry ? [] : pkg.starts;
  return (named ? [named] : startsOf(pkg)).some(({ file }) => existsSync(join(dir, file)));
}

function notBuilt(file: string): Issue {
  const message = `The build script was not run, since devDependencies are not installed. ${file} is used as it is.`;
  const fix = "If the source has changed since that file was made, run `npm install`.";
  return { path: PACKAGE_FILE, severity: "warning", code: "build-script-skipped", message, fix };
}

function notSetUp(words: string): Issue {
  const message = `The start script has ${words.replace(/^(\w+=).*/, "$1…")}, and hosts start the server without it.`;
  const fix = "Import what it loads at the top of the entry, and declare its variables in server.json.";
  return { path: PACKAGE_FILE, severity: "warning", code: "start-script-ignored", message, fix };
}

/** npm runs the scripts of pnpm and Yarn projects too. */
async function runScript(job: Job, [first, second]: [string, string]): Promise<void> {
  const env = { npm_config_update_notifier: "false", npm_config_loglevel: "silent" };
  const install = "Install npm or Bun, or pass --build-command.";
  const run = (command: string) => runBuildScript(job, { command, args: ["run", "build"], env, install });
  await run(first).catch((error) => {
    if (codeOf(error) !== "toolchain_missing") throw error;
    return run(second).catch((again) => Promise.reject(codeOf(again) === "toolchain_missing" ? error : again));
  });
}

function startsOf({ entry, starts }: NodePackage): Start[] {
  return entry ? [{ file: entry, args: [] }] : [...starts, ...USUAL_FILES.map((file) => ({ file, args: [] }))];
}

function startIn(dir: string, pkg: NodePackage): Start {
  const start = startsOf(pkg).find(({ file }) => statSync(join(dir, file), { throwIfNoEntry: false })?.isFile());
  if (start) return start;
  const wanted = pkg.entry ?? pkg.starts[0]?.file;
  const message = wanted
    ? `${PACKAGE_FILE} names ${wanted}, which does not exist.`
    : `${PACKAGE_FILE} does not say which file starts the server.`;
  throw new TenonError("entry_not_found", message, {
    fix: `Name it in ${PACKAGE_FILE}: "tenon": { "entry": "src/main.ts" }`,
  });
}

/** Whether a build script that makes `output` is likely to write `path` too. */
function isBuiltWith(path: string, output: string): boolean {
  const [folder = "", ...rest] = output.split("/");
  if (/\.[cm]?tsx?$/.test(output)) return false;
  const isCompiled = /\.(?:[cm]?js|map|d\.[cm]?ts|tsbuildinfo)$/.test(path);
  return rest.length > 0 && folder !== "src" ? path.split("/")[0] === folder : isCompiled;
}

function readablePackage(dir: string): NodePackage | undefined {
  try {
    return readNodePackage(dir);
  } catch {
    return undefined;
  }
}
