// The forms of a component that several hosts share.
import type { GenerationManifest } from "@tenon/contract/generation";
import type { Fields } from "@tenon/contract/json";
import type { Component } from "@tenon/contract/package";
import type { Rendering, WriteInput } from "../package/format.ts";
import {
  ARGUMENTS,
  bodyFor,
  descriptionOf,
  freeName,
  hintOf,
  inert,
  keysBesides,
  markdownFile,
  PROSE_ROOT,
  type ProseReading,
  ROOT_VARIABLES,
  renamedTo,
  ruleText,
  scopeOf,
  slugOf,
} from "./prose.ts";
import { SKILL_FILE } from "./skill.ts";
import { conformingText } from "./skill-copies.ts";
import { type HostTools, translateTools } from "./tools.ts";

/** A command as Markdown, with a description and these other keys of its own. */
export function markdownCommand(
  command: Component,
  path: string,
  reading: ProseReading,
  kept: string[] = [],
): Rendering {
  const { body, without } = bodyFor(command, reading);
  const others = Object.fromEntries(
    kept.map((key) => [key, key === "argument-hint" ? hintOf(command) : command.frontMatter[key]]),
  );
  const text = markdownFile({ description: descriptionOf(command), ...others }, body);
  return { files: { [path]: text }, without: [...without, ...keysBesides(command, kept)] };
}

/** A command as a skill in `folder` of the root at `prefix`, for a host that has no commands. */
export function commandAsSkill(
  command: Component,
  { components }: WriteInput,
  prefix: string,
  folder: string,
): Rendering {
  const slug = slugOf(command.name);
  const isTaken = components.some(({ kind, name }) => kind === "skill" && name === slug);
  const name = isTaken ? freeName(`${slug.slice(0, 53).replace(/-$/, "")}-command`, components) : slug;
  const path = `${folder}/${name}/${SKILL_FILE}`;
  const { body, without } = bodyFor(command, { root: PROSE_ROOT });
  const text = conformingText({ ...command, path, frontMatter: {}, body }, path);
  return {
    files: { [prefix + path]: text },
    without: [...renamedTo(name, command), ...without, ...keysBesides(command, [])],
  };
}

/** A subagent as Markdown, with its tools in the host's names. */
export function markdownAgent(
  agent: Component,
  path: string,
  manifest: GenerationManifest,
  tools: HostTools,
  reading: ProseReading,
): Rendering {
  const { allow, wider, without: lacked } = translateTools(agent, manifest, tools);
  const { body, without } = bodyFor(agent, reading);
  const text = markdownFile({ name: slugOf(agent.name), description: descriptionOf(agent), tools: allow }, body);
  const keys = keysBesides(agent, ["tools", "disallowedTools"]);
  return { files: { [path]: text }, without: [...without, ...lacked, ...keys], wider };
}

/** A rule as Cursor and Copilot CLI take it. The latter skips one that has no description. */
export function mdcRule(rule: Component, path: string): Rendering {
  const text = markdownFile({ description: descriptionOf(rule), alwaysApply: true }, ruleText(rule));
  return { ...amongContext(rule), files: { [path]: text } };
}

/** A rule that has no file of its own, since the host's writer joins them all. */
export function amongContext(rule: Component, reading: ProseReading = {}): Rendering {
  const condition = scopeOf(rule).length > 0 ? ["a condition that the host enforces"] : [];
  return { files: {}, without: [...bodyFor(rule, reading).without, ...condition, ...keysBesides(rule, ["paths"])] };
}

/** What Claude Code would act on in the text of another host's command. */
const CLAUDE_MARKS = /(?<!\S)!`|(?<=^``)`!|\$(?:ARGUMENTS|\d)/gm;

interface Adoption {
  /** The id of the target whose form the component has. */
  target: string;
  /** In Claude Code's keys. */
  frontMatter?: Fields;
  /** Its own keys that those stand for. */
  translated?: string[];
  /** That host's placeholder for all the arguments. With ours, it counts single ones as we do. */
  args?: string;
  lost?: string[];
}

/** Another host's component in Claude Code's form, with its own text kept for that host. */
export function adopted(
  component: Component,
  { target, frontMatter: own, translated = [], ...rest }: Adoption,
): Component {
  const { kind, name, description, text } = component;
  const marks = rest.args === ARGUMENTS ? /(?<!\S)!`|(?<=^``)`!/gm : CLAUDE_MARKS;
  const pieces = rest.args ? component.body.split(rest.args) : [component.body];
  const spoken = kind === "command" ? pieces.map((piece) => inert(piece, marks)).join(ARGUMENTS) : component.body;
  const body = spoken.replace(ROOT_VARIABLES, () => PROSE_ROOT);
  const given = Object.entries({ name: kind === "agent" ? name : undefined, description, ...own });
  const frontMatter = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  const lost = [...(rest.lost ?? []), ...keysBesides(component, [...Object.keys(own ?? {}), ...translated])];
  return { ...component, frontMatter, body, text: markdownFile(frontMatter, body), original: { target, text, lost } };
}

/** Cursor's and Copilot CLI's rules may be limited to some files, or left for the model to ask for. */
export function adoptedRule(rule: Component, target: string): Component {
  const { alwaysApply, globs, applyTo } = rule.frontMatter;
  const patterns = [globs ?? applyTo ?? []].flat().flatMap((each) => String(each).split(/,(?![^{]*\})/));
  const paths = alwaysApply === true ? [] : patterns.map((each) => each.trim()).filter(Boolean);
  const onRequest = alwaysApply === false && paths.length === 0;
  const when = onRequest && rule.description ? `When this applies (${rule.description}):\n\n` : "";
  return adopted(
    { ...rule, body: when + rule.body.trimStart() },
    {
      target,
      frontMatter: { paths: paths.length > 0 ? paths : undefined },
      translated: ["alwaysApply", "globs", "applyTo"],
      lost: onRequest ? ["loading on request"] : [],
    },
  );
}
