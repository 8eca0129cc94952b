import { existsSync } from "node:fs";
import { join } from "node:path";
import { fieldsIn, textIn, textsIn } from "@tenon/contract/loose";
import { load, refuseErrors } from "@tenon/formats/documents/load";
import { parseToml } from "@tenon/formats/documents/toml";
import { readSource } from "../../place.ts";
import type { Metadata } from "../foreign/metadata.ts";

export const PROJECT_FILE = "pyproject.toml";

export interface PythonProject {
  metadata?: Metadata;
  /** A file, or `module:function`. */
  entry?: string;
  /** The lowest version, such as `3.10`. */
  python?: string;
  /** Requirements as pip takes them. */
  packages: string[];
}

export function readPythonProject(dir: string): PythonProject {
  const required = requirementsIn(readSource(join(dir, "requirements.txt")));
  if (!existsSync(join(dir, PROJECT_FILE))) return { packages: required };
  const document = load(join(dir, PROJECT_FILE), parseToml, { path: PROJECT_FILE });
  const own = document.get("tool").get("tenon").object()?.allowOnly(["entry", "name"]);
  const [entry, name] = [own?.get("entry").string(), own?.get("name").string()];
  refuseErrors(document);

  const poetry = fieldsIn(document.get("tool").get("poetry").value) ?? {};
  const project = { ...poetry, ...fieldsIn(document.get("project").value) };
  const scripts = fieldsIn(project.scripts) ?? {};
  const author = Array.isArray(project.authors) ? textIn(fieldsIn(project.authors[0])?.name) : undefined;
  const listed = Array.isArray(project.dependencies)
    ? textsIn(project.dependencies)
    : Object.keys(fieldsIn(project.dependencies) ?? {}).filter((dependency) => dependency !== "python");
  const identity = {
    name: name ?? textIn(project.name),
    version: textIn(project.version),
    description: textIn(project.description),
    author: author ? { name: author } : undefined,
    license: textIn(project.license),
  };
  return {
    metadata: { file: PROJECT_FILE, identity },
    entry: entry ?? textIn(scripts[String(project.name)] ?? Object.values(scripts)[0]),
    python: /(?:>=|~=|==)\s*(\d+\.\d+)/.exec(String(project["requires-python"]))?.[1],
    packages: (listed.length > 0 ? listed : required).map(withoutSource),
  };
}

/** Options, hashes and comments are left out. */
function requirementsIn(text: string): string[] {
  const lines = text.split("\n").map((line) => line.replace(/(?:^|\s)(?:#|--).*|\\\s*$/s, "").trim());
  return lines.filter((line) => /^[A-Za-z0-9][^:]*(?:@|$)/.test(line) && !/^[\w+]+:/.test(line)).map(withoutSource);
}

/** A URL may hold a token. */
function withoutSource(requirement: string): string {
  return requirement.replace(/\s*@.*/, "");
}
