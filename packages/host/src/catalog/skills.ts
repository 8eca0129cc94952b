import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import type { ToolResult } from "@tenon/contract/content";
import type { ToolDescription } from "@tenon/contract/description";
import { isFields } from "@tenon/contract/json";
import type { Package } from "@tenon/contract/package";
import { componentsOf } from "@tenon/contract/package";
import type { HostedSkill } from "@tenon/contract/status";
import { resolveInside } from "@tenon/formats/package/containment";
import type { Instance } from "../core/instance.ts";

/** A tool that the host itself answers for an extension. */
export interface OwnTool extends ToolDescription {
  run(input: unknown): ToolResult;
}

/** Skills are live as soon as their instance has been woken. `reader` is the id of its tool that reads their files. */
export function skillsOf({ name: extension, livePkg }: Instance, reader: string | undefined): HostedSkill[] {
  return componentsOf(livePkg, "skill").map(({ name, description = "", path, text }) => {
    const folder = posix.dirname(path);
    const note = reader
      ? `To read a file that this skill mentions, call the tool ${reader} with its path, such as ${folder}/references/<file>.`
      : `This skill's files are in ${posix.join(livePkg?.root ?? "", folder)}.`;
    return { name: `${extension}:${name}`, description, extension, text: `${text.trimEnd()}\n\n---\n${note}\n` };
  });
}

const RESOURCE_BYTES = 2 * 1024 * 1024;
const FOLDERS = ["skills", "references"];
const SKILLS_LISTED = 40;
const SUMMARY_LENGTH = 200;

/** The tool that reads a plugin's skills and references, if it has any. */
export function resourceTools(id: string, pkg: Package): OwnTool[] {
  if (componentsOf(pkg, "skill").length === 0 && !existsSync(join(pkg.root, "references"))) return [];
  const path = { type: "string", description: "From the plugin's root, starting with skills/ or references/." };
  return [
    {
      name: "read_resource",
      description: describe(id, pkg),
      inputSchema: { type: "object", properties: { path }, required: ["path"], additionalProperties: false },
      readOnly: true,
      run: (input) => read(pkg, isFields(input) ? input.path : undefined),
    },
  ];
}

/** A model sees tools but not prompts, so this is where it learns of the skills. */
function describe(id: string, pkg: Package): string {
  const skills = componentsOf(pkg, "skill");
  const listed = skills
    .slice(0, SKILLS_LISTED)
    .map(({ path, description = "" }) => `- ${path}: ${description.replace(/\s+/g, " ").slice(0, SUMMARY_LENGTH)}`);
  const more = skills.length > SKILLS_LISTED ? [`- and ${skills.length - SKILLS_LISTED} more`] : [];
  const heading = skills.length > 0 ? ["When one of its skills fits the task, read that skill first:"] : [];
  return [`Read a text file of the ${id} plugin.`, ...heading, ...listed, ...more].join("\n");
}

function read({ root, components }: Package, requested: unknown): ToolResult {
  if (typeof requested !== "string" || requested.includes("\0")) return refusal('"path" must be a file\'s path.');
  const path = posix.normalize(requested);
  const snapshot = components.find((component) => component.path === path);
  if (snapshot) return answer(snapshot.text);
  const real = isOffered(path) ? resolveInside(root, path) : undefined;
  if (real === undefined || !isOffered(relative(root, real).replaceAll(sep, "/"))) {
    return refusal(`${requested} is not inside the plugin's skills/ or references/ folder.`);
  }
  const stats = existsSync(real) ? statSync(real) : undefined;
  if (!stats?.isFile()) return refusal(`The plugin has no file ${path}.`);
  if (stats.size > RESOURCE_BYTES) return refusal(`${path} has ${stats.size} bytes; the limit is 2 MiB.`);
  const bytes = readFileSync(real);
  return isUtf8(bytes) && !bytes.includes(0) ? answer(bytes.toString()) : refusal(`${path} is not UTF-8 text.`);
}

function isOffered(path: string): boolean {
  return FOLDERS.some((folder) => path.startsWith(`${folder}/`));
}

function answer(text: string): ToolResult {
  return { content: [{ type: "text", text }] };
}

function refusal(text: string): ToolResult {
  return { ...answer(text), isError: true };
}
