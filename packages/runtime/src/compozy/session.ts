import { hookEventsOf, type ToolDescriptor } from "@tenon/contract/compozy/describe";
import { COMPOZY_PROTOCOL, PROVIDE_METHODS, TOOL_FAILED } from "@tenon/contract/compozy/wire";
import { type Answer, type Question, type ToolResult, textOf } from "@tenon/contract/content";
import type { Description } from "@tenon/contract/description";
import { codeOf, messageOf, TenonError } from "@tenon/contract/error";
import { TENON_VERSION } from "@tenon/contract/generation";
import type { Fields } from "@tenon/contract/json";
import { COMPOZY_MESSAGE_BYTES } from "@tenon/contract/limits";
import { fieldsIn, textIn, textsIn } from "@tenon/contract/loose";
import type { Channel } from "../context/channel.ts";
import { RpcError } from "../rpc/error.ts";
import type { Peer } from "../rpc/peer.ts";
import { badParams, explained, noSuchMethod, wireResultOf } from "./wire.ts";

/** Room for the envelope: a line over the limit makes Compozy drop the whole connection. */
const RESULT_BYTES = COMPOZY_MESSAGE_BYTES - 1024;
const ERROR_CHARACTERS = 64 * 1024;
const CLARIFY = "clarify/ask";

type AcceptedGrants = Pick<Description, "provides" | "permissions">;

/** What was both declared and granted. Compozy's own SDKs refuse to start on less than they declared; this does not. */
export function accept(params: Fields, description: Description): AcceptedGrants {
  if (![params.protocol_version, ...textsIn(params.supported_protocol_versions)].includes(COMPOZY_PROTOCOL)) {
    throw badParams("no protocol version is in common", { supported_protocol_versions: [COMPOZY_PROTOCOL] });
  }
  const granted = (key: string): string[] => {
    const list = fieldsIn(params.capabilities)?.[key];
    if (Array.isArray(list)) return textsIn(list);
    throw badParams(`capabilities.${key} must be an array`);
  };
  const provides = granted("provides");
  const permissions = granted("granted_permissions");
  return {
    provides: description.provides.filter((provide) => provides.includes(provide)).sort(),
    permissions: description.permissions.filter((method) => permissions.includes(method)).sort(),
  };
}

export function initializeResult(description: Description, accepted: AcceptedGrants): Fields {
  const { name, version, watchSourceKinds } = description;
  const services = accepted.provides.flatMap((provide) => PROVIDE_METHODS[provide]);
  return {
    protocol_version: COMPOZY_PROTOCOL,
    extension_info: { name, version, sdk_name: "tenon", sdk_version: TENON_VERSION },
    accepted_capabilities: accepted,
    implemented_methods: ["health_check", "shutdown", ...services].sort(),
    supported_hook_events: hookEventsOf(description),
    watch_source_kinds: accepted.provides.includes("loop.watch_source") ? watchSourceKinds : undefined,
    supports: { health_check: true },
  };
}

export async function serveToolCall(
  tools: readonly ToolDescriptor[],
  { tool_id, handler }: Fields,
  run: (name: string) => Promise<ToolResult>,
): Promise<Fields> {
  if (typeof handler !== "string") throw badParams("handler must be a string");
  const tool = tools.find((candidate) => candidate.handler === handler);
  if (!tool) throw noSuchMethod(handler);
  if (tool_id !== tool.id) {
    throw badParams("tool_id does not match handler", { expected_tool_id: tool.id, actual_tool_id: tool_id, handler });
  }
  // With `code` and `message` Compozy keeps the failure's class and text, but it shows an operator only `operator`.
  const failed = (code: string, text: string): RpcError => {
    const error = text.slice(0, ERROR_CHARACTERS);
    const recovery = code === "tool_invalid_input" ? "Correct the input." : "See the extension's log.";
    const data = { tool_id, handler, error, code, message: error, operator: { cause: error, recovery } };
    return code === "tool_invalid_input"
      ? badParams(error, data)
      : new RpcError(TOOL_FAILED, "Tool execution failed", data);
  };

  const result = await run(handler).catch((error: unknown) => {
    throw failed(codeOf(error) ?? "tool_backend_failed", messageOf(error));
  });
  if (result.isError) throw failed("tool_backend_failed", textOf(result));
  const reply = { result: wireResultOf(result) };
  if (Buffer.byteLength(JSON.stringify(reply)) <= RESULT_BYTES) return reply;
  throw failed(
    "tool_result_too_large",
    `The result is over Compozy's limit of ${COMPOZY_MESSAGE_BYTES / 2 ** 20} MiB.`,
  );
}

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
