import { posix } from "node:path";
import { type Component, componentsOf } from "@tenon/contract/package";
import { adopted, amongContext, markdownAgent } from "../../components/forms.ts";
import {
  asciiSlugOf,
  bodyFor,
  descriptionOf,
  keysBesides,
  type ProseReading,
  renamedTo,
  ruleText,
  withNotes,
} from "../../components/prose.ts";
import { claudeTools, type HostTools, toolsIn } from "../../components/tools.ts";
import { encodeToml } from "../../documents/toml.ts";
import { shownName } from "../../kit/agent-host.ts";
import type { Folder } from "../../package/folder.ts";
import type { Rendering, WriteInput } from "../../package/format.ts";
import { geminiDialect } from "./dialect.ts";

const tools: HostTools = {
  table: {
    read_file: ["Read"],
    write_file: ["Write"],
    replace: ["Edit"],
    glob: ["Glob"],
    list_directory: ["Glob"],
    grep_search: ["Grep"],
    run_shell_command: ["Bash"],
    web_fetch: ["WebFetch"],
    google_web_search: ["WebSearch"],
    write_todos: ["TodoWrite"],
    activate_skill: ["Skill"],
    ask_user: ["AskUserQuestion"],
  },
  nameOf: ({ server, tool }) =>
    tool ? shownName(geminiDialect, server, tool) : `${geminiDialect.naming.full(server, "")}*`,
};
const OLDER_NAMES: Record<string, string[]> = { read_many_files: ["Read"], search_file_content: ["Grep"] };

/** Only a subagent's text has a placeholder for the extension's folder. */
const installedAt = (name: string): string => `~/.gemini/extensions/${name}`;

export function renderForGemini(component: Component, { manifest }: WriteInput): Rendering {
  const { kind, name } = component;
  if (kind === "rule") return amongContext(component, contextReading(manifest.name));
  if (kind === "agent") {
    // Any other ${name} is taken for an input of the subagent, which then fails to start.
    const reading = { root: "${extensionPath}", marks: /\$\{(?=\w+\})/g };
    // It skips a subagent whose name is not ASCII.
    const id = asciiSlugOf(name);
    const agent = markdownAgent({ ...component, name: id }, `agents/${id}.md`, manifest, tools, reading);
    return { ...agent, without: [...renamedTo(id, component), ...(agent.without ?? [])] };
  }
  const reading = { args: "{{args}}", root: installedAt(manifest.name), marks: /[!@](?=\{|$)|\{(?=\{args\}\})/g };
  const { body, without } = bodyFor(component, reading);
  const text = encodeToml({ description: descriptionOf(component), prompt: body.trim() });
  return {
    files: { [`commands/${name.replaceAll(":", "/")}.toml`]: text },
    without: [...without, ...keysBesides(component, [])],
  };
}

/** Outside code, Gemini CLI takes `@word` for a file to import, and drops the word when there is none. */
function contextReading(name: string): ProseReading {
  return { root: installedAt(name), marks: /(?<!\S)@[./a-z]/gi };
}

export function geminiContext({ manifest, components }: WriteInput): string | undefined {
  const rules = componentsOf({ components }, "rule").map((rule) => ruleText(rule, contextReading(manifest.name)));
  return rules.join("\n") || undefined;
}

export function adoptFromGemini(component: Component, folder: Folder): Component {
  const { kind, body, frontMatter, path } = component;
  if (kind === "rule") {
    const whole = withImports(component.text, posix.dirname(path), folder, [path]);
    return { ...component, frontMatter: {}, body: whole, text: whole };
  }
  if (kind === "command") {
    if (!path.endsWith(".toml")) return component;
    const [runs, reads] = [body.includes("!{"), body.includes("@{")];
    return adopted(
      {
        ...component,
        body: withNotes(body, [
          runs && "Above, braces after a ! hold a shell command whose output belongs there. Run it first.",
          reads && "Above, braces after an @ name a file whose text belongs there. Read it first.",
        ]),
      },
      {
        target: "gemini",
        args: "{{args}}",
        lost: [...(runs ? ["shell output"] : []), ...(reads ? ["files' text"] : [])],
      },
    );
  }
  const entries = toolsIn(frontMatter.tools);
  const [names, lost] = claudeTools(entries ?? [], (entry) => {
    const [, server, tool] = /^mcp_([^_]+)_(.+)$/.exec(entry) ?? [];
    return server
      ? [`mcp__${server}__${tool}`]
      : new Map(Object.entries({ ...tools.table, ...OLDER_NAMES })).get(entry);
  });
  return adopted(component, { target: "gemini", frontMatter: { tools: entries && names }, translated: ["kind"], lost });
}

/** A context file with the files that it imports, since no other host would fetch them. */
function withImports(text: string, dir: string, folder: Folder, above: string[]): string {
  return text.replace(/(`+)[\s\S]*?\1|(?<!\S)@([./a-z]\S*)/gi, (whole, _, named?: string) => {
    const path = named && posix.join(dir, named);
    const source = path && !above.includes(path) && folder.kindOf(path) === "file" ? folder.source(path) : undefined;
    return path && source ? withImports(source.text, posix.dirname(path), folder, [...above, path]) : whole;
  });
}
