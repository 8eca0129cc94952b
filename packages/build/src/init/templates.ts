import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listTree } from "@tenon/artifact/tree";
import { TenonError } from "@tenon/contract/error";
import { TENON_VERSION } from "@tenon/contract/generation";
import { closest } from "@tenon/formats/documents/closest";
import { templatesDir } from "../own-files.ts";

export const DEFAULT_TEMPLATE = "tool-provider-ts";
export const TARBALL_NAME: string = `tenon-${TENON_VERSION}.tgz`;
const ABOUT_FILE = "_template.json";

/** A folder of templates/. Its `_template.json` holds all but the name. */
export interface Template {
  name: string;
  summary: string;
  /** Names a further folder, `_<base>`, whose files come before the template's own. */
  base?: string;
  /** A command that shows the new project working. */
  next?: string;
}

/** The default is first. */
export function listTemplates(): Template[] {
  const names = readdirSync(templatesDir).filter((name) => existsSync(join(templatesDir, name, ABOUT_FILE)));
  return [...new Set([DEFAULT_TEMPLATE, ...names.sort()])].map((name) => ({
    name,
    ...JSON.parse(readFileSync(join(templatesDir, name, ABOUT_FILE), "utf8")),
  }));
}

export function templateNamed(name: string): Template {
  const templates = listTemplates();
  const template = templates.find((candidate) => candidate.name === name);
  if (template) return template;
  const names = templates.map((candidate) => candidate.name);
  const near = closest(name, names);
  throw new TenonError("usage", `There is no template "${name}".`, {
    fix: near ? `Use --template ${near}.` : `Use one of ${names.join(", ")}.`,
  });
}

/** The files of these folders of templates/, by their path in a project named `name`. Later folders win. */
export function renderFolders(folders: string[], name: string): Map<string, string> {
  const named = (text: string) => text.replace(/my([-_])extension/g, (_, dash) => name.replaceAll("-", dash));
  const files = new Map<string, string>();
  for (const folder of folders.map((folder) => join(templatesDir, folder)).filter(existsSync)) {
    for (const { path } of listTree(folder, (path) => path === ABOUT_FILE)) {
      // npm leaves some dot files out of a package.
      const dotted = path.replace(/^_(gitignore|gitattributes|npmrc|github)\b/, ".$1");
      files.set(named(dotted), named(readFileSync(join(folder, path), "utf8")));
    }
  }
  return files;
}
