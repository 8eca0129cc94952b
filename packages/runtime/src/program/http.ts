import { toFailure } from "@tenon/contract/error";
import { given } from "../context/settings.ts";
import { Program } from "../generation.ts";
import { writeStderr } from "../guards/stdout.ts";
import { fetchHandler, type Handler, type HandlerOptions } from "../http/fetch-handler.ts";
import { readHttpFlags } from "../http/flags.ts";
import { serveHttp } from "../http/serve.ts";
import { path } from "../node.ts";

export async function main(root: string, args: string[]): Promise<void> {
  try {
    const flags = readHttpFlags(args, given(process.env.TENON_HTTP_TOKEN));
    await serveHttp(new Program(root, flags.host), flags);
  } catch (error) {
    const { code, message, fix } = toFailure(error);
    writeStderr(`${[message, fix].filter(Boolean).join("\n")}\n`);
    process.exit(code === "usage" ? 2 : 1);
  }
}

/** This generation as a `fetch` handler, for a server that has no tenon installed. */
export function createHandler(options: HandlerOptions = {}): Handler {
  return fetchHandler(new Program(path.dirname(__dirname), undefined, options.env), options);
}
