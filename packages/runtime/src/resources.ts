import type { ResourceContents } from "@tenon/contract/content";
import type { ResourceDescription } from "@tenon/contract/description";
import { checkedBlock, isContent } from "./content.ts";
import { type Definition, isTemplate, type ResourceDefinition } from "./definition.ts";
import { toJson } from "./json-form.ts";
import { matchUriTemplate } from "./uri-template.ts";

/** A fixed address wins over a template, and an earlier template over a later one. */
export async function readResource(
  definition: Definition,
  uri: string,
  ctx: unknown,
): Promise<ResourceContents[] | undefined> {
  const resources = Object.values(definition.resources ?? {});
  for (const resource of [...resources.filter((it) => it.uri === uri), ...resources.filter(isTemplate)]) {
    const variables = matchUriTemplate(resource.uri, uri);
    if (!variables) continue;
    const value = await resource.read(variables, ctx);
    if (value !== undefined) return contentsOf(value, uri, resource);
  }
  return undefined;
}

/** The resources that the templates list as existing now. */
export async function listInstances(definition: Definition, ctx: unknown): Promise<ResourceDescription[]> {
  const lists = Object.values(definition.resources ?? {}).map(async (resource) => {
    const instances = (await resource.list?.(ctx)) ?? [];
    return instances.map((instance) => ({
      mimeType: resource.mimeType,
      ...instance,
      name: instance.name ?? instance.uri,
    }));
  });
  return (await Promise.all(lists)).flat();
}

function contentsOf(value: unknown, uri: string, { mimeType }: ResourceDefinition): ResourceContents[] {
  if (typeof value === "string") return [{ uri, mimeType: mimeType ?? "text/plain", text: value }];
  if (value instanceof Uint8Array) {
    return [{ uri, mimeType: mimeType ?? "application/octet-stream", blob: Buffer.from(value).toString("base64") }];
  }
  if (!isContent(value))
    return [{ uri, mimeType: mimeType ?? "application/json", text: JSON.stringify(toJson(value, "result")) }];
  return value.blocks.map((given, index) => {
    const block = checkedBlock(given, `Block ${index + 1} of the resource`);
    if (block.type === "resource") return block.resource;
    if (block.type === "resource_link") return { uri, mimeType: "text/uri-list", text: block.uri };
    return block.type === "text"
      ? { uri, mimeType, text: block.text }
      : { uri, mimeType: block.mimeType, blob: block.data };
  });
}
