import { posix } from "node:path";
import type { GenerationManifest } from "@tenon/contract/generation";
import type { Component } from "@tenon/contract/package";
import { adopted, adoptedRule, markdownAgent, markdownCommand, mdcRule } from "../../components/forms.ts";
import { ARGUMENTS, type ProseReading, slugOf } from "../../components/prose.ts";
import { claudeTools, type HostTools, toolsIn } from "../../components/tools.ts";
import type { Rendering, WriteInput } from "../../package/format.ts";

export const COPILOT_FOLDER = "com.github.copilot";
const TARGET = "agent-plugins";
const ROOT = "${PLUGIN_ROOT}";

/** The groups that Copilot CLI and VS Code both know. */
const tools: HostTools = {
  table: {
    read: ["Read"],
    edit: ["Edit", "Write"],
    search: ["Grep", "Glob"],
    execute: ["Bash"],
    web: ["WebFetch", "WebSearch"],
    todo: ["TodoWrite"],
    agent: ["Agent"],
    skill: ["Skill"],
  },
  nameOf: ({ server, tool = "*" }) => `${server}/${tool}`,
};

/** Its single tools, by the last part of their names, in lower case. */
const SINGLE_TOOLS = new Map(
  Object.entries({
    Read: "view readfile",
    Write: "create createfile write",
    Edit: "editfiles",
    Grep: "grep textsearch codebase",
    Glob: "glob filesearch listdirectory codebase",
    Bash: "shell bash powershell runcommands runinterminal terminalcommand",
    WebFetch: "fetch web_fetch webfetch",
    WebSearch: "web_search websearch",
    TodoWrite: "todos",
    Agent: "task runsubagent custom-agent",
  }).map(([tool, names]) => [tool, names.split(" ")]),
);
const EDITOR_GROUPS = [...Object.keys(tools.table), "vscode", "runcommands", "runtasks", "browser"];
const OWN_KEYS = ["mcp-servers", "handoffs", "target", "infer"];

export function renderForCopilot(component: Component, { manifest }: WriteInput): Rendering {
  const path = (ending: string) => `${COPILOT_FOLDER}/${component.kind}s/${slugOf(component.name)}${ending}`;
  if (component.kind === "rule") return mdcRule(component, path(".mdc"));
  if (component.kind === "agent") return copilotAgent(component, path(".agent.md"), manifest, { root: ROOT });
  const reading = { args: ARGUMENTS, takesPositionals: true, root: ROOT };
  return markdownCommand(component, path(".md"), reading, ["argument-hint", "disable-model-invocation"]);
}

export function copilotAgent(
  agent: Component,
  path: string,
  manifest: GenerationManifest,
  reading: ProseReading,
): Rendering {
  return markdownAgent(agent, path, manifest, tools, reading);
}

/** Beside a plugin.json, a file may be in Copilot's form or in Claude Code's. Its place or its words tell which. */
export function adoptFromCopilot(component: Component): Component {
  const { kind, path, frontMatter } = component;
  const isInOwnFolder = path.includes(`${COPILOT_FOLDER}/`);
  if (kind === "rule") return isInOwnFolder ? adoptedRule(component, TARGET) : component;
  if (kind === "command") {
    const own = { "argument-hint": frontMatter["argument-hint"] };
    return isInOwnFolder ? adopted(component, { target: TARGET, frontMatter: own, args: ARGUMENTS }) : component;
  }
  const entries = toolsIn(frontMatter.tools);
  const isItsOwn =
    isInOwnFolder ||
    path.endsWith(".agent.md") ||
    OWN_KEYS.some((key) => key in frontMatter) ||
    /[A-Z ]/.test(String(frontMatter.name ?? "")) ||
    !/^(?:[a-z]+|claude-[\w-]+)$/.test(String(frontMatter.model ?? "inherit")) ||
    (entries?.every((entry) => /^[^A-Z]/.test(entry)) &&
      entries.some((entry) => !entry.startsWith("mcp__") && namesOf(entry)));
  if (!isItsOwn) return component;
  const [names, lost] = claudeTools(entries ?? [], namesOf);
  // Its `name` is a title, and the file's name is what it is called by.
  const name = slugOf(posix.basename(path).replace(/(\.agent)?\.md$/i, ""));
  return adopted({ ...component, name }, { target: TARGET, frontMatter: { tools: entries && names }, lost });
}

function namesOf(entry: string): string[] | undefined {
  const [first = "", last = first] = entry.split("/");
  const isOfServer = entry.includes("/") && !EDITOR_GROUPS.includes(first.toLowerCase());
  if (isOfServer) return [`mcp__${first}__${last}`];
  const single = [...SINGLE_TOOLS].flatMap(([tool, names]) => (names.includes(last.toLowerCase()) ? tool : []));
  const group = Object.entries(tools.table).find(([name]) => name === entry.toLowerCase())?.[1];
  return group ?? (single.length > 0 ? single : undefined);
}
