import { TenonError } from "@tenon/contract/error";
import { type Fields, isFields, roundedInteger } from "@tenon/contract/json";
import { MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import type { Context, Hono } from "hono";

/** `workspace` is the checked `?workspace=`, or undefined for the global scope. */
type AppEnv = { Variables: { workspace: string | undefined } };

export type App = Hono<AppEnv>;
export type RouteContext = Context<AppEnv>;

export function invalidRequest(message: string, fix: string = "The routes are listed in docs/daemon.md."): TenonError {
  return new TenonError("invalid_request", message, { fix });
}

/** The request's JSON object. No body counts as `{}`. */
export async function bodyOf(c: RouteContext): Promise<Fields> {
  const text = await textOf(c.req.raw);
  let body: unknown;
  try {
    body = JSON.parse(text || "{}");
  } catch {
    // The parser's message quotes the text, which may hold a secret.
  }
  if (!isFields(body)) throw invalidRequest("The body must be a JSON object.");
  const rounded = roundedInteger(text, body);
  if (rounded) throw invalidRequest(rounded, "Send it as a string.");
  return body;
}

async function textOf({ body }: Request): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MCP_MESSAGE_BYTES) {
      throw new TenonError("request_too_large", "The request is larger than the limit of 32 MiB.", {
        fix: "Send less.",
      });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

export function stringIn(body: Fields, key: string): string {
  const value = optionalStringIn(body, key);
  if (!value) throw invalidRequest(`The body needs "${key}".`);
  return value;
}

export function optionalStringIn(body: Fields, key: string): string | undefined {
  const value = body[key] ?? undefined;
  if (value === undefined || typeof value === "string") return value;
  throw invalidRequest(`"${key}" must be a string.`);
}

export function requiredWorkspace(c: RouteContext): string {
  const { workspace } = c.var;
  if (workspace !== undefined) return workspace;
  throw invalidRequest("This needs a workspace.", "Leave out --global, or add ?workspace=<folder> to the route.");
}
