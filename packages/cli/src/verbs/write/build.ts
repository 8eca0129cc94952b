import { listTree } from "@tenon/artifact/tree";
import { extensionsAt } from "@tenon/build/monorepo";
import { type BuildOptions, type BuildResult, build } from "@tenon/build/pipeline/builder";
import { harmlessTool } from "@tenon/contract/description";
import { COMPONENT_KINDS, componentsOf } from "@tenon/contract/package";
import { shellVariable, shellWord } from "@tenon/contract/shell";
import { hostsOf } from "@tenon/formats/hosts/index";
import { installHints } from "@tenon/formats/package/write";
import { type Carried, notesOn } from "@tenon/formats/portability/carried";
import { type BuildFlags, buildOptionsFrom } from "../../flags.ts";
import { count, grouped, lines, renderIssues, shortHash, shownPath, table, typedFolder } from "../../output/human.ts";
import { bold, dim, green } from "../../output/style.ts";
import type { Outcome, Terminal } from "../../output/terminal.ts";
import type { RunVerb } from "../../verb.ts";
import { forEachExtension, nameGuard, renderIssuesIn } from "./each.ts";

const NAMES_SHOWN = 8;

type Flags = BuildFlags & { outputDir?: string };

export const buildVerb: RunVerb<Flags> = async ([dir = "."], flags, terminal) => {
  const extensions = extensionsAt(dir);
  if (extensions.length === 0) return buildProject(dir, flags, terminal);
  const options = optionsFrom(flags, terminal);
  const claimName = nameGuard();
  return forEachExtension(extensions, terminal, async (project) => {
    const built = await build({ ...options, dir: project });
    claimName(project, built);
    const { name, manifest, generationHash, issues } = built;
    if (terminal.format === "human" && issues.length > 0) terminal.progress(`${renderIssuesIn(project, issues)}\n`);
    const where = `in ${shownPath(project)} ${dim(`(${shortHash(generationHash)})`)}`;
    const data = dataOf(built);
    const gaps = renderGaps(built, data.carried);
    return { data, human: lines(`${green("Built")} ${bold(`${name} ${manifest.version}`)} ${where}`, ...gaps) };
  });
};

export async function buildProject(
  dir: string,
  flags: Flags,
  terminal: Terminal,
): Promise<Outcome & { data: BuildData }> {
  const built = await build({ ...optionsFrom(flags, terminal), dir });
  const data = dataOf(built);
  if (terminal.format !== "human") return { data, human: "" };
  if (built.issues.length > 0) terminal.progress(`${renderIssues(built.issues)}\n`);
  const bytes = listTree(built.generationDir).reduce((sum, { size }) => sum + size, 0);
  return { data, human: await renderBuild(built, dir, data.carried, bytes) };
}

function optionsFrom(flags: Flags, { signal }: Terminal): Omit<BuildOptions, "dir"> {
  return { ...buildOptionsFrom(flags), outputDir: flags.outputDir, signal };
}

interface BuildData extends Pick<BuildResult, "name" | "unread" | "issues"> {
  generation_hash: string;
  generation_dir: string;
  manifest_path: string;
  carried: Record<string, Carried>;
}

function dataOf({
  name,
  generationHash,
  generationDir,
  manifestPath,
  carried,
  unread,
  issues,
}: BuildResult): BuildData {
  return {
    name,
    generation_hash: generationHash,
    generation_dir: generationDir,
    manifest_path: manifestPath,
    carried: carried(),
    unread,
    issues,
  };
}

async function renderBuild(
  built: BuildResult,
  dir: string,
  carried: Record<string, Carried>,
  bytes: number,
): Promise<string> {
  const { manifest, components, generationDir, generationHash } = built;
  const { exampleInput } = await import("@tenon/build/schema/portable");
  const { name, version, tools, hooks, eventHooks, prompts, resources, resourceTemplates, program } = manifest;
  const names = (items: { name: string }[]) => items.map((item) => item.name);
  const contents = {
    tool: names(tools),
    server: names(manifest.servers),
    hook: names([...hooks, ...eventHooks, ...(manifest.scriptHooks ?? [])]),
    prompt: names(prompts),
    resource: names([...resources, ...resourceTemplates]),
    ...Object.fromEntries(COMPONENT_KINDS.map((kind) => [kind, names(componentsOf({ components }, kind))])),
  };
  const rows = Object.entries(contents)
    .filter(([, list]) => list.length > 0)
    .map(([noun, list]) => [count(list.length, noun), some(list)]);
  if (program?.platform) rows.push(["only for", `${program.platform.os} ${program.platform.cpu}`]);
  if (program?.needs?.length) rows.push(["needs", program.needs.join("; ")]);

  const where = shownPath(dir) === "." ? "" : ` ${shownPath(dir)}`;
  const first = harmlessTool(tools);
  const next = [["Edit it live", `tenon dev${where} --watch`]];
  if (first) {
    const input = JSON.stringify(exampleInput(first.inputSchema));
    const flag = input === "{}" ? "" : ` --input ${shellWord(input)}`;
    next.unshift(["Try it", `tenon call ${shellWord(first.name)}${where}${flag}`]);
  }
  const variable = shellVariable("GEN", typedFolder(generationDir));
  const installs = installHints(manifest, variable.word).map(({ title, hint }) => [dim(title), hint]);
  return [
    `${green("Built")} ${bold(`${name} ${version}`)} in ${Math.round(performance.now())} ms ${dim(`(${size(bytes)}, ${shortHash(generationHash)})`)}`,
    table(rows, "  "),
    ...renderGaps(built, carried),
    "",
    table(next),
    "",
    `Install it, with ${bold(variable.set)}`,
    table(installs, "  "),
  ].join("\n");
}

/** What some host, or every host, goes without. */
function renderGaps({ manifest, unread }: BuildResult, carried: Record<string, Carried>): string[] {
  const gaps = grouped(
    hostsOf(manifest).flatMap(({ id, title }) =>
      (carried[id] ? notesOn(carried[id]) : []).map((note): [string, string] => [note, title]),
    ),
  );
  return [
    ...gaps.map(([note, hosts]) => dim(`  ${hosts}: ${note}`)),
    ...[...new Set(unread.map(({ what }) => what))].map((what) => {
      const places = unread.flatMap((part) =>
        part.what === what ? [part.key ? `${part.key} in ${part.path}` : part.path] : [],
      );
      return dim(`  No host gets ${what}: ${some(places)}`);
    }),
  ];
}

function some(names: string[]): string {
  const rest = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(", ") + (rest > 0 ? dim(` and ${rest} more`) : "");
}

function size(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}
