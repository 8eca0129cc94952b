// All that an extension offers besides its tools, each with a form and a way to try it.

import type { ContentBlock, ResourceContents, ToolResult } from "@tenon/contract/content";
import { messageOf } from "@tenon/contract/error";
import type { GenerationManifest } from "@tenon/contract/generation";
import { HOOK_FACTS } from "@tenon/contract/hooks";
import { type Fields, isFields, type JsonSchema } from "@tenon/contract/json";
import { listIn, textIn } from "@tenon/contract/loose";
import { type Component, componentsOf, eventsOf, type Package } from "@tenon/contract/package";
import type { HostAnswer, ListedPart } from "@tenon/contract/status";
import { hintOf } from "@tenon/formats/components/prose";
import { commandText, servedOf } from "@tenon/formats/components/served";
import { agentHosts, hostsOf } from "@tenon/formats/hosts/index";
import type { PromptResult } from "@tenon/runtime/mcp/service";
import { abortSignalOf } from "@tenon/runtime/rpc/cancellable";
import type { CallingClient } from "../catalog/dispatch.ts";
import { holdingsOf, listedBy, type Provider, providersIn, request } from "../catalog/providers.ts";
import type { Instance } from "../core/instance.ts";
import type { Host } from "../host.ts";
import { secretsMask } from "./calls.ts";
import { hostAnswerOf } from "./hook-answers.ts";

type Outcome = ToolResult & { answers?: HostAnswer[] };

interface Part extends ListedPart {
  attempt(input: Fields, caller: CallingClient): Outcome | Promise<Outcome>;
}

export async function triablePartsOf(instance: Instance, host: Host): Promise<Part[]> {
  const pkg = instance.livePkg;
  if (!pkg) return [];
  const served = await Promise.all(providersIn([instance], undefined).map(servedBy));
  return [...served.flat(), ...prose(pkg), ...hooksOf(pkg, instance, host)];
}

/** What a part throws is its outcome, as a tool's error is. */
export async function outcomeOf(part: Part, input: Fields, caller: CallingClient): Promise<Outcome> {
  try {
    return await part.attempt(input, caller);
  } catch (error) {
    return { ...textResult(messageOf(error)), isError: true };
  }
}

async function servedBy(provider: Provider): Promise<Part[]> {
  const [{ resources, resourceTemplates }, prompts] = await Promise.all([
    holdingsOf(provider, true),
    listedBy(provider, "prompts"),
  ]);
  const listed = (kind: Part["kind"], own: unknown, { description }: Fields): ListedPart => ({
    id: `${kind} ${provider.supervisor.server.name} ${own}`,
    kind,
    name: String(own),
    description: textIn(description),
  });
  async function read(uri: unknown, caller: CallingClient): Promise<ToolResult> {
    const { contents } = await request(provider, "resources/read", { uri }, caller);
    return { content: (listIn(contents) as ResourceContents[]).map(blockOf) };
  }
  async function get(name: unknown, input: Fields, caller: CallingClient): Promise<ToolResult> {
    const { messages } = await request(provider, "prompts/get", { name, arguments: input }, caller);
    const blocks = (listIn(messages) as PromptResult["messages"]).map(({ role, content }): ContentBlock[] =>
      content.type === "text" ? [{ type: "text", text: `${role}: ${content.text}` }] : [content],
    );
    return { content: blocks.flat() };
  }
  return [
    ...resources.map(
      (it): Part => ({
        ...listed("resource", it.uri, it),
        form: formOf([]),
        attempt: (_, caller) => read(it.uri, caller),
      }),
    ),
    ...resourceTemplates.map(
      (it): Part => ({
        ...listed("resource", it.uriTemplate, it),
        form: formOf([
          { name: "uri", description: "Fill in what stands in braces.", required: true, default: it.uriTemplate },
        ]),
        attempt: ({ uri }, caller) => read(uri, caller),
      }),
    ),
    ...prompts.map(
      (it): Part => ({
        ...listed("prompt", it.name, it),
        form: formOf(listIn(it.arguments).filter(isFields)),
        attempt: (input, caller) => get(it.name, input, caller),
      }),
    ),
  ];
}

function prose(pkg: Package): Part[] {
  const listed = ({ kind, name, description }: Component): ListedPart => ({
    id: `${kind} ${name}`,
    kind,
    name,
    description,
  });
  const asWritten = (kind: Component["kind"]): Part[] =>
    componentsOf(pkg, kind).map((it) => ({ ...listed(it), attempt: () => textResult(it.text) }));
  const commands = servedOf(pkg, "command").map(
    (it): Part => ({
      ...listed(it),
      form: formOf([{ name: "arguments", description: hintOf(it) }]),
      attempt: (input) => textResult(commandText(it, pkg.root, String(input.arguments ?? ""))),
    }),
  );
  return [...asWritten("skill"), ...commands, ...asWritten("agent"), ...asWritten("rule")];
}

const EXAMPLE_CALL = { tool: "Bash", input: { command: "ls" } };

/** A hook on a portable event is tried by firing that event, as `tenon hook fire` does. */
function hooksOf(pkg: Package, { log }: Instance, host: Host): Part[] {
  const agents = pkg.format === "tenon" ? hostsOf(pkg.declared as GenerationManifest) : agentHosts;
  return pkg.hooks.map((hook): Part => {
    const listed = { id: `hook ${hook.name}`, kind: "hook", name: hook.name } as const;
    if (hook.kind !== "host" || !hook.on) {
      const text = `It runs on ${eventsOf(hook).join(", ")}, which cannot be fired from the page.`;
      return { ...listed, attempt: () => textResult(text) };
    }
    const { on } = hook;
    const facts = Object.entries({ ...HOOK_FACTS[on], ...("tool" in HOOK_FACTS[on] && EXAMPLE_CALL) });
    const fields = facts.map(([name, value = ""]) => [name, { type: typeof value, default: value }]);
    return {
      ...listed,
      description: `Fires ${on} in tenon's own host, for every hook of this workspace that listens to it. No tool is called.`,
      form: { type: "object", properties: Object.fromEntries(fields) },
      async attempt(event, caller) {
        // Masked before a host's limit can cut a secret in two.
        const mask = secretsMask(host, log, { lookalikes: false });
        const said = mask(
          await host.turns.fire(on, event, { ...caller, signal: abortSignalOf(caller.signal), canAsk: true }),
        );
        // tenon's own host has nobody to ask.
        const { ask, ...params } = said.params;
        const own = ask && said.action === "continue" ? { action: "deny_tool", reason: ask } : {};
        const answers = agents.map((agent) => hostAnswerOf(agent, { hook, on, event: mask(event), said }));
        return { content: [], structuredContent: { ...said, ...own, params }, answers };
      },
    };
  });
}

/** Text fields, from arguments in the shape of a prompt's. */
function formOf(fields: Fields[]): JsonSchema {
  return {
    type: "object",
    properties: Object.fromEntries(
      fields.map((it) => [it.name, { type: "string", description: it.description, default: it.default }]),
    ),
    required: fields.filter(({ required }) => required).map(({ name }) => name),
  };
}

function blockOf(resource: ResourceContents): ContentBlock {
  if ("text" in resource) return { type: "text", text: resource.text };
  const { blob: data, mimeType = "" } = resource;
  return mimeType.startsWith("image/") ? { type: "image", data, mimeType } : { type: "resource", resource };
}

function textResult(text: string): ToolResult {
  return { content: [{ type: "text", text }] };
}
