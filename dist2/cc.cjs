var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  useCodeCache: () => useCodeCache
});
module.exports = __toCommonJS(stdin_exports);
const fs = require("node:fs");
const SMALLEST_CHARACTERS = 8 * 1024;
const SAVE_DELAY_MS = 250;
const FILES_KEPT = 64;
const BYTES_KEPT = 128 * 1024 * 1024;
function useCodeCache(root) {
  const { env } = process;
  if (process.versions.bun) return require;
  if (env.NODE_DISABLE_COMPILE_CACHE || env.NODE_V8_COVERAGE || process.sourceMapsEnabled) return require;
  const dir = `${env.TMPDIR || env.TEMP || "/tmp"}/tenon-code-${process.getuid ? process.getuid() : "user"}`;
  const loadPlainly = require.extensions[".js"];
  require.extensions[".cjs"] = (module2, file) => {
    const body = file.startsWith(root) && !file.includes("node_modules", root.length) && compile(dir, file, true);
    if (!body) return loadPlainly(module2, file);
    const { createRequire } = module2.constructor;
    return body.call(module2.exports, module2.exports, createRequire(file), module2, file, module2.path);
  };
  return (file) => {
    const body = compile(dir, file, fs.existsSync(`${root}/extension.mjs`));
    if (!body) return require(file);
    const module2 = { exports: {} };
    body(module2.exports, require, module2, file, file.slice(0, file.lastIndexOf("/")));
    return module2.exports;
  };
}
function compile(dir, file, mayImport) {
  const bytes = fs.readFileSync(file);
  const source = bytes.toString();
  if (source.length < SMALLEST_CHARACTERS) return void 0;
  if (mayImport && source.includes("import(") || source.startsWith("#!")) return void 0;
  const entry = `${dir}/${process.version}-${process.arch}-${require("node:path").basename(file)}-${source.length}.v2`;
  const cachedData = attempt(() => read(dir, entry, bytes));
  const wrapped = `(function(exports,require,module,__filename,__dirname){
${source}
})`;
  const script = new (require("node:vm")).Script(wrapped, { filename: file, lineOffset: -1, cachedData });
  if (!cachedData || script.cachedDataRejected) later(() => write(dir, entry, script.createCachedData(), bytes));
  return script.runInThisContext();
}
function read(dir, entry, source) {
  if (!fs.existsSync(entry) || !isPrivate(dir)) return void 0;
  const stored = fs.readFileSync(entry);
  const end = stored.length - source.length;
  const code = stored.subarray(0, end / 2);
  return code.equals(stored.subarray(end / 2, end)) && source.equals(stored.subarray(end)) ? code : void 0;
}
function write(dir, entry, code, source) {
  if (!fs.existsSync(dir)) fs.mkdirSync(dir, { mode: 448 });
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
function makeRoom(dir, needed) {
  const files = fs.readdirSync(dir).map((name) => ({ file: `${dir}/${name}`, stats: fs.lstatSync(`${dir}/${name}`) }));
  let bytes = needed;
  for (const [index, { file, stats }] of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs).entries()) {
    bytes += stats.size;
    if (index + 1 >= FILES_KEPT || bytes > BYTES_KEPT) fs.rmSync(file, { force: true, recursive: true });
  }
}
function isPrivate(dir) {
  const stats = fs.lstatSync(dir);
  return stats.isDirectory() && (!process.getuid || stats.uid === process.getuid() && (stats.mode & 63) === 0);
}
function later(save) {
  const run = () => {
    process.off("exit", run);
    attempt(save);
  };
  process.on("exit", run);
  setTimeout(run, SAVE_DELAY_MS).unref();
}
function attempt(work) {
  try {
    return work();
  } catch {
    return void 0;
  }
}
