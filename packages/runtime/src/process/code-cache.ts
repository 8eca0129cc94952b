// Compiling is most of what a start costs beyond Node's own, so V8's bytecode is kept between runs. It cannot ship in a
// generation, whose bytes must not depend on the Node that built it. This file is part of the entry: see its note on syntax.
import type Module from "node:module";
import type { Script } from "node:vm";

const fs: typeof import("node:fs") = require("node:fs");

/** Below this, compiling is quicker than looking. */
const SMALLEST_CHARACTERS = 8 * 1024;
/** Late enough for the functions of a first call to have been compiled too. */
const SAVE_DELAY_MS = 250;
const FILES_KEPT = 64;
const BYTES_KEPT = 128 * 1024 * 1024;

type Body = (exports: unknown, require: unknown, module: { exports: unknown }, file: string, folder: string) => void;

/** From now on the bundles under `root` load through the cache. Returns a quicker `require` for the parts in lib/. */
export function useCodeCache(root: string): (file: string) => unknown {
  const { env } = process;
  // Bun is not V8, and has a loader of its own.
  if (process.versions.bun) return require;
  if (env.NODE_DISABLE_COMPILE_CACHE || env.NODE_V8_COVERAGE || process.sourceMapsEnabled) return require;
  const dir = `${env.TMPDIR || env.TEMP || "/tmp"}/tenon-code-${process.getuid ? process.getuid() : "user"}`;
  const loadPlainly = require.extensions[".js"];
  require.extensions[".cjs"] = (module, file) => {
    const body = file.startsWith(root) && !file.includes("node_modules", root.length) && compile(dir, file, true);
    if (!body) return loadPlainly(module, file);
    // The same class as node:module gives, which takes long to load.
    const { createRequire } = module.constructor as typeof Module;
    return body.call(module.exports, module.exports, createRequire(file), module, file, module.path);
  };
  return (file) => {
    // The one dynamic import in the parts is that of an ES module extension.
    const body = compile(dir, file, fs.existsSync(`${root}/extension.mjs`));
    if (!body) return require(file);
    const module = { exports: {} };
    body(module.exports, require, module, file, file.slice(0, file.lastIndexOf("/")));
    return module.exports;
  };
}

/**
 * An entry is the bytecode, twice, and the source that it was made from, so it never stands in for other code. V8 crashes
 * on damaged bytecode, and comparing two copies takes less time than loading a module that has a checksum.
 */
function compile(dir: string, file: string, mayImport: boolean): Body | undefined {
  const bytes = fs.readFileSync(file);
  const source = bytes.toString();
  if (source.length < SMALLEST_CHARACTERS) return undefined;
  // Only Node's own loader can give a script a working dynamic import, or pass over a #! line.
  if ((mayImport && source.includes("import(")) || source.startsWith("#!")) return undefined;
  const entry = `${dir}/${process.version}-${process.arch}-${require("node:path").basename(file)}-${source.length}.v2`;
  const cachedData = attempt(() => read(dir, entry, bytes));
  const wrapped = `(function(exports,require,module,__filename,__dirname){\n${source}\n})`;
  const script: Script = new (require("node:vm").Script)(wrapped, { filename: file, lineOffset: -1, cachedData });
  if (!cachedData || script.cachedDataRejected) later(() => write(dir, entry, script.createCachedData(), bytes));
  return script.runInThisContext();
}

function read(dir: string, entry: string, source: Buffer): Buffer | undefined {
  if (!fs.existsSync(entry) || !isPrivate(dir)) return undefined;
  const stored = fs.readFileSync(entry);
  const end = stored.length - source.length;
  const code = stored.subarray(0, end / 2);
  return code.equals(stored.subarray(end / 2, end)) && source.equals(stored.subarray(end)) ? code : undefined;
}

function write(dir: string, entry: string, code: Buffer, source: Buffer): void {
  if (!fs.existsSync(dir)) fs.mkdirSync(dir, { mode: 0o700 });
  const bytes = Buffer.concat([code, code, source]);
  if (!isPrivate(dir) || bytes.length > BYTES_KEPT) return;
  makeRoom(dir, bytes.length);
  const draft = `${entry}.${process.pid}`;
  try {
    fs.writeFileSync(draft, bytes);
    fs.renameSync(draft, entry);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** The oldest files go, and among them the drafts of processes that were killed. */
function makeRoom(dir: string, needed: number): void {
  const files = fs.readdirSync(dir).map((name) => ({ file: `${dir}/${name}`, stats: fs.lstatSync(`${dir}/${name}`) }));
  let bytes = needed;
  for (const [index, { file, stats }] of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs).entries()) {
    bytes += stats.size;
    if (index + 1 >= FILES_KEPT || bytes > BYTES_KEPT) fs.rmSync(file, { force: true, recursive: true });
  }
}

/** Whoever can write the folder can run code as this user. On Windows the temporary folder is the user's own. */
function isPrivate(dir: string): boolean {
  const stats = fs.lstatSync(dir);
  return stats.isDirectory() && (!process.getuid || (stats.uid === process.getuid() && (stats.mode & 0o077) === 0));
}

function later(save: () => void): void {
  const run = (): void => {
    process.off("exit", run);
    attempt(save);
  };
  process.on("exit", run);
  setTimeout(run, SAVE_DELAY_MS).unref();
}

/** A cache that fails costs only the speed. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
