import { type Component, componentsOf } from "@tenon/contract/package";
import { amongContext } from "../../components/forms.ts";
import {
  ARGUMENTS,
  bodyFor,
  descriptionOf,
  freeName,
  keysBesides,
  renamedTo,
  ruleText,
  slugOf,
} from "../../components/prose.ts";
import { type HostTools, translateTools } from "../../components/tools.ts";
import { apiSafe } from "../../kit/agent-host.ts";
import { OWN_FOLDER, type Rendering, type WriteInput } from "../../package/format.ts";
import type { OpencodePlugin } from "./module.ts";

const ROOT = "${PLUGIN_ROOT}";
const CONTEXT_FILE = `${OWN_FOLDER}/opencode-rules.md`;

/** Version 1's permissions. The module translates them for version 2. */
const tools: HostTools = {
  table: {
    read: ["Read"],
    edit: ["Edit", "Write"],
    glob: ["Glob"],
    grep: ["Grep"],
    bash: ["Bash"],
    webfetch: ["WebFetch"],
    websearch: ["WebSearch"],
    todowrite: ["TodoWrite"],
    task: ["Agent"],
    skill: ["Skill"],
    question: ["AskUserQuestion"],
  },
  nameOf: ({ server, tool }) => `${apiSafe(server)}_${tool ? apiSafe(tool) : "*"}`,
  canDeny: true,
};

/** opencode puts no prefix on a plugin's names, and one of these would replace its own. */
const BUILT_IN: Record<string, string[]> = {
  agent: ["build", "plan", "general", "explore", "compaction", "title", "summary"],
  command: ["init", "review"],
};

/** It runs a shell command in a template without asking, and erases a `$5` that has no argument. */
const commandReading = { args: ARGUMENTS, root: ROOT, marks: /!`|\$(?:\d|ARGUMENTS)/g };

/** The entries themselves go into package.json. */
export function renderForOpencode(component: Component, input: WriteInput): Rendering {
  if (component.kind === "rule") return amongContext(component);
  const renamed = renamedTo(nameOf(component, input), component);
  if (component.kind === "command") {
    return {
      files: {},
      without: [...renamed, ...bodyFor(component, commandReading).without, ...keysBesides(component, [])],
    };
  }
  const { without, wider } = translateTools(component, input.manifest, tools);
  return {
    files: {},
    without: [...renamed, ...without, ...keysBesides(component, ["tools", "disallowedTools"])],
    wider,
  };
}

export function opencodeComponents(input: WriteInput): { members: OpencodePlugin; files: Record<string, string> } {
  const { manifest } = input;
  const byName = <Entry>(kind: "command" | "agent", entry: (component: Component) => Entry) => {
    const entries = componentsOf(input, kind).map((each) => [nameOf(each, input), entry(each)] as const);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  const rules = componentsOf(input, "rule").map((rule) => ruleText(rule));
  return {
    members: {
      commands: byName("command", (command) => ({
        description: descriptionOf(command),
        template: bodyFor(command, commandReading).body.trim(),
      })),
      agents: byName("agent", (agent) => {
        const { allow, deny } = translateTools(agent, manifest, tools);
        return { description: descriptionOf(agent), prompt: bodyFor(agent, { root: ROOT }).body.trim(), allow, deny };
      }),
      instructions: rules.length > 0 ? [CONTEXT_FILE] : undefined,
    },
    files: rules.length > 0 ? { [CONTEXT_FILE]: rules.join("\n") } : {},
  };
}

function nameOf({ kind, name }: Component, input: WriteInput): string {
  const slug = slugOf(name);
  return BUILT_IN[kind]?.includes(slug) ? freeName(`${input.manifest.name}-${slug}`, componentsOf(input, kind)) : slug;
}
