import type { Component } from "@tenon/contract/package";
import { adopted, adoptedRule, markdownCommand, mdcRule } from "../../components/forms.ts";
import { bodyFor, descriptionOf, keysBesides, markdownFile, slugOf } from "../../components/prose.ts";
import { toolsIn } from "../../components/tools.ts";
import { NATIVE_ROOT, type Rendering } from "../../package/format.ts";

const WRITING = ["Write", "Edit", "NotebookEdit", "Bash"];

export function renderForCursor(component: Component): Rendering {
  const { kind, frontMatter } = component;
  const path = `${NATIVE_ROOT}/cursor/${kind}s/${slugOf(component.name)}.md`;
  if (kind === "rule") return mdcRule(component, `${path}c`);
  if (kind === "command") return markdownCommand(component, path, {});
  // Cursor has no list of tools. The nearest thing is a subagent that may change nothing.
  const [allowed, denied = []] = [toolsIn(frontMatter.tools), toolsIn(frontMatter.disallowedTools)];
  const mayWrite = (tool: string) => !denied.includes(tool) && (!allowed || allowed.includes(tool));
  const readonly = WRITING.some(mayWrite) ? undefined : true;
  const { body, without } = bodyFor(component, {});
  const isLimited = allowed !== undefined || denied.length > 0;
  return {
    files: {
      [path]: markdownFile({ name: slugOf(component.name), description: descriptionOf(component), readonly }, body),
    },
    without: [...without, ...keysBesides(component, ["tools", "disallowedTools"])],
    wider: isLimited ? [readonly ? "every tool that only reads" : "every tool"] : [],
  };
}

export function adoptFromCursor(component: Component): Component {
  const { kind, frontMatter } = component;
  if (kind === "rule") return adoptedRule(component, "cursor");
  if (kind === "command") return adopted(component, { target: "cursor" });
  const own = { disallowedTools: frontMatter.readonly === true ? WRITING : undefined };
  return adopted(component, { target: "cursor", frontMatter: own, translated: ["readonly"] });
}
