import type { ResourceContents } from "@tenon/contract/content";
import type { ResourceDescription } from "@tenon/contract/description";
import { type Definition, isTemplate, type ResourceDefinition } from "../definition.ts";
import { checkedBlock, isContent } from "../values/content.ts";
import { toJson } from "../values/json-form.ts";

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

/** `{name}` or `{+name}` in a path, and `{?a,b}` for a query. */
const EXPRESSION = /\{([+?]?)([^{}]+)\}/;

/**
 * The variables of `uri`, if it fits the template. A `{name}` stays within one path segment, and `{+name}` may span
 * several. Each takes the text up to the literal that follows it, so no address can make the match backtrack.
 */
export function matchUriTemplate(template: string, uri: string): Record<string, string> | undefined {
  const [pathTemplate = "", queryNames] = template.split(/\{\?([^{}]+)\}$/);
  const mark = queryNames === undefined ? -1 : uri.indexOf("?");
  const variables = matchPath(pathTemplate.split(EXPRESSION), mark < 0 ? uri : uri.slice(0, mark));
  if (!variables || mark < 0) return variables;
  const query = new URLSearchParams(uri.slice(mark));
  for (const name of queryNames?.split(",") ?? []) if (query.has(name)) variables[name] = query.get(name) ?? "";
  return variables;
}

/** `parts` is a literal, and then for each variable its operator, its name and the literal after it. */
function matchPath([prefix = "", ...parts]: string[], path: string): Record<string, string> | undefined {
  if (!path.startsWith(prefix)) return undefined;
  const variables: Record<string, string> = {};
  let rest = path.slice(prefix.length);
  for (let at = 0; at < parts.length; at += 3) {
    const [operator, name = "", literal = ""] = parts.slice(at);
    const end = at + 3 === parts.length ? rest.length - literal.length : rest.indexOf(literal, 1);
    const text = rest.slice(0, end);
    if (end < 1 || !rest.startsWith(literal, end) || (operator === "" && /[/?#]/.test(text))) return undefined;
    try {
      variables[name] = decodeURIComponent(text);
    } catch {
      return undefined;
    }
    // An escaped slash would let a variable that promises one segment climb out of a folder.
    if (operator === "" && /(^|[/\\])\.\.([/\\]|$)/.test(variables[name])) return undefined;
    rest = rest.slice(end + literal.length);
  }
  return rest === "" ? variables : undefined;
}
