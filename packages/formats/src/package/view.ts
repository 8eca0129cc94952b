// A build as one target sees it.
import { posix } from "node:path";
import type { Component } from "@tenon/contract/package";
import { descriptionOf } from "../components/prose.ts";
import { conformingText, ownPathOf, skillText, usualPathOf } from "../components/skill-copies.ts";
import { NATIVE_ROOT, type Rendering, type Target, type WriteInput } from "./format.ts";

/** Without what its overlay says in the host's own words, and with each skill where its root has it. */
export function viewOf(input: WriteInput, target: Target): WriteInput {
  const { manifest, overlays } = input;
  const { servers, hasHooks, settings = [] } = overlays?.[target.id] ?? {};
  const replaced = new Set(
    input.components.flatMap(({ kind, name, only }) => (only === target.id ? `${kind} ${name}` : [])),
  );
  const components = input.components.filter(({ kind, name, only }) =>
    only ? only === target.id : !replaced.has(`${kind} ${name}`),
  );
  return {
    ...input,
    components: components.map((component) =>
      component.kind === "skill" ? placedSkill(component, target.root) : component,
    ),
    manifest: {
      ...manifest,
      servers: manifest.servers.filter(({ isFromPlugin }) => !isFromPlugin || !servers),
      settings: Object.fromEntries(Object.entries(manifest.settings).filter(([name]) => !settings.includes(name))),
      scriptHooks: hasHooks ? undefined : manifest.scriptHooks,
    },
  };
}

export function placedSkill(skill: Component, root: Target["root"]): Component {
  if (root === NATIVE_ROOT) return { ...skill, path: ownPathOf(skill), text: skillText(skill, ownPathOf(skill)) };
  const path = usualPathOf(skill);
  return {
    ...skill,
    name: posix.basename(posix.dirname(path)),
    description: descriptionOf(skill),
    path,
    text: conformingText(skill, path),
  };
}

/** A component that was written for this target is given back as it was. */
export function renderingOf(component: Component, target: Target, view: WriteInput): Rendering | undefined {
  const rendering = component.kind === "skill" ? { files: {} } : target.render?.(component, view);
  const { original } = component;
  if (!rendering || !original) return rendering;
  const [path] = Object.keys(rendering.files);
  if (path && [target.id, rendering.formOf].includes(original.target))
    return { files: { ...rendering.files, [path]: original.text } };
  return { ...rendering, without: [...original.lost, ...(rendering.without ?? [])] };
}
