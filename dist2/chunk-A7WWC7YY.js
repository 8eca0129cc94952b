import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readMembers,
  tarGz,
  zip
} from "./chunk-MRJSFBG2.js";
import {
  knownSecrets
} from "./chunk-3GRAC7WB.js";
import {
  generationOf
} from "./chunk-4MBC4THQ.js";
import {
  copyFolder,
  differencesIn
} from "./chunk-ONSLO46A.js";
import {
  renderIssues,
  table,
  warning
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  dim,
  green
} from "./chunk-Y22JZESV.js";
import {
  SIDECAR_SUFFIX,
  isRefName,
  sha256,
  sidecarText
} from "./chunk-W5UOZDQ5.js";
import {
  checkPackedSize
} from "./chunk-GZWGIXGE.js";
import {
  Folder,
  requirePackage
} from "./chunk-47Q5HWCG.js";
import {
  discard,
  hashInName,
  sealGeneration,
  verifyGeneration
} from "./chunk-SWDUBROD.js";
import {
  selectTargets
} from "./chunk-RL6QTBVG.js";
import {
  writeFileAtomic
} from "./chunk-3I6WJIL2.js";
import {
  textIn
} from "./chunk-PJIKPPCT.js";
import {
  GENERATION_FILE,
  TenonError,
  init_always_loaded,
  init_error,
  init_generation
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/ship/pack.ts
init_always_loaded();
import { dirname } from "node:path";

// packages/artifact/src/pack.ts
init_always_loaded();
init_error();
init_generation();
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve, sep } from "node:path";

// packages/artifact/src/archive/secret-scan.ts
init_always_loaded();
init_error();
var SHORTEST_SECRET = 6;
var ENV_FILE = /(^|\/)\.env(\.(?!(example|sample|template|dist)$)[^/]+)?$/i;
function refuseSecrets(members, secrets) {
  const issues = members.flatMap(({ path, content }) => content ? findingsIn(path, content, secrets) : []);
  if (issues.length === 0) return;
  throw new TenonError("secret_in_package", "The package would give away a secret.", {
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

// packages/artifact/src/pack.ts
function pack(dir, options) {
  const pkg = requirePackage(dir);
  const { name, version = "0.0.0" } = pkg;
  const tag = options.tag ?? `v${version}`;
  if (!isRefName(tag) || namePart(tag) === "") {
    throw new TenonError("invalid_tag", `"${tag}" cannot be the name of a tag.`, {
      fix: `Use one such as v${version}.`
    });
  }
  const { hash, members, warnings } = contentsOf(realpathSync(dir));
  refuseSecrets(members, options.secretsOf(pkg));
  const stem = `${namePart(name)}-${namePart(tag)}`;
  const archive = `${stem}.tar.gz`;
  const bytes = tarGz(members);
  const digest = sha256(bytes);
  const manifest = manifestIn(members);
  const zips = manifest && selectTargets(manifest.targets).flatMap((target) => target.releaseAssets?.(manifest, stem) ?? []);
  const files = [
    { name: archive, bytes },
    { name: archive + SIDECAR_SUFFIX, bytes: Buffer.from(sidecarText(archive, digest)) },
    ...zipsNamed(zips ?? [], members)
  ];
  for (const file of files) checkPackedSize(file.name, file.bytes.length);
  return { stamp: { name, version, hash }, tag, archive, digest, files, members, warnings, manifest };
}
function writePacked({ files, stamp }, from, outputDir, onWarning) {
  if ((resolve(outputDir) + sep).startsWith(realpathSync(from) + sep)) {
    throw new TenonError("output_inside_package", `Writing into ${outputDir} would change the package itself.`, {
      fix: "Give --output-dir a folder outside it."
    });
  }
  const replaced = files.filter(({ name, bytes }) => {
    const path = resolve(outputDir, name);
    return !name.endsWith(SIDECAR_SUFFIX) && existsSync(path) && !readFileSync(path).equals(bytes);
  });
  if (replaced.length > 0) {
    const names = replaced.map(({ name }) => name).join(", ");
    onWarning(
      `Replacing ${names} in ${resolve(outputDir)} with other bytes. If anyone has that ${stamp.version}, raise the version: hosts go by it.`
    );
  }
  return files.map(({ name, bytes }) => {
    const path = resolve(outputDir, name);
    writeFileAtomic(path, bytes);
    return path;
  });
}
function versionWarning({ stamp }, dir) {
  const folder = Folder.open(dir);
  const stated = folder.has("package.json") ? textIn(folder.document("package.json")?.get("version").value) : void 0;
  if (stated === void 0 || stated === stamp.version) return void 0;
  return `package.json has the version ${stated}, but the extension declares ${stamp.version}, and that is what is packed. Make them the same.`;
}
function contentsOf(dir) {
  const read = (generation) => ({
    hash: generation.hash,
    members: readMembers(generation.dir, dir),
    warnings: differencesIn(generation.dir, true)
  });
  if (hashInName(dir)) return read({ dir, hash: verifyGeneration(dir) });
  const staging = mkdtempSync(join(tmpdir(), "tenon-pack-"));
  try {
    const files = join(staging, "files");
    mkdirSync(files);
    copyFolder(dir, files);
    return read(sealGeneration(files));
  } finally {
    discard(staging);
  }
}
function namePart(text) {
  return text.replace(/[^A-Za-z0-9._]+/g, "-").replace(/^[-.]+|[-.]+$/g, "");
}
function zipsNamed(names, members) {
  const bytes = names.length > 0 ? zip(members) : new Uint8Array();
  return names.map((name) => ({ name, bytes }));
}
function manifestIn(members) {
  const content = members.find(({ path }) => path === GENERATION_FILE)?.content;
  return content && JSON.parse(content.toString());
}

// packages/cli/src/verbs/ship/pack.ts
var packVerb = async ([dir = "."], flags, terminal) => {
  const { packed, generationDir } = await packFrom(dir, flags.tag, terminal);
  const warn = (text) => terminal.progress(warning(text));
  const assets = writePacked(packed, generationDir, flags.outputDir ?? dirname(generationDir), warn);
  const [archive = ""] = assets;
  const { name, version } = packed.stamp;
  return {
    data: { archive, ...factsOf(packed), assets },
    human: `${green("Packed")} ${bold(name)} ${version} into ${dirname(archive)}
${renderFiles(packed)}`
  };
};
function factsOf({ digest, stamp, tag }) {
  return { digest_sha256: digest, name: stamp.name, version: stamp.version, tag, generation_hash: stamp.hash };
}
function renderFiles({ files }) {
  const rows = files.map(({ name, bytes }) => [name, dim(`${Math.ceil(bytes.length / 1024)} KiB`)]);
  return table(rows, "  ");
}
async function packFrom(dir, tag, terminal, defaultTag) {
  const { generationDir, issues } = await generationOf(dir);
  terminal.progress(renderIssues(issues));
  tag ??= defaultTag?.(generationDir);
  const packed = pack(generationDir, { tag, secretsOf: (pkg) => knownSecrets(pkg, dirname(dirname(generationDir))) });
  terminal.progress(packed.warnings.join("\n"));
  const mismatch = versionWarning(packed, dir);
  if (mismatch) terminal.progress(warning(mismatch));
  const { version } = packed.stamp;
  if (/\d+\.\d+\.\d+/.test(packed.tag) && !packed.tag.endsWith(version)) {
    terminal.progress(warning(`The tag is ${packed.tag}, but the version is ${version}, and hosts go by the version.`));
  }
  return { packed, generationDir };
}

export {
  packVerb,
  factsOf,
  renderFiles,
  packFrom
};
