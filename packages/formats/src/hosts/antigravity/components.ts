import { type Component, componentsOf } from "@tenon/contract/package";
import { amongContext, commandAsSkill } from "../../components/forms.ts";
import { bodyFor, descriptionOf, keysBesides, markdownFile, ruleText, slugOf } from "../../components/prose.ts";
import { toolsIn } from "../../components/tools.ts";
import { encodeJson } from "../../documents/json.ts";
import type { Rendering, WriteInput } from "../../package/format.ts";

const FOLDER = "antigravity";

export function renderForAntigravity(component: Component, input: WriteInput): Rendering {
  if (component.kind === "rule") return amongContext(component);
  if (component.kind === "command") return commandAsSkill(component, input, "", `${FOLDER}/skills`);
  const { body, without } = bodyFor(component, {});
  const name = slugOf(component.name);
  const limits = ["tools", "disallowedTools"];
  return {
    files: {
      [`${FOLDER}/agents/${name}.md`]: markdownFile(
        { name, description: descriptionOf(component), subagent: true },
        body,
      ),
    },
    without: [...without, ...keysBesides(component, limits)],
    // Its documents do not name its tools.
    wider: limits.some((key) => toolsIn(component.frontMatter[key])) ? ["every tool"] : [],
  };
}

/** The rules, and the lists that lead it to the folders that are its own. */
export function antigravityFiles(input: WriteInput): Record<string, string> {
  const rules = componentsOf(input, "rule").map((rule) => ruleText(rule));
  const list = (kind: "command" | "agent", name: string) =>
    componentsOf(input, kind).length > 0 && {
      [`${name}.json`]: encodeJson({ entries: [{ path: `${FOLDER}/${name}` }] }),
    };
  return {
    ...list("command", "skills"),
    ...list("agent", "agents"),
    ...(rules.length > 0 && { "rules/AGENTS.md": rules.join("\n") }),
  };
}
