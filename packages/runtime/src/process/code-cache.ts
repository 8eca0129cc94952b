// Compiling is most of what a start costs beyond Node's own, so V8's bytecode is kept between runs. It cannot ship in a
// generation, whose bytes must not depend on the Node that built it. This file is part of the entry: see its note on syntax.
import type { Script } from "node:vm";

const fs: typeof import("node:fs") = require("node:fs");

/** Below this, compiling is quicker than looking. */
const SMALLEST_CHARACTERS = 8 * 1024;
/** Late enough for the functions of a first call to have been compiled too. */
const SAVE_DELAY_MS = 250;
const FILES_KEPT = 64;

type Body = (exports: unknown, require: unknown, module: { exports: unknown }, file: string, folder: string) => void;

/** From now on the bundles under `root` load through the cache. Returns a quicker `require` for the parts in lib/. */
export function useCodeCache(root: string): (file: string) => unknown {
  const { env } = process;
  if (env.NODE_DISABLE_COMPILE_CACHE || env.NODE_V8_COVERAGE || process.sourceMapsEnabled) return require;
  const dir = `${env.TMPDIR || env.TEMP || "/tmp"}/tenon-code-${process.getuid ? process.getuid() : "user"}`;
  const loadPlainly = require.extensions[".js"];
  require.extensions[".cjs"] = (module, file) => {
    const body = file.startsWith(root) && !file.includes("node_modules", root.length) && compile(dir, file, true);
    if (!body) return loadPlainly(module, file);
    return body.call(
      module.exports,
      module.exports,
      require("node:module").createRequire(file),
      module,
      file,
      module.path,
    );
  };
  return (file) => {
    // The one dynamic import in the parts is that of an ES module extension.
    const body = compile(dir, file, fs.existsSync(`${root}/extension.mjs`));
    if (!body) return require(file);
    const module = { exports: {} };
    body(module.exports, require, module, file, `${root}/lib`);
    return module.exports;
  };
}

/** An entry is the bytecode followed by the source that it was made from, so it never stands in for other code. */
function compile(dir: string, file: string, mayImport: boolean): Body | undefined {
  const source = fs.readFileSync(file, "utf8");
  if (source.length < SMALLEST_CHARACTERS) return undefined;
  // Only Node's own loader can give a script a working dynamic import, or pass over a #! line.
  if ((mayImport && source.includes("import(")) || source.startsWith("#!")) return undefined;
  const entry = `${dir}/${process.version}-${process.arch}-${require("node:path").basename(file)}-${source.length}`;
  const cachedData = attempt(() => read(dir, entry, source));
  const wrapped = `(function(exports,require,module,__filename,__dirname){\n${source}\n})`;
  const script: Script = new (require("node:vm").Script)(wrapped, { filename: file, lineOffset: -1, cachedData });
  if (!cachedData || script.cachedDataRejected)
    later(() => write(dir, entry, [script.createCachedData(), Buffer.from(source)]));
  return script.runInThisContext();
}

function read(dir: string, entry: string, source: string): Buffer | undefined {
  if (!fs.existsSync(entry) || !isPrivate(dir)) return undefined;
  const stored = fs.readFileSync(entry);
  const end = stored.length - Buffer.byteLength(source);
  return stored.toString("utf8", end) === source ? stored.subarray(0, end) : undefined;
}

function write(dir: string, entry: string, parts: Buffer[]): void {
  if (!fs.existsSync(dir)) fs.mkdirSync(dir, { mode: 0o700 });
  if (!isPrivate(dir)) return;
  const draft = `${entry}.${process.pid}`;
  // V8 does not check bytecode for damage, so an entry must be whole before it has its name.
  fs.writeFileSync(draft, Buffer.concat(parts), { flush: true });
  fs.renameSync(draft, entry);
  const files = fs.readdirSync(dir).map((name) => `${dir}/${name}`);
  if (files.length <= FILES_KEPT) return;
  const dated = files.map((file) => ({ file, time: fs.statSync(file).mtimeMs })).sort((a, b) => b.time - a.time);
  for (const { file } of dated.slice(FILES_KEPT)) fs.unlinkSync(file);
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
