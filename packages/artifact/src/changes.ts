import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ToolDescription } from "@tenon/contract/description";
import { textIn } from "@tenon/contract/loose";
import { COMPONENT_KINDS, type Component, componentsOf, type Package } from "@tenon/contract/package";
import type { Change, Difference } from "@tenon/contract/review";
import { declaredVariables } from "@tenon/contract/variables";
import { sha256 } from "./archive/digest.ts";
import { without } from "./compare/forms.ts";
import {
  componentDifferences,
  hookDifferences,
  judged,
  memberDifferences,
  mustBeSet,
  noteIf,
  packageDifferences,
  promptDifferences,
  resourceDifferences,
  settingDifferences,
  textDifferences,
  toolDifferences,
} from "./compare/parts.ts";
import { listTree } from "./tree.ts";

/** What differs between two versions, with what matters most for consent first. It runs nothing of either. */
export function changesBetween(before: Package, after: Package): Change[] {
  const [program] = after.servers.length > undeclaredServers(after).length ? after.servers : [];
  const whole = [
    ...packageDifferences(before, after),
    ...noteIf(
      program && undeclaredServers(before).includes(program.name) && !undeclaredServers(after).includes(program.name),
      `The server ${program?.name} did not declare its tools before, so one that it has lost or changed does not show.`,
    ),
  ];
  return [
    ...(whole.length > 0 ? [explained({ kind: "package", name: after.name, change: "changed" }, whole)] : []),
    ...PARTS.flatMap((part) => changesIn(part, before, after)),
  ];
}

/** The characters that the model has before it uses anything: what is listed to it, the instructions and the rules. */
export function modelTextOf(pkg: Package): number {
  return sum(PARTS.flatMap(({ items, modelText }) => (modelText ? items(pkg).map(([, item]) => modelText(item)) : [])));
}

/** The servers whose tools, prompts and resources are known only once they run. A manifest speaks only of its own program's. */
export function undeclaredServers({ servers, declared }: Package): string[] {
  const [first] = servers;
  const hasProgram = declared && first?.transport === "stdio" && (first.protocol !== "mcp" || "program" in declared);
  return servers.slice(hasProgram ? 1 : 0).map(({ name }) => name);
}

/** One kind of thing in a package. */
interface Part<Item> {
  kind: Change["kind"];
  /** Two may share a name, as hooks do. */
  items(pkg: Package): [name: string, item: Item][];
  added?(item: Item): Difference[];
  changed?(old: Item, now: Item): Difference[];
  /** Whether users are broken when it goes. */
  isReliedOn?(item: Item): boolean;
  /** A server offers it, so one that declares nothing may have it too. */
  isServed?: boolean;
  modelText?(item: Item): number;
}

const part = <Item>(definition: Part<Item>): Part<unknown> => definition;
const byName = <Item extends { name: string }>(items: readonly Item[] = []): [string, Item][] =>
  items.map((item) => [item.name, item]);
const bare = (names: readonly string[]): [string, true][] => names.map((name) => [name, true]);
const always = (): boolean => true;

const PARTS: Part<unknown>[] = [
  part({ kind: "permission", items: (pkg) => bare(pkg.compozy?.permissions ?? []) }),
  part({ kind: "server", items: (pkg) => byName(pkg.servers), changed: memberDifferences, isReliedOn: always }),
  part({ kind: "hook", items: (pkg) => byName(pkg.hooks), changed: hookDifferences, isReliedOn: always }),
  part({
    kind: "tool",
    items: (pkg) => byName(pkg.declared?.tools),
    added: ({ destructive }) => noteIf(destructive, "It is destructive."),
    changed: toolDifferences,
    isReliedOn: always,
    isServed: true,
    modelText: toolText,
  }),
  part({
    kind: "prompt",
    items: (pkg) => byName(pkg.declared?.prompts),
    changed: promptDifferences,
    isReliedOn: always,
    isServed: true,
  }),
  part({
    kind: "mcp_resource",
    items: ({ declared }) =>
      [...(declared?.resources ?? []), ...(declared?.resourceTemplates ?? [])].map((resource) => [
        textIn("uri" in resource ? resource.uri : resource.uriTemplate) ?? resource.name,
        resource,
      ]),
    changed: resourceDifferences,
    // A view's address is read from its tool each time.
    isReliedOn: (resource) => !("uri" in resource && String(resource.uri).startsWith("ui://")),
    isServed: true,
  }),
  part({
    kind: "instructions",
    items: ({ declared }) => (declared?.instructions ? [["for the model", String(declared.instructions)]] : []),
    changed: textDifferences,
    modelText: (text) => text.length,
  }),
  part({
    kind: "setting",
    items: (pkg) => Object.entries(pkg.settings),
    added: (setting) => (mustBeSet(setting) ? judged(true, "It must be set.") : []),
    changed: settingDifferences,
  }),
  part({ kind: "variable", items: (pkg) => bare(without(declaredVariables(pkg), Object.keys(pkg.settings))) }),
  ...COMPONENT_KINDS.map((kind) =>
    part({
      kind,
      items: (pkg) => byName(componentsOf(pkg, kind)),
      changed: componentDifferences,
      // Nobody asks for a rule by its name.
      isReliedOn: () => kind !== "rule",
      modelText: componentText,
    }),
  ),
  part({
    kind: "resource",
    items: ({ compozy }) => byName(compozy ? [...compozy.resources, ...compozy.bundles] : []),
    changed: memberDifferences,
    isReliedOn: always,
  }),
  part({
    kind: "unread",
    items: ({ unread }) => bare(unread.map(({ path, key }) => (key ? `${key} in ${path}` : path))),
  }),
  part({
    kind: "file",
    items: ({ root }) => listTree(root).map(({ path, mode }) => [path, [mode, sha256(readFileSync(join(root, path)))]]),
  }),
];

function changesIn(part: Part<unknown>, before: Package, after: Package): Change[] {
  const [old, now] = [grouped(part.items(before)), grouped(part.items(after))];
  const textOf = (items: unknown[]): number => sum(items.map((item) => part.modelText?.(item) ?? 0));
  const heirs = part.isServed ? without(undeclaredServers(after), undeclaredServers(before)) : [];
  return [...new Set([...now.keys(), ...old.keys()])].flatMap((name) => {
    const [was, is] = [old.get(name) ?? [], now.get(name) ?? []];
    const [gone, come] = [without(was, is), without(is, was)];
    if (was.length === is.length && gone.length + come.length === 0) return [];
    const change = was.length === 0 ? "added" : is.length === 0 ? "removed" : "changed";
    const row: Change = { kind: part.kind, name, change, model_text_delta: textOf(is) - textOf(was) || undefined };
    const isLoss = is.length < was.length && gone.some((item) => part.isReliedOn?.(item));
    if (change === "added") return explained(row, part.added?.(is[0]) ?? []);
    if (change === "removed") {
      const doubt = `The server ${heirs.join(" or ")} may still offer it, which is known only once that runs.`;
      return { ...explained(row, heirs.length > 0 ? judged(isLoss, doubt) : []), breaking: isLoss || undefined };
    }
    return explained(row, [
      ...(was.length === is.length
        ? []
        : judged(isLoss, `There were ${was.length} of this name, and now ${is.length}.`)),
      ...gone.slice(0, come.length).flatMap((item, index) => part.changed?.(item, come[index]) ?? []),
    ]);
  });
}

function explained(change: Change, differences: Difference[]): Change {
  if (differences.length === 0) return change;
  const breaks = differences.filter(({ breaking }) => breaking);
  return {
    ...change,
    breaking: breaks.length > 0 || undefined,
    detail: (breaks.length > 0 ? breaks : differences).map(({ detail }) => detail).join(" "),
    differences: [...breaks, ...differences.filter(({ breaking }) => !breaking)],
  };
}

function grouped(items: [string, unknown][]): Map<string, unknown[]> {
  const groups = new Map<string, unknown[]>();
  for (const [name, item] of items) groups.set(name, [...(groups.get(name) ?? []), item]);
  return groups;
}

function toolText({ name, description, inputSchema }: ToolDescription): number {
  return `${name}${description ?? ""}${JSON.stringify(inputSchema)}`.length;
}

/** Any other's body is read only when it is used. */
function componentText({ kind, name, description = "", body }: Component): number {
  return kind === "rule" ? body.length : name.length + description.length;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
