import querystring from "node:querystring";
import type { ResourceContents } from "@tenon/contract/content";
import type { Fields } from "@tenon/contract/json";
import type { Catalogue, PromptResult } from "@tenon/runtime/mcp/service";
import { invalidParams } from "@tenon/runtime/rpc/error";
import type { Peer } from "@tenon/runtime/rpc/peer";
import type { ListedSkill } from "../../catalog/skills.ts";

const MIME_TYPE = "text/markdown";

/** The daemon's skills as `tenon mcp` offers them: each is both a prompt and a resource. */
export class GatewaySkills {
  readonly #daemon: () => Promise<Peer>;
  #skills: ListedSkill[] = [];

  constructor(daemon: () => Promise<Peer>) {
    this.#daemon = daemon;
  }

  /** Whether they differ from the last ones. */
  replace(skills: ListedSkill[]): boolean {
    const differ = JSON.stringify(skills) !== JSON.stringify(this.#skills);
    this.#skills = skills;
    return differ;
  }

  listed(catalogue: Catalogue): Fields[] {
    if (catalogue === "prompts") return this.#skills.map(({ name, description }) => ({ name, description }));
    if (catalogue !== "resources") return [];
    return this.#skills.map(({ name, description, extension }) => {
      const [owner, skill] = [extension, name.slice(extension.length + 1)].map(encodeURIComponent);
      return { uri: `skill://${owner}/${skill}/SKILL.md`, name, description, mimeType: MIME_TYPE };
    });
  }

  async asPrompt(name: string): Promise<PromptResult> {
    const text = await this.#textOf(name);
    if (text === undefined) throw invalidParams(`Unknown prompt: ${name}. \`tenon skill list\` shows the skills.`);
    return { messages: [{ role: "user", content: { type: "text", text } }] };
  }

  async asResource(uri: string): Promise<ResourceContents[] | undefined> {
    const parts = /^skill:\/\/([^/]+)\/([^/]+)\/SKILL\.md$/.exec(uri)?.slice(1);
    const text = parts && (await this.#textOf(parts.map((part) => querystring.unescape(part)).join(":")));
    return text === undefined ? undefined : [{ uri, mimeType: MIME_TYPE, text }];
  }

  async #textOf(name: string): Promise<string | undefined> {
    const { text } = (await (await this.#daemon()).request("skill", { name })) as { text?: string };
    return text;
  }
}
