import { TenonError } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import { isFields } from "@tenon/contract/json";
import type { Server } from "@tenon/contract/package";
import type { Variables } from "@tenon/contract/variables";
import { readSourceText } from "@tenon/formats/documents/load";
import { isHeaderValue } from "@tenon/formats/kit/read-servers";
import { resolveInside } from "@tenon/formats/package/containment";
import { withHeaders } from "./overrides.ts";
import type { EntrySettings } from "./plugin-settings.ts";

const REFERENCE = /\$\{(?:([A-Za-z_]\w*)\})?/g;

/** The variables that an entry's overrides refer to. */
export function credentialVariables({ overrides = {} }: EntrySettings): string[] {
  const text = JSON.stringify(Object.values(overrides).map(({ headers }) => headers));
  return Array.from(text.matchAll(REFERENCE)).flatMap(([, name]) => name ?? []);
}

/**
 * A server with the host's credentials in its headers, read afresh for each connection. Only an override's own
 * headers are expanded: a package's `${VAR}` is sent as it is. No error repeats a value.
 */
export function withCredentials(
  server: Server,
  entry: EntrySettings,
  dataDir: string,
  variables: Variables,
): { server: Server; secrets: string[] } {
  if (server.transport === "stdio") return { server, secrets: [] };
  const secrets: string[] = [];
  const configured = entry.overrides?.[server.name]?.headers;
  const expanded = Object.entries(isFields(configured) ? configured : {}).map(([header, template]) => {
    const value = String(template).replace(REFERENCE, (_, name?: string) => {
      const secret = resolveReference(name, header, variables);
      secrets.push(secret);
      return secret;
    });
    if (/auth|token|key|secret|cookie/i.test(header)) secrets.push(value.replace(/^(Bearer|Basic) +/i, ""));
    return [header, value];
  });
  let headers = withHeaders(server.headers ?? {}, Object.fromEntries(expanded));
  const tokenFile = Object.entries(entry.tokenFiles ?? {}).find(([name]) => name === server.name)?.[1];
  if (tokenFile !== undefined) {
    const token = readToken(dataDir, tokenFile);
    secrets.push(token);
    headers = withHeaders(headers, { Authorization: `Bearer ${token}` });
  }
  return { server: { ...server, headers }, secrets };
}

function resolveReference(name: string | undefined, header: string, variables: Variables): string {
  if (name === undefined)
    throw unusable(`The header ${header} has a \${ that starts no \${NAME}.`, "Correct it in mcp_overrides.");
  const value = variables[name];
  if (!value)
    throw unusable(`The header ${header} needs the variable ${name}, which is unset or empty.`, `Export ${name}.`);
  if (isHeaderValue(value)) return value;
  throw unusable(`The variable ${name} holds a character that no header may hold.`, "Remove its line breaks.");
}

function readToken(dataDir: string, path: string): string {
  const file = resolveInside(dataDir, path);
  const fix = `Save the token, alone, in a file under ${dataDir}.`;
  if (file === undefined) throw unusable(`The token file ${path} leads outside the plugin's data folder.`, fix);
  const issues: Issue[] = [];
  const token = readSourceText(file, { path, issues })?.text.trim();
  if (token === undefined) throw unusable(`The token file ${file} cannot be read. ${issues[0]?.message}`, fix);
  if (/^[\x21-\x7e]+$/.test(token)) return token;
  throw unusable(`The token file ${file} ${token ? "holds more than one word of ASCII" : "is empty"}.`, fix);
}

/** A status shows only a failed server's message, so the fix is part of it. */
function unusable(message: string, fix: string): TenonError {
  return new TenonError("credential_unusable", `${message} ${fix}`);
}
