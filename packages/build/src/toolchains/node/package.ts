import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Identity } from "@tenon/contract/description";
import { type Fields, isFields } from "@tenon/contract/json";
import { fieldsIn, textIn, textsIn } from "@tenon/contract/loose";
import { parseJson } from "@tenon/formats/documents/json";
import { load, refuseErrors } from "@tenon/formats/documents/load";
import { dependencyNames } from "../../bundle/packages.ts";
import { readSource } from "../../place.ts";
import type { Metadata } from "../foreign/metadata.ts";

export const PACKAGE_FILE = "package.json";
/** What a start script may do to the program's surroundings, but for loading a compiler, which bundling replaces. */
const SETUP =
  /\b(?!NODE_ENV)[A-Z]\w*=\S*|--env-file\S*|(?<!\S)(?:-r|--require|--import)[ =](?!tsx|ts-node|tsconfig-paths|source-map)\S+/g;
const SERVING = /^(?:mcp|serve|server|start|run)(?!\S)|(?<!\S)(?:-[\w-]+[ =]|--)?stdio(?!\S)/g;

export interface Start {
  file: string;
  args: string[];
  /** The second choice of arguments for a `bin`. */
  otherArgs?: string[];
  /** What the start script sets or loads before the file, such as `--import ./trace.js`. */
  setup?: string[];
}

export interface NodePackage {
  metadata?: Metadata;
  /** `tenon.entry`, which rules out every other. */
  entry?: string;
  /** What `bin`, the start script and `main` name, in that order. */
  starts: Start[];
  buildScript?: string;
  devDependencies: string[];
  /** The files and folders that it publishes, without their patterns. */
  files: string[];
  usesBun: boolean;
}

export function readNodePackage(dir: string): NodePackage {
  if (!existsSync(join(dir, PACKAGE_FILE))) return { starts: [], devDependencies: [], files: [], usesBun: false };
  const document = load(join(dir, PACKAGE_FILE), parseJson, { path: PACKAGE_FILE });
  const own = document.object()?.get("tenon").object();
  const [entry, name] = [own?.get("entry").string(), own?.get("name").string()];
  refuseErrors(document);

  const fields = fieldsIn(document.value) ?? {};
  const scripts = fieldsIn(fields.scripts) ?? {};
  const started = startOf(textIn(scripts.start) ?? "");
  const [bin, main] = [binOf(fields), textIn(fields.main)];
  return {
    metadata: { file: PACKAGE_FILE, identity: { ...identityOf(fields), name: name ?? textIn(fields.name) } },
    entry,
    starts: [bin && binStart(bin, started, readmeArgs(dir, fields)), started, main && { file: main, args: [] }].flatMap(
      (start) => start || [],
    ),
    files: [...textsIn(fields.files), bin ?? ""].map((path) => path.replace(/^\.?\/|\/?\*.*|\/$/g, "")),
    devDependencies: dependencyNames(fields, "devDependencies"),
    buildScript: textIn(scripts.build),
    usesBun:
      /^bun@/.test(String(fields.packageManager)) ||
      ["bun.lock", "bun.lockb"].some((lock) => existsSync(join(dir, lock))),
  };
}

function binOf({ bin, name }: Fields): string | undefined {
  if (!isFields(bin)) return textIn(bin);
  const commands = Object.keys(bin);
  const own = commands.find((command) => command === String(name).replace(/^@.*\//, ""));
  const serving = [own, ...commands].find((command) => /mcp|server/i.test(command ?? ""));
  return textIn(bin[serving ?? own ?? commands[0] ?? ""]);
}

/** Most users run a `bin` with no arguments, and a start script's often have it serve HTTP. */
function binStart(file: string, started: Start | undefined, documented: string[]): Start {
  const scripted = started && join(file) === join(started.file) ? started.args : [];
  const choices = [scripted, documented].filter((args) => args.length > 0);
  const forStdio = choices.find((args) => args.some((word) => /stdio/i.test(word)));
  return forStdio ? { file, args: forStdio } : { file, args: [], otherArgs: choices[0] };
}

/** The subcommand and the choice of stdio in the README's first host configuration. Its other words are placeholders. */
function readmeArgs(dir: string, { name }: Fields): string[] {
  const readme = ["README.md", "readme.md"].map((file) => join(dir, file)).find(existsSync);
  const lists = (readme && readSource(readme).match(/"args":\s*\[[^\]]*/g)) || [];
  for (const list of lists) {
    const words = list.split('"').filter((_, index) => index % 2 === 1);
    const at = words.findIndex((word) => word === name || word.startsWith(`${name}@`));
    if (at >= 0)
      return (
        words
          .slice(at + 1)
          .join(" ")
          .match(SERVING) ?? []
      ).flatMap((found) => found.split(" "));
  }
  return [];
}

/** The script that the last command of a line such as `tsc && node --no-warnings dist/index.js stdio` runs. */
function startOf(line: string): Start | undefined {
  const quoted =
    line
      .split("&&")
      .at(-1)
      ?.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  const words = quoted.map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
  const at = words.findIndex(
    (word, index) => /^[^-].*\.[cm]?[jt]s$/.test(word) && !/^(?:-r|--require|--import)$/.test(words[index - 1] ?? ""),
  );
  const [file, ...args] = at < 0 ? [] : words.slice(at);
  const setup = words.slice(0, at).join(" ").match(SETUP) ?? [];
  return file ? { file, args, setup } : undefined;
}

function identityOf({
  version,
  description,
  author,
  homepage,
  repository,
  license,
  keywords,
}: Fields): Partial<Identity> {
  const authorName = textIn(fieldsIn(author)?.name) ?? textIn(textIn(author)?.replace(/\s*[<(].*/, ""));
  return {
    version: textIn(version),
    description: textIn(description),
    author: authorName ? { name: authorName } : undefined,
    homepage: textIn(homepage),
    repository: (textIn(repository) ?? textIn(fieldsIn(repository)?.url))
      ?.replace(/^git\+/, "")
      .match(/^https:\/\/[^@]*$/)?.[0],
    license: textIn(license),
    keywords: textsIn(keywords).length > 0 ? textsIn(keywords) : undefined,
  };
}
