// The view of a call's tool: its page, what that may load, and which tools it may call.

import type { ResourceContents } from "@tenon/contract/content";
import { viewAddressOf } from "@tenon/contract/description";
import { TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn, listIn, textsIn } from "@tenon/contract/loose";
import type { ViewPage } from "@tenon/contract/status";
import type { CatalogEntry } from "../catalog/catalog.ts";
import type { CallingClient } from "../catalog/dispatch.ts";
import { holdingsOf, providersIn, request } from "../catalog/providers.ts";
import type { Scope } from "../core/source.ts";
import type { Host } from "../host.ts";
import { invalidRequest } from "../routes/request.ts";

export async function viewPageOf(
  { tool, instance, supervisor }: CatalogEntry,
  caller: CallingClient,
): Promise<ViewPage> {
  const uri = viewAddressOf(tool);
  const provider = providersIn([instance], caller.agent).find((it) => it.supervisor === supervisor);
  const { contents } = uri && provider ? await request(provider, "resources/read", { uri }, caller) : { contents: [] };
  const [page] = listIn(contents) as (ResourceContents & { _meta?: Fields })[];
  if (!provider || !page) {
    throw new TenonError("part_not_found", `${tool.id} offers no view now.`, { fix: "Check the tool's `view`." });
  }
  // The standard lets a server declare the options in its list, or with the page.
  const listed = (await holdingsOf(provider, true)).resources.find((it) => it.uri === uri);
  const ui = fieldsIn(page._meta?.ui) ?? fieldsIn(fieldsIn(listed?._meta)?.ui);
  const html = "text" in page ? page.text : Buffer.from(page.blob, "base64").toString();
  return { html, policy: policyOf(fieldsIn(ui?.csp) ?? {}) };
}

/** The id of the tool that a view means by `name`. It is one of its own extension's, and not for the model alone. */
export function toolForView(host: Host, { instance, supervisor }: CatalogEntry, name: string, scope: Scope): string {
  const named = host.tools.of(instance, scope).filter((tool) => tool.name === name || tool.id === name);
  const tool = named.find(({ id }) => host.tools.find(id, scope)?.supervisor === supervisor) ?? named[0];
  if (!tool) {
    throw new TenonError("tool_not_found", `${instance.name} has no tool ${name}.`, {
      fix: "A view may call only the tools of its own extension.",
    });
  }
  const { visibility } = fieldsIn(tool._meta?.ui) ?? {};
  if (Array.isArray(visibility) && !visibility.includes("app")) {
    throw new TenonError("tool_denied", `${name} is not for views.`, { fix: 'Add "app" to its _meta.ui.visibility.' });
  }
  return tool.id;
}

/** The standard's policy, with the origins that the view declares. */
function policyOf(csp: Fields): string {
  function declared(list: string): string {
    const origins = textsIn(csp[list]);
    // Anything else could end the directive and begin another.
    const odd = origins.find((origin) => !/^[\w.:/*%@~+[\]-]+$/.test(origin));
    if (odd === undefined) return origins.join(" ");
    throw invalidRequest(
      `The view's csp.${list} has ${JSON.stringify(odd)}, which is no origin.`,
      "Write each like https://example.com.",
    );
  }
  const resources = declared("resourceDomains");
  return [
    "default-src 'none'",
    ...["script", "style"].map((kind) => `${kind}-src 'unsafe-inline' ${resources}`),
    ...["img", "font", "media"].map((kind) => `${kind}-src data: ${resources}`),
    `connect-src ${declared("connectDomains") || "'none'"}`,
    `frame-src ${declared("frameDomains") || "'none'"}`,
    `base-uri ${declared("baseUriDomains") || "'none'"}`,
    "form-action 'none'",
  ].join("; ");
}
