import type { Answer, Question } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn, textIn } from "@tenon/contract/loose";
import type { Channel } from "../context/channel.ts";
import type { Peer } from "../rpc/peer.ts";
import { explained } from "./errors.ts";

const CLARIFY = "clarify/ask";

/** One request's line back to a host that speaks Compozy's protocol. */
export class CompozyChannel implements Channel {
  readonly granted: readonly string[];
  readonly #peer: Peer;
  readonly #params: Fields;
  readonly #request: { readonly signal: AbortSignal };

  constructor(peer: Peer, granted: readonly string[], params: Fields, request: { readonly signal: AbortSignal }) {
    this.granted = granted;
    this.#peer = peer;
    this.#params = params;
    this.#request = request;
  }

  get signal(): AbortSignal {
    return this.#request.signal;
  }

  workspace(): string | undefined {
    return textIn(fieldsIn(this.#params.trusted_workspace)?.root);
  }

  host(method: string, params: unknown): Promise<unknown> {
    return this.#peer.request(method, params, { signal: this.signal });
  }

  /** The call's own invocation id goes with the question, so the author's code never holds one. */
  async ask({ question, choices }: Question): Promise<Answer> {
    if (!this.granted.includes(CLARIFY)) {
      throw cannotAsk(`needs "${CLARIFY}" in the extension's permissions, which a published extension is not granted`);
    }
    const invocation_id = textIn(this.#params.invocation_id);
    if (!invocation_id) throw cannotAsk("works only in a tool call that belongs to a session");
    const reply = await this.host(CLARIFY, { invocation_id, question, choices }).catch((error: unknown) => {
      throw explained(CLARIFY, error);
    });
    const { choice, text, fallback } = fieldsIn(reply) ?? {};
    return {
      choice: typeof choice === "number" ? choice : null,
      text: textIn(text) ?? "",
      fallback: fallback === true,
    };
  }
}

function cannotAsk(why: string): TenonError {
  return new TenonError("unsupported", `On Compozy, ctx.ask ${why}.`);
}
