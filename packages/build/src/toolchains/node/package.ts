import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Identity } from "@tenon/contract/description";
import { type Fields, isFields } from "@tenon/contract/json";
import { fieldsIn, textIn, textsIn } from "@tenon/contract/loose";
import { parseJson } from "@tenon/formats/documents/json";
import { load, refuseErrors } from "@tenon/formats/documents/load";
import type { Metadata } from "../foreign/metadata.ts";

export const PACKAGE_FILE = "package.json";

export interface Start {
  file: string;
  args: string[];
}

export interface NodePackage {
  metadata?: Metadata;
  /** `tenon.entry`, which rules out every other. */
  entry?: string;
  /** What `bin`, the start script and `main` name, in that order. */
  starts: Start[];
  buildScript?: string;
  usesBun: boolean;
}

export function readNodePackage(dir: string): NodePackage {
  if (!existsSync(join(dir, PACKAGE_FILE))) return { starts: [], usesBun: false };
  const document = load(join(dir, PACKAGE_FILE), parseJson, { path: PACKAGE_FILE });
  const own = document.object()?.get("tenon").object();
  const [entry, name] = [own?.get("entry").string(), own?.get("name").string()];
  refuseErrors(document);

  const fields = fieldsIn(document.value) ?? {};
  const scripts = fieldsIn(fields.scripts) ?? {};
  const started = startOf(textIn(scripts.start) ?? "");
  const files = [binOf(fields), started?.file, textIn(fields.main)].filter((file) => file !== undefined);
  return {
    metadata: { file: PACKAGE_FILE, identity: { ...identityOf(fields), name: name ?? textIn(fields.name) } },
    entry,
    starts: files.map((file) => ({ file, args: started && join(file) === join(started.file) ? started.args : [] })),
    buildScript: textIn(scripts.build),
    usesBun:
      /^bun@/.test(String(fields.packageManager)) ||
      ["bun.lock", "bun.lockb"].some((lock) => existsSync(join(dir, lock))),
  };
}

function binOf({ bin, name }: Fields): string | undefined {
  return textIn(isFields(bin) ? (bin[String(name).replace(/^@.*\//, "")] ?? Object.values(bin)[0]) : bin);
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
  return file ? { file, args } : undefined;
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
