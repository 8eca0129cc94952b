import type { ContentBlock, ResourceContents, ToolResult } from "@tenon/contract/content";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn, textsIn } from "@tenon/contract/loose";
import type { HostedSkill, HostedTool } from "@tenon/contract/status";
import { instructionsOf } from "@tenon/formats/components/served";
import { RESOURCE_NOT_FOUND } from "@tenon/runtime/mcp/revisions";
import type { Catalogue, PromptResult } from "@tenon/runtime/mcp/service";
import { invalidParams, isRpcError } from "@tenon/runtime/rpc/error";
import type { Core } from "../core/core.ts";
import type { Scope } from "../core/source.ts";
import { claimOf, overlaps, qualified, skillAddress, unqualified } from "./addresses.ts";
import { type CommandPrompt, commandsOf } from "./commands.ts";
import type { CallingClient } from "./dispatch.ts";
import { holdingsOf, listedBy, type Provider, providersIn, request } from "./providers.ts";
import type { Tools } from "./tools.ts";

const SKILL_TYPE = "text/markdown";
const LINKS_REMEMBERED = 10_000;

/** An address as its own server knows it. */
export interface Located {
  provider: Provider;
  uri: string;
}

/** The prompts and resources of every active extension, skills and commands among them, as one client sees them. */
export class ClientView {
  readonly #core: Core;
  readonly #tools: Tools;
  readonly #scope: () => Scope;
  /** The id of the provider of each address that this client has used, or was given in a result. */
  readonly #links = new Map<string, string>();

  constructor(core: Core, tools: Tools, scope: () => Scope) {
    this.#core = core;
    this.#tools = tools;
    this.#scope = scope;
  }

  async list(catalogue: Exclude<Catalogue, "tools">): Promise<Fields[]> {
    const providers = await this.#started();
    const skills = this.skills();
    if (catalogue === "prompts") {
      const named = async (provider: Provider): Promise<Fields[]> =>
        (await listedBy(provider, "prompts")).map((prompt) => {
          const name = `${provider.prefix}:${prompt.name}`;
          return { ...prompt, name: skills.some((skill) => skill.name === name) ? `${name}:prompt` : name };
        });
      return [
        ...skills.map(({ name, description }) => ({ name, description })),
        ...this.commands().map(({ listed }) => listed),
        ...(await Promise.all(providers.map(named))).flat(),
      ];
    }
    const isTemplate = catalogue === "resourceTemplates";
    const key = isTemplate ? "uriTemplate" : "uri";
    const held = await Promise.all(providers.map((provider) => holdingsOf(provider, true)));
    const served = providers.flatMap((provider, index) =>
      (held[index]?.[catalogue] ?? []).map(async (item) => ({
        ...item,
        [key]: await this.#shown(provider, String(item[key]), isTemplate),
      })),
    );
    const own = skills.map((skill) => ({
      uri: skillAddress(skill),
      name: skill.name,
      description: skill.description,
      mimeType: SKILL_TYPE,
    }));
    return [...(isTemplate ? [] : own), ...(await Promise.all(served))];
  }

  async prompt(name: string, args: Fields, caller: CallingClient): Promise<PromptResult> {
    const command = this.commands().find(({ listed }) => listed.name === name);
    const text = this.skills().find((skill) => skill.name === name)?.text ?? command?.text(args);
    if (text !== undefined) return { messages: [{ role: "user", content: { type: "text", text } }] };
    const found = await this.#promptNamed(name);
    if (!found) throw invalidParams(`Unknown prompt: ${name}.`);
    const result = (await request(
      found.provider,
      "prompts/get",
      { name: found.name, arguments: args },
      caller,
    )) as unknown as PromptResult;
    const messages = result.messages.map(async (it) => ({
      ...it,
      content: await this.#linked(found.provider, it.content),
    }));
    return { ...result, messages: await Promise.all(messages) };
  }

  /** Undefined when there is no such resource. */
  async read(address: string, caller: CallingClient): Promise<ResourceContents[] | undefined> {
    const text = this.skills().find((skill) => skillAddress(skill) === address)?.text;
    if (text !== undefined) return [{ uri: address, mimeType: SKILL_TYPE, text }];
    const read = async ({ provider, uri }: Located): Promise<ResourceContents[]> => {
      const contents = (await request(provider, "resources/read", { uri }, caller)).contents as ResourceContents[];
      return uri === address ? contents : contents.map((part) => ({ ...part, uri: qualified(part.uri, provider.id) }));
    };
    const located = await this.locate(address);
    if (located) {
      return read(located).catch((error: unknown) =>
        isRpcError(error) && error.code === RESOURCE_NOT_FOUND ? undefined : Promise.reject(error),
      );
    }
    // A server may answer for an address that it only mentioned in text. A remote one is not told of another's.
    for (const provider of this.providers().filter(({ supervisor }) => supervisor.server.transport === "stdio")) {
      const contents = await read({ provider, uri: address }).catch(() => undefined);
      if (contents) return contents;
    }
    return undefined;
  }

  async complete(params: Fields, caller: CallingClient): Promise<string[]> {
    const ref = { ...fieldsIn(params.ref) };
    const found =
      ref.type === "ref/prompt" ? await this.#promptNamed(String(ref.name)) : await this.locate(String(ref.uri), true);
    if (!found?.provider.supervisor.connection?.server.capabilities.completions) return [];
    const { provider, ...own } = found;
    const asked = { ref: { ...ref, ...own }, argument: params.argument, context: params.context };
    return textsIn(fieldsIn((await request(provider, "completion/complete", asked, caller)).completion)?.values);
  }

  /** The tools, with the address of each one's view as this client can read it. */
  tools(): Promise<HostedTool[]> {
    return Promise.all(
      this.#tools.list(this.#scope()).map((tool) => (tool._meta ? this.#withViews(tool.id, tool) : tool)),
    );
  }

  /** Calls a tool. Every address in its result can then be read. */
  async call(id: string, input: Fields, caller: CallingClient): Promise<ToolResult> {
    const result = await this.#tools.call(id, input, caller);
    const provider =
      (result._meta || result.content.some(({ type }) => type.startsWith("resource"))) && this.#providerOf(id);
    if (!provider) return result;
    return this.#withViews(id, {
      ...result,
      content: await Promise.all(result.content.map((it) => this.#linked(provider, it))),
    });
  }

  skills(): HostedSkill[] {
    return this.#tools.skills(this.#scope());
  }

  commands(): CommandPrompt[] {
    return this.#serves("command") ? this.#tools.allowed(this.#scope()).flatMap(commandsOf) : [];
  }

  /** What the model should always have. */
  instructions(): string | undefined {
    const sections = this.#tools.allowed(this.#scope()).flatMap(({ name, livePkg }) => {
      const texts = livePkg ? instructionsOf(livePkg, this.#serves("rule")) : [];
      return texts.length > 0 ? [`From the extension ${name}:`, ...texts] : [];
    });
    return sections.join("\n\n") || undefined;
  }

  providers(): Provider[] {
    const scope = this.#scope();
    return providersIn(this.#core.registry.visible(scope), scope.agent);
  }

  #serves(kind: "command" | "rule"): boolean {
    return !this.#scope().connected?.inPlugin.includes(kind);
  }

  async #started(): Promise<Provider[]> {
    await this.#core.started(this.#core.registry.visible(this.#scope()), this.#core.config.plugins.startupWaitMs);
    return this.providers();
  }

  #providerOf(toolId: string): Provider | undefined {
    const { instance, supervisor } = this.#tools.find(toolId, this.#scope()) ?? {};
    return this.providers().find((it) => it.instance === instance && it.supervisor === supervisor);
  }

  async #promptNamed(shown: string): Promise<{ provider: Provider; name: string } | undefined> {
    const owners = (await this.#started()).filter(
      ({ prefix, supervisor }) => supervisor.connection?.server.capabilities.prompts && shown.startsWith(`${prefix}:`),
    );
    const provider = owners.sort((a, b) => b.prefix.length - a.prefix.length)[0];
    const isBesideSkill = this.skills().some(({ name }) => shown === `${name}:prompt`);
    return (
      provider && {
        provider,
        name: shown.slice(provider.prefix.length + 1, isBesideSkill ? -":prompt".length : undefined),
      }
    );
  }

  /** The address as it is, unless another server could mean something else by it. */
  async #shown(owner: Provider, address: string, isTemplate = false): Promise<string> {
    const others = this.providers().filter(({ id }) => id !== owner.id);
    const isLinked = others.some(({ id }) => id === this.#links.get(address));
    const isSkill = address.startsWith("skill:") && this.skills().some((it) => skillAddress(it) === address);
    const isShared = isLinked || isSkill || (await claimants(others, address, isTemplate)).length > 0;
    return isShared ? qualified(address, owner.id) : address;
  }

  async locate(address: string, isTemplate = false): Promise<Located | undefined> {
    const providers = await this.#started();
    for (const provider of providers) {
      const uri = unqualified(address, provider.id);
      if (uri !== undefined) return { provider, uri };
    }
    const linker = providers.find(({ id }) => id === this.#links.get(address));
    const [provider, ...rivals] = linker ? [linker] : await claimants(providers, address, isTemplate);
    if (!provider) return undefined;
    // An address that the client has used keeps its owner, whoever comes to have it too.
    if (rivals.length === 0) return { provider, uri: isTemplate ? address : this.#remember(provider, address) };
    const choices = [provider, ...rivals].map(({ id }) => qualified(address, id));
    throw invalidParams(`Several extensions have ${address}. Use one of ${choices.join(", ")}.`);
  }

  async #handedOut(provider: Provider, address: string): Promise<string> {
    const shown = await this.#shown(provider, address);
    if (shown !== address || (this.#links.get(address) ?? provider.id) !== provider.id)
      return qualified(address, provider.id);
    return this.#remember(provider, address);
  }

  #remember(provider: Provider, address: string): string {
    if (this.#links.set(address, provider.id).size > LINKS_REMEMBERED)
      this.#links.delete(this.#links.keys().next().value ?? "");
    return address;
  }

  async #linked(provider: Provider, block: ContentBlock): Promise<ContentBlock> {
    if (block.type === "resource_link") return { ...block, uri: await this.#handedOut(provider, block.uri) };
    if (block.type !== "resource") return block;
    return { ...block, resource: { ...block.resource, uri: await this.#handedOut(provider, block.resource.uri) } };
  }

  /** Hosts look for a view under several keys of `_meta`, so every `ui://` address in it counts. */
  async #withViews<Holder extends { _meta?: Fields }>(toolId: string, holder: Holder): Promise<Holder> {
    const text = JSON.stringify(holder._meta ?? {});
    const provider = text.includes('"ui://') && this.#providerOf(toolId);
    if (!provider) return holder;
    const views = new Map<unknown, string>();
    for (const [quoted] of text.matchAll(/"ui:\/\/[^"\\]*"/g))
      views.set(quoted.slice(1, -1), await this.#handedOut(provider, quoted.slice(1, -1)));
    return { ...holder, _meta: JSON.parse(text, (_, value) => views.get(value) ?? value) };
  }
}

async function claimants(providers: Provider[], address: string, isTemplate: boolean): Promise<Provider[]> {
  const claim = claimOf(address, isTemplate);
  const held = await Promise.all(providers.map((provider) => holdingsOf(provider)));
  return providers.filter((_, index) => held[index]?.claims.some((other) => overlaps(claim, other)));
}
