import { MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import { PARSE_ERROR } from "../rpc/error.ts";
import { type HttpRequest, type HttpResponse, refuse } from "./wire.ts";

/** The JSON in a POST. Undefined when there is none, and then the request has been answered. */
export async function readMessage(request: HttpRequest, response: HttpResponse): Promise<unknown> {
  // A web page can send the other types to any address without asking first.
  if (!/^application\/json\s*(;|$)/i.test(request.header("content-type") ?? "")) {
    return refuse(response, 415, 'Send the header "Content-Type: application/json".');
  }
  const text = await request.body(MCP_MESSAGE_BYTES);
  if (text === undefined) {
    return refuse(response, 413, `The message is larger than the limit of ${MCP_MESSAGE_BYTES / 2 ** 20} MiB.`);
  }
  try {
    return JSON.parse(text.trimStart());
  } catch {
    return refuse(response, 400, "Parse error: the message is not valid JSON.", PARSE_ERROR);
  }
}
