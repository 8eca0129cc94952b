import { parseArgs } from "node:util";
import { messageOf, TenonError } from "@tenon/contract/error";
import { type Access, hostnameOf, isLoopback } from "./access.ts";

export interface HttpFlags {
  port: number;
  bind: string;
  /** The value of `--host`, which names an agent host. */
  host: string | undefined;
  access: Access;
}

const USAGE =
  "server.cjs --http [--port N] [--bind ADDRESS] [--allow-host NAME]... [--allow-origin URL]... [--no-auth]";

export function readHttpFlags(args: string[], token: string | undefined): HttpFlags {
  const {
    port,
    bind,
    host,
    "allow-host": allowedHosts,
    "allow-origin": allowedOrigins,
    "no-auth": noAuth,
  } = parse(args);
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw usage(`--port takes a number from 0 to 65535, not "${port}".`);
  if (host && /[.:]|^localhost$/.test(host))
    throw usage(`--host names an agent host. To listen on ${host}, use --bind.`);
  const badOrigin = allowedOrigins?.find((origin) => !/^[a-z][\w+.-]*:\/\/[^/]+\/?$/i.test(origin));
  if (badOrigin) throw usage(`--allow-origin takes an origin such as https://app.example.com, not "${badOrigin}".`);
  const badHost = allowedHosts?.find((name) => /[/*]/.test(name));
  if (badHost) throw usage(`--allow-host takes a name such as mcp.example.com, not "${badHost}".`);
  if (token && /\s/.test(token.trim())) throw usage("TENON_HTTP_TOKEN holds white space, which a bearer token cannot.");
  // A proxy in front makes a loopback server public too, and --allow-host is the sign of one.
  const exposure = [bind, ...(allowedHosts ?? []).map(hostnameOf)].find((name) => !isLoopback(name));
  if (exposure !== undefined && !token && !noAuth) {
    throw new TenonError("usage", `Serving at ${exposure} lets other machines call the tools, so it needs a token.`, {
      fix: "Set TENON_HTTP_TOKEN to a long random string, or pass --no-auth if something else checks the callers.",
    });
  }
  const access = {
    token: noAuth ? undefined : token?.trim(),
    allowedHosts,
    allowedOrigins,
    allowsAddresses: !isLoopback(bind),
  };
  return { port: Number(port), bind, host, access };
}

function parse(args: string[]) {
  const options = {
    http: { type: "boolean" },
    port: { type: "string", default: "3000" },
    bind: { type: "string", default: "127.0.0.1" },
    host: { type: "string" },
    "allow-host": { type: "string", multiple: true },
    "allow-origin": { type: "string", multiple: true },
    "no-auth": { type: "boolean" },
  } as const;
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw usage(messageOf(error));
  }
}

function usage(message: string): TenonError {
  return new TenonError("usage", message, { fix: `Usage: node ${USAGE}` });
}
