import { TenonError } from "@tenon/contract/error";
import { type Fields, isFields, roundedInteger } from "@tenon/contract/json";
import { MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import { fieldsIn, jsonIn } from "@tenon/contract/loose";
import type { Variables } from "@tenon/contract/variables";
import type { MaybePromise } from "@tenon/runtime/maybe-promise";
import type { Context, Hono } from "hono";
import type { Scope } from "../core/source.ts";
import type { Route, Routes } from "./table.ts";

type AppEnv = { Variables: { scope: Scope } };

export type Router = Hono<AppEnv>;
export type RouteContext = Context<AppEnv>;

export type RouteAnswer<Name extends Route> = MaybePromise<Routes[Name] | Response>;

export function on<Name extends Route>(
  app: Router,
  route: Name,
  handler: (c: RouteContext) => RouteAnswer<Name>,
): void {
  const [method = "", path = ""] = route.split(" ");
  app.on(method, path, async (c) => {
    const answer: unknown = await handler(c);
    return answer instanceof Response ? answer : answer ? Response.json(answer) : c.body(null, 204);
  });
}

export function nameIn(c: RouteContext): string {
  return c.req.param("name") ?? "";
}

export function variablesIn(value: unknown): Variables {
  const entries = Object.entries({ ...fieldsIn(value) });
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}

export function variablesOfHeader(header: string | undefined): Variables | undefined {
  return header === undefined ? undefined : variablesIn(jsonIn(Buffer.from(header, "base64url").toString()));
}

export function invalidRequest(message: string, fix: string = "Correct the request, and send it again."): TenonError {
  return new TenonError("invalid_request", message, { fix });
}

/** The request's JSON object. No body counts as `{}`. */
export async function bodyOf(c: RouteContext): Promise<Fields> {
  const text = await textOf(c.req.raw);
  // Not the parser's own message, which quotes the text, and that may hold a secret.
  const body = jsonIn(text || "{}");
  if (!isFields(body)) throw invalidRequest("The body must be a JSON object.");
  const rounded = roundedInteger(text, body);
  if (rounded) throw invalidRequest(rounded, "Send it as a string.");
  return body;
}

/** Hono's own limit copies the request, which fails on the light ones that its Node server makes. */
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

export function requiredStringIn(body: Fields, key: string): string {
  const value = optionalStringIn(body, key);
  if (!value) throw invalidRequest(`The body needs "${key}".`);
  return value;
}

export function optionalStringIn(body: Fields, key: string): string | undefined {
  const value = body[key] ?? undefined;
  if (value === undefined || typeof value === "string") return value;
  throw invalidRequest(`"${key}" must be a string.`);
}
