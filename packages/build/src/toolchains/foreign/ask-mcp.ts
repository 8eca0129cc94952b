import { connect } from "@tenon/client/connect";
import type { Connection, ConnectOptions } from "@tenon/client/connection";
import { listMethod } from "@tenon/client/mcp/offers";
import type { Description, Identity } from "@tenon/contract/description";
import { messageOf, TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn, textIn } from "@tenon/contract/loose";
import type { Launch } from "@tenon/contract/package";
import type { Catalogue } from "@tenon/runtime/mcp/service";

/** A server that has told all it knows has nothing to save. */
const STOP_GRACE_MS = 100;

export interface McpOffer {
  identity: Partial<Identity>;
  offers: Pick<Description, "instructions" | "provides" | "tools" | "resources" | "resourceTemplates" | "prompts">;
  /** Tools whose input schema does not say that it is an object. The client mends that; other hosts do not. */
  untyped: string[];
}

/** Starts a plain MCP server, asks what it offers, and stops it. */
export async function askOverMcp(
  launch: Launch,
  options: ConnectOptions & { timeoutMs: number; signal: AbortSignal },
): Promise<McpOffer> {
  const connection = await connect({ launch, protocol: "mcp", name: "The server" }, options);
  const signal = AbortSignal.any([options.signal, AbortSignal.timeout(options.timeoutMs)]);
  try {
    const { info = {}, instructions } = connection.server;
    const rawTools = await list(connection, "tools", signal);
    return {
      untyped: rawTools
        .filter((tool) => fieldsIn(tool.inputSchema)?.type !== "object")
        .map((tool) => String(tool.name)),
      identity: {
        name: textIn(info.name),
        version: textIn(info.version),
        title: textIn(info.title),
        description: textIn(info.description),
        homepage: textIn(info.websiteUrl),
      },
      offers: {
        instructions,
        provides: connection.tools.length > 0 ? ["tool.provider"] : [],
        tools: connection.tools,
        resources: (await list(connection, "resources", signal)).map((entry) => ({
          ...listed(entry),
          uri: String(entry.uri),
          mimeType: textIn(entry.mimeType),
        })),
        resourceTemplates: (await list(connection, "resourceTemplates", signal)).map((entry) => ({
          ...listed(entry),
          uriTemplate: String(entry.uriTemplate),
          mimeType: textIn(entry.mimeType),
        })),
        prompts: (await list(connection, "prompts", signal)).map((entry) => ({
          ...listed(entry),
          arguments: Array.isArray(entry.arguments) ? entry.arguments.map(argumentOf) : undefined,
        })),
      },
    };
  } finally {
    await connection.stop({ graceMs: STOP_GRACE_MS });
  }
}

async function list({ offers }: Connection, catalogue: Catalogue, signal: AbortSignal): Promise<Fields[]> {
  const method = listMethod(catalogue);
  const [capability] = method.split("/");
  if (!offers) return [];
  return offers.list(catalogue, signal).catch((error) => {
    throw new TenonError("describe_failed", `The server did not answer ${method}: ${messageOf(error)}`, {
      fix: `Make it answer ${method}, or take "${capability}" out of its capabilities.`,
    });
  });
}

function listed({ name, title, description }: Fields): { name: string; title?: string; description?: string } {
  return { name: textIn(name) ?? "", title: textIn(title), description: textIn(description) };
}

function argumentOf(value: unknown): { name: string; required?: boolean } {
  const argument = fieldsIn(value) ?? {};
  return { ...listed(argument), required: argument.required === true || undefined };
}
