import { type Fields, isFields } from "@tenon/contract/json";
import { requireSupported, termsOf } from "../mcp/modern.ts";
import { HEADER_MISMATCH } from "../mcp/revisions.ts";
import type { Service } from "../mcp/service.ts";
import { RpcError } from "../rpc/error.ts";
import type { HttpRequest } from "./wire.ts";

const NAMED_BY = new Map([
  ["tools/call", "name"],
  ["prompts/get", "name"],
  ["resources/read", "uri"],
]);

/** The stateless revision repeats parts of the body in headers, for proxies to route by. The two must agree. */
export function checkModernRequest(service: Service, request: HttpRequest, method: string, params: Fields): void {
  const terms = termsOf(params);
  expectHeader("MCP-Protocol-Version", request.header("mcp-protocol-version")?.trim(), terms.revision);
  requireSupported(terms);
  expectHeader("Mcp-Method", request.header("mcp-method")?.trim(), method);
  const name = params[NAMED_BY.get(method) ?? ""];
  if (typeof name !== "string") return;
  expectHeader("Mcp-Name", decoded(request, "Mcp-Name"), name);
  if (method === "tools/call") checkMirrored(request, service.tool(name)?.inputSchema, params.arguments);
}

function checkMirrored(request: HttpRequest, schema: unknown, value: unknown): void {
  if (!isFields(schema)) return;
  if (typeof schema["x-mcp-header"] === "string") {
    const name = `Mcp-Param-${schema["x-mcp-header"]}`;
    const sent = decoded(request, name);
    const comparable = typeof value === "number" && sent ? String(Number(sent)) : sent;
    expectHeader(name, comparable, value === undefined || value === null ? undefined : String(value));
  }
  for (const [key, member] of Object.entries(isFields(schema.properties) ? schema.properties : {})) {
    checkMirrored(request, member, isFields(value) ? value[key] : undefined);
  }
}

function decoded(request: HttpRequest, name: string): string | undefined {
  const value = request.header(name.toLowerCase())?.trim();
  const base64 = /^=\?base64\?(.*)\?=$/.exec(value ?? "")?.[1];
  if (base64 === undefined) return value;
  const bytes = Buffer.from(base64, "base64");
  // Buffer skips what it cannot read, so only the round trip shows bad padding or characters.
  if (bytes.toString("base64") === base64) return bytes.toString();
  throw new RpcError(HEADER_MISMATCH, `The header ${name} is not valid base64.`);
}

function expectHeader(name: string, sent: string | undefined, expected: string | undefined): void {
  if (sent === expected) return;
  throw new RpcError(
    HEADER_MISMATCH,
    `The header ${name} ${sent === undefined ? "is missing" : "differs from the body"}.`,
  );
}
