"use strict";const ownUrl="file://"+__filename;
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
  factsOf: () => factsOf,
  packFrom: () => packFrom,
  packVerb: () => packVerb,
  renderFiles: () => renderFiles
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_MRJSFBG2 = require("./chunk-MRJSFBG2.cjs");
var import_chunk_3GRAC7WB = require("./chunk-3GRAC7WB.cjs");
var import_chunk_4MBC4THQ = require("./chunk-4MBC4THQ.cjs");
var import_chunk_ONSLO46A = require("./chunk-ONSLO46A.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_W5UOZDQ5 = require("./chunk-W5UOZDQ5.cjs");
var import_chunk_GZWGIXGE = require("./chunk-GZWGIXGE.cjs");
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_path = require("node:path");
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path2 = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_generation)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var SHORTEST_SECRET = 6;
var ENV_FILE = /(^|\/)\.env(\.(?!(example|sample|template|dist)$)[^/]+)?$/i;
function refuseSecrets(members, secrets) {
  const issues = members.flatMap(({ path, content }) => content ? findingsIn(path, content, secrets) : []);
  if (issues.length === 0) return;
  throw new import_chunk_HGA3LSQY.TenonError("secret_in_package", "The package would give away a secret.", {
    fix: "Take it out of the project, and run `tenon build`.",
    issues
  });
}
function findingsIn(path, content, secrets) {
  if (ENV_FILE.test(path)) {
    const fix = "Move it out of the folders that ship, and declare its variables under `settings`.";
    return [{ path, code: "env-file", severity: "error", message: "A .env file is among the package's files.", fix }];
  }
  const found = /* @__PURE__ */ new Map();
  for (const { name, value } of secrets.filter((secret) => secret.value.length >= SHORTEST_SECRET)) {
    const at = spellings(value).map((spelling) => content.indexOf(spelling)).find((offset) => offset >= 0);
    if (at === void 0) continue;
    const before = content.toString("utf8", 0, at).split("\n");
    found.set(name, {
      path,
      line: before.length,
      column: (before.at(-1)?.length ?? 0) + 1,
      code: "secret-value",
      severity: "error",
      message: `The value of ${name} is in this file.`,
      fix: "Read it from `ctx.settings` when the extension runs."
    });
  }
  return [...found.values()];
}
function spellings(value) {
  const json = JSON.stringify(value).slice(1, -1);
  const hex = (char, digits) => char.charCodeAt(0).toString(16).toUpperCase().padStart(digits, "0");
  const ascii = json.replace(/[^\0-\x7f]/g, (char) => char > "\xFF" ? `\\u${hex(char, 4)}` : `\\x${hex(char, 2)}`);
  const singleQuoted = ascii.replaceAll('\\"', '"');
  return [.../* @__PURE__ */ new Set([value, json, ascii, singleQuoted, new URLSearchParams({ "": value }).toString().slice(1)])];
}
function pack(dir, options) {
  const pkg = (0, import_chunk_47Q5HWCG.requirePackage)(dir);
  const { name, version = "0.0.0" } = pkg;
  const tag = options.tag ?? `v${version}`;
  if (!(0, import_chunk_W5UOZDQ5.isRefName)(tag) || namePart(tag) === "") {
    throw new import_chunk_HGA3LSQY.TenonError("invalid_tag", `"${tag}" cannot be the name of a tag.`, {
      fix: `Use one such as v${version}.`
    });
  }
  const { hash, members, warnings } = contentsOf((0, import_node_fs.realpathSync)(dir));
  refuseSecrets(members, options.secretsOf(pkg));
  const stem = `${namePart(name)}-${namePart(tag)}`;
  const archive = `${stem}.tar.gz`;
  const bytes = (0, import_chunk_MRJSFBG2.tarGz)(members);
  const digest = (0, import_chunk_W5UOZDQ5.sha256)(bytes);
  const manifest = manifestIn(members);
  const zips = manifest && (0, import_chunk_RL6QTBVG.selectTargets)(manifest.targets).flatMap((target) => target.releaseAssets?.(manifest, stem) ?? []);
  const files = [
    { name: archive, bytes },
    { name: archive + import_chunk_W5UOZDQ5.SIDECAR_SUFFIX, bytes: Buffer.from((0, import_chunk_W5UOZDQ5.sidecarText)(archive, digest)) },
    ...zipsNamed(zips ?? [], members)
  ];
  for (const file of files) (0, import_chunk_GZWGIXGE.checkPackedSize)(file.name, file.bytes.length);
  return { stamp: { name, version, hash }, tag, archive, digest, files, members, warnings, manifest };
}
function writePacked({ files, stamp }, from, outputDir, onWarning) {
  if (((0, import_node_path2.resolve)(outputDir) + import_node_path2.sep).startsWith((0, import_node_fs.realpathSync)(from) + import_node_path2.sep)) {
    throw new import_chunk_HGA3LSQY.TenonError("output_inside_package", `Writing into ${outputDir} would change the package itself.`, {
      fix: "Give --output-dir a folder outside it."
    });
  }
  const replaced = files.filter(({ name, bytes }) => {
    const path = (0, import_node_path2.resolve)(outputDir, name);
    return !name.endsWith(import_chunk_W5UOZDQ5.SIDECAR_SUFFIX) && (0, import_node_fs.existsSync)(path) && !(0, import_node_fs.readFileSync)(path).equals(bytes);
  });
  if (replaced.length > 0) {
    const names = replaced.map(({ name }) => name).join(", ");
    onWarning(
      `Replacing ${names} in ${(0, import_node_path2.resolve)(outputDir)} with other bytes. If anyone has that ${stamp.version}, raise the version: hosts go by it.`
    );
  }
  return files.map(({ name, bytes }) => {
    const path = (0, import_node_path2.resolve)(outputDir, name);
    (0, import_chunk_3I6WJIL2.writeFileAtomic)(path, bytes);
    return path;
  });
}
function versionWarning({ stamp }, dir) {
  const folder = import_chunk_47Q5HWCG.Folder.open(dir);
  const stated = folder.has("package.json") ? (0, import_chunk_PJIKPPCT.textIn)(folder.document("package.json")?.get("version").value) : void 0;
  if (stated === void 0 || stated === stamp.version) return void 0;
  return `package.json has the version ${stated}, but the extension declares ${stamp.version}, and that is what is packed. Make them the same.`;
}
function contentsOf(dir) {
  const read = (generation) => ({
    hash: generation.hash,
    members: (0, import_chunk_MRJSFBG2.readMembers)(generation.dir, dir),
    warnings: (0, import_chunk_ONSLO46A.differencesIn)(generation.dir, true)
  });
  if ((0, import_chunk_SWDUBROD.hashInName)(dir)) return read({ dir, hash: (0, import_chunk_SWDUBROD.verifyGeneration)(dir) });
  const staging = (0, import_node_fs.mkdtempSync)((0, import_node_path2.join)((0, import_node_os.tmpdir)(), "tenon-pack-"));
  try {
    const files = (0, import_node_path2.join)(staging, "files");
    (0, import_node_fs.mkdirSync)(files);
    (0, import_chunk_ONSLO46A.copyFolder)(dir, files);
    return read((0, import_chunk_SWDUBROD.sealGeneration)(files));
  } finally {
    (0, import_chunk_SWDUBROD.discard)(staging);
  }
}
function namePart(text) {
  return text.replace(/[^A-Za-z0-9._]+/g, "-").replace(/^[-.]+|[-.]+$/g, "");
}
function zipsNamed(names, members) {
  const bytes = names.length > 0 ? (0, import_chunk_MRJSFBG2.zip)(members) : new Uint8Array();
  return names.map((name) => ({ name, bytes }));
}
function manifestIn(members) {
  const content = members.find(({ path }) => path === import_chunk_HGA3LSQY.GENERATION_FILE)?.content;
  return content && JSON.parse(content.toString());
}
var packVerb = async ([dir = "."], flags, terminal) => {
  const { packed, generationDir } = await packFrom(dir, flags.tag, terminal);
  const warn = (text) => terminal.progress((0, import_chunk_GEWAQ7MX.warning)(text));
  const assets = writePacked(packed, generationDir, flags.outputDir ?? (0, import_node_path.dirname)(generationDir), warn);
  const [archive = ""] = assets;
  const { name, version } = packed.stamp;
  return {
    data: { archive, ...factsOf(packed), assets },
    human: `${(0, import_chunk_Y22JZESV.green)("Packed")} ${(0, import_chunk_Y22JZESV.bold)(name)} ${version} into ${(0, import_node_path.dirname)(archive)}
${renderFiles(packed)}`
  };
};
function factsOf({ digest, stamp, tag }) {
  return { digest_sha256: digest, name: stamp.name, version: stamp.version, tag, generation_hash: stamp.hash };
}
function renderFiles({ files }) {
  const rows = files.map(({ name, bytes }) => [name, (0, import_chunk_Y22JZESV.dim)(`${Math.ceil(bytes.length / 1024)} KiB`)]);
  return (0, import_chunk_GEWAQ7MX.table)(rows, "  ");
}
async function packFrom(dir, tag, terminal, defaultTag) {
  const { generationDir, issues } = await (0, import_chunk_4MBC4THQ.generationOf)(dir);
  terminal.progress((0, import_chunk_GEWAQ7MX.renderIssues)(issues));
  tag ??= defaultTag?.(generationDir);
  const packed = pack(generationDir, { tag, secretsOf: (pkg) => (0, import_chunk_3GRAC7WB.knownSecrets)(pkg, (0, import_node_path.dirname)((0, import_node_path.dirname)(generationDir))) });
  terminal.progress(packed.warnings.join("\n"));
  const mismatch = versionWarning(packed, dir);
  if (mismatch) terminal.progress((0, import_chunk_GEWAQ7MX.warning)(mismatch));
  const { version } = packed.stamp;
  if (/\d+\.\d+\.\d+/.test(packed.tag) && !packed.tag.endsWith(version)) {
    terminal.progress((0, import_chunk_GEWAQ7MX.warning)(`The tag is ${packed.tag}, but the version is ${version}, and hosts go by the version.`));
  }
  return { packed, generationDir };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  factsOf,
  packFrom,
  packVerb,
  renderFiles
});
