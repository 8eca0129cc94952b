import type { FetchLike } from "@modelcontextprotocol/client";
import { TenonError } from "@tenon/contract/error";
import { MCP_MESSAGE_BYTES } from "@tenon/contract/limits";

/** Headers that belong to HTTP or MCP. A configured value never replaces the client's, nor stands in for it. */
const RESERVED = /^(?:accept|connection|content-(?:length|type)|host|last-event-id|mcp-.*|transfer-encoding)$/i;
const LINE_FEED = 10;

/** The transports follow a redirect only inside the origin, and refuse an SSE endpoint outside it. */
export function transportOptions(headers: Record<string, string> = {}): {
  requestInit: RequestInit;
  fetch: FetchLike;
  redirectPolicy: "same-origin";
} {
  return { requestInit: { headers: configuredHeaders(headers) }, fetch: boundedFetch, redirectPolicy: "same-origin" };
}

function configuredHeaders(configured: Record<string, string>): Headers {
  const headers = new Headers();
  for (const [name, value] of Object.entries(configured)) {
    try {
      if (!RESERVED.test(name)) headers.set(name, value);
    } catch {
      // The platform's own message quotes the value.
      throw new TenonError("start_failed", `The header ${JSON.stringify(name)} cannot be sent over HTTP.`, {
        fix: "Take line breaks and characters beyond Latin-1 out of its name and value.",
      });
    }
  }
  return headers;
}

/** Breaks off a response when one message in it, a JSON body or a line of an event stream, passes the limit. */
const boundedFetch: FetchLike = async (url, init) => {
  const response = await fetch(url, init);
  if (!response.body) return response;
  const isStream = response.headers.get("content-type")?.startsWith("text/event-stream");
  let held = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      const lineEnd = isStream ? chunk.lastIndexOf(LINE_FEED) : -1;
      held = lineEnd < 0 ? held + chunk.length : chunk.length - lineEnd;
      if (held <= MCP_MESSAGE_BYTES) output.enqueue(chunk);
      else output.error(new Error(`a message is larger than the limit of ${MCP_MESSAGE_BYTES / 2 ** 20} MiB`));
    },
  });
  return new Response(response.body.pipeThrough(meter), response);
};
