import type { Component } from "@tenon/contract/package";
import { amongContext, markdownCommand } from "../../components/forms.ts";
import { descriptionOf, markdownFile, ruleText, scopeOf, slugOf } from "../../components/prose.ts";
import { NATIVE_ROOT, type Rendering, type WriteInput } from "../../package/format.ts";
import { copilotAgent } from "../copilot/components.ts";

/** VS Code expands nothing in these files. */
export function renderForVscode(component: Component, { manifest }: WriteInput): Rendering {
  const path = (ending: string) => `${NATIVE_ROOT}/vscode/${component.kind}s/${slugOf(component.name)}${ending}`;
  if (component.kind === "command") return markdownCommand(component, path(".md"), {}, ["argument-hint"]);
  if (component.kind === "agent")
    return { ...copilotAgent(component, path(".agent.md"), manifest, {}), formOf: "agent-plugins" };
  const always = { ...component, frontMatter: { ...component.frontMatter, paths: undefined } };
  const frontMatter = { description: descriptionOf(component), applyTo: scopeOf(component).join(",") || "**" };
  return {
    ...amongContext(always),
    files: { [path(".instructions.md")]: markdownFile(frontMatter, ruleText(always)) },
  };
}
