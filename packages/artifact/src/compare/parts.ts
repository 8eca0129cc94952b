// What differs between two versions of one part of a package, and whether that breaks its users.
// A manifest may be anyone's and its reader checks only what a host acts on, so lists are read loosely here.
import { isDeepStrictEqual } from "node:util";
import type { PromptDescription, Setting, ToolDescription } from "@tenon/contract/description";
import type { GenerationManifest } from "@tenon/contract/generation";
import { type Fields, isFields } from "@tenon/contract/json";
import { fieldsIn, listIn, textsIn } from "@tenon/contract/loose";
import type { Component, HostHook, Package, PackageHook } from "@tenon/contract/package";
import type { Difference } from "@tenon/contract/review";
import { expectedValue, typedValue } from "@tenon/contract/setting-types";
import { without } from "./forms.ts";
import { shown } from "./limits.ts";
import { schemaDifferences } from "./schemas.ts";

/** A value longer than this is not quoted. */
const QUOTED_LENGTH = 60;

export function packageDifferences(old: Package, now: Package): Difference[] {
  const [was, is] = [old, now].map(({ declared }) => (declared as GenerationManifest | undefined)?.program?.platform);
  const [had = [], has = []] = [old, now].map(({ declared }) => textsIn((declared as GenerationManifest)?.targets));
  const wordsOf = (need: string): string => need.replace(/[\d.]+/g, "");
  const asksMore = (need: string): boolean =>
    !old.needs?.some((met) => wordsOf(met) === wordsOf(need) && met.localeCompare(need, "en", { numeric: true }) >= 0);
  const dropped = has.length > 0 ? without(had, has) : [];
  return [
    ...breaksIf(old.name !== now.name, `It was named ${old.name}, so it is another extension to every host.`),
    ...noteIf(old.format !== now.format, `It was read in the ${old.format} format, and now in ${now.format}.`),
    ...breaksIf(dropped.length > 0, `It is no longer built for ${dropped.join(", ")}.`),
    ...breaksIf(is && !isDeepStrictEqual(was, is), `It now runs only on ${Object.values(is ?? {}).join("-")}.`),
    ...without(now.needs ?? [], old.needs ?? []).flatMap((need) => judged(asksMore(need), `It now needs ${need}.`)),
    ...without(old.compozy?.provides ?? [], [...(now.compozy?.provides ?? []), "tool.provider"]).flatMap((provide) =>
      judged(true, `It no longer provides ${provide}.`),
    ),
  ];
}

export function toolDifferences(old: ToolDescription, now: ToolDescription): Difference[] {
  const scopes = without(textsIn(now.scopes), textsIn(old.scopes));
  const flagsOf = ({ command }: ToolDescription): string[] => Object.keys(command?.flags ?? {});
  const isSameCommand = old.command?.verb === now.command?.verb;
  const breaks: Record<string, string | false | undefined> = {
    id: old.id !== now.id && "It has another id.",
    destructive: !old.destructive && now.destructive && "It is now destructive.",
    readOnly: old.readOnly && !now.readOnly && "It is no longer read-only.",
    requiresInteraction: !old.requiresInteraction && now.requiresInteraction && "It now needs a person to be there.",
    task: old.task !== "required" && now.task === "required" && "It now refuses a client that cannot take a task.",
    scopes: scopes.length > 0 && `A caller's token must now grant ${scopes.join(", ")}.`,
    command: isSameCommand
      ? without(flagsOf(old), flagsOf(now))
          .map((flag) => `Its command no longer takes --${flag}.`)
          .join(" ")
      : old.command && `It is no longer the command ${old.command.verb}.`,
  };
  const told = Object.keys(breaks).filter((key) => breaks[key]);
  const [before, after] = [fieldsIn(old.outputSchema), fieldsIn(now.outputSchema)];
  return [
    ...told.flatMap((key) => judged(true, String(breaks[key]))),
    ...schemaDifferences("input", old.inputSchema, now.inputSchema),
    ...(before && after ? schemaDifferences("output", before, after) : []),
    ...breaksIf(before && !after, "It no longer declares its output."),
    ...noteIf(!before && after, "It now declares its output."),
    ...memberDifferences(old, now, [...told, "inputSchema", "outputSchema"]),
  ];
}

/** Its arguments are an input whose fields are all text. */
export function promptDifferences(old: PromptDescription, now: PromptDescription): Difference[] {
  const schemaOf = (prompt: PromptDescription): Fields => {
    const all = listIn(prompt.arguments).filter(isFields);
    return {
      type: "object",
      properties: Object.fromEntries(all.map(({ name, description }) => [name, { type: "string", description }])),
      required: all.filter(({ required }) => required).map(({ name }) => name),
    };
  };
  return [...schemaDifferences("input", schemaOf(old), schemaOf(now)), ...memberDifferences(old, now, ["arguments"])];
}

export function resourceDifferences(old: { mimeType?: string }, now: { mimeType?: string }): Difference[] {
  const isRetyped = old.mimeType !== undefined && old.mimeType !== now.mimeType;
  return [
    ...breaksIf(isRetyped, `Its type was ${old.mimeType}, and is now ${now.mimeType ?? "not stated"}.`),
    ...memberDifferences(old, now, isRetyped ? ["mimeType"] : []),
  ];
}

export function mustBeSet(setting: Setting): boolean {
  return Boolean(setting.required) && setting.default === undefined;
}

export function settingDifferences(old: Setting, now: Setting): Difference[] {
  const [was, is] = [expectedValue(old), expectedValue(now)];
  const isPath = now.type === "file" || now.type === "directory";
  const takesAll = !is || (!isPath && old.choices?.every((choice) => typedValue(now, choice) !== undefined));
  const isNeeded = !mustBeSet(old) && mustBeSet(now);
  return [
    ...breaksIf(isNeeded, "It must now be set."),
    ...(was === is ? [] : judged(!takesAll, `It must be ${is ?? "text"}, where it was ${was ?? "any text"}.`)),
    ...memberDifferences(old, now, ["type", "choices", ...(isNeeded ? ["required"] : [])]),
  ];
}

export function hookDifferences(old: PackageHook, now: PackageHook): Difference[] {
  const [was, is] = [flattened(old), flattened(now)];
  const seesLess = is.toolKinds && (!was.toolKinds || without(was.toolKinds, is.toolKinds).length > 0);
  const nowRefuses = !(was.failClosed || was.required) && (is.failClosed || is.required);
  const told = [...(seesLess ? ["toolKinds"] : []), ...(nowRefuses ? ["failClosed", "required"] : [])];
  // Then no member means the same on both sides, as when a later tenon has built the same source.
  const isTranslated = old.kind !== now.kind || was.dialect !== is.dialect;
  return [
    ...breaksIf(seesLess, `It now sees only these kinds of tool: ${is.toolKinds?.join(", ")}.`),
    ...breaksIf(nowRefuses, "Its failure now refuses the action."),
    ...(isTranslated ? judged(false, "It is written in another dialect.") : memberDifferences(was, is, told)),
  ];
}

/** With the members of its command among its own. */
function flattened(hook: PackageHook): Pick<Partial<HostHook>, "toolKinds" | "failClosed" | "dialect"> & Fields {
  const { run, ...rest } = { run: undefined, ...hook };
  return { ...rest, ...run };
}

export function componentDifferences(old: Component, now: Component): Difference[] {
  return [
    ...memberDifferences(old.frontMatter, now.frontMatter),
    ...textDifferences(old.body, now.body),
    ...noteIf(old.path !== now.path, `It moved to ${now.path}.`),
  ];
}

export function textDifferences(old: string, now: string): Difference[] {
  return noteIf(old !== now, `Its text changed, from ${old.length} to ${now.length} characters.`);
}

/** A sentence for each member that differs and has not been `told` of. None of them breaks. */
export function memberDifferences(old: object, now: object, told: string[] = []): Difference[] {
  const [before, after] = [new Map(Object.entries(old)), new Map(Object.entries(now))];
  return without([...new Set([...before.keys(), ...after.keys()])], told).flatMap((key) => {
    const [was, is] = [before.get(key), after.get(key)];
    // Variables and headers may hold a secret from the user's own configuration.
    const isQuoted = [was, is].every((value) => !isFields(value) && shown(value).length <= QUOTED_LENGTH);
    const how = isQuoted ? `, from ${shown(was)} to ${shown(is)}` : "";
    return noteIf(!isDeepStrictEqual(was, is), `Its ${key} changed${how}.`);
  });
}

export function judged(isBreaking: boolean, detail: string): Difference[] {
  return [{ detail, breaking: isBreaking || undefined }];
}

function breaksIf(condition: unknown, detail: string): Difference[] {
  return condition ? judged(true, detail) : [];
}

export function noteIf(condition: unknown, detail: string): Difference[] {
  return condition ? judged(false, detail) : [];
}
