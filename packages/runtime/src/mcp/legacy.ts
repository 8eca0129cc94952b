import type { Fields } from "@tenon/contract/json";
import { isFields } from "@tenon/contract/json";
import { after } from "../maybe-promise.ts";
import { invalidParams, methodNotFound } from "../rpc/error.ts";
import { RawJson } from "../rpc/message.ts";
import type { McpChannel } from "./channel.ts";
import { legacyResult } from "./listing.ts";
import {
  CATALOGUES,
  callTool,
  complete,
  getPrompt,
  listMember,
  readResource,
  requireOffered,
  textParam,
} from "./methods.ts";
import { LEGACY_REVISIONS, NEWEST_LEGACY } from "./revisions.ts";
import type { Service } from "./service.ts";
import { logLevelOf, type Session } from "./session.ts";

const SUBSCRIPTIONS = 1000;

/** Answers a request of the revisions that open with `initialize`. */
export function serveLegacy(
  service: Service,
  session: Session,
  method: string,
  params: Fields,
  channel: McpChannel,
): unknown {
  if (method === "tools/call") {
    const listed = () => service.tool(params.name as string);
    return after(callTool(service, params, channel), (result) => legacyResult(result, session.revision, listed));
  }
  if (method === "initialize") return initialize(service, session, params);
  if (method === "ping") return {};
  if (channel.granted && service.hostRequest && !/^(tools|prompts|resources|completion|logging)\//.test(method)) {
    return service.hostRequest(method, params, channel);
  }
  requireOffered(service, method);
  const catalogue = CATALOGUES.get(method);
  if (catalogue) return after(listMember(service, catalogue, params, channel), (member) => new RawJson(`{${member}}`));
  switch (method) {
    case "resources/read":
      return readResource(service, params, channel);
    case "prompts/get":
      return getPrompt(service, params, channel);
    case "completion/complete":
      return complete(service, params, channel);
    case "logging/setLevel":
      session.logLevel = logLevelOf(params.level);
      return {};
    case "resources/subscribe":
      if (session.subscriptions.size >= SUBSCRIPTIONS)
        throw invalidParams(`The limit is ${SUBSCRIPTIONS} subscriptions.`);
      session.subscriptions.add(textParam(params, "uri"));
      return {};
    case "resources/unsubscribe":
      session.subscriptions.delete(textParam(params, "uri"));
      return {};
    default:
      throw methodNotFound(method);
  }
}

function initialize({ greeting }: Service, session: Session, params: Fields): Fields {
  const asked = textParam(params, "protocolVersion");
  session.revision = LEGACY_REVISIONS.includes(asked) ? asked : NEWEST_LEGACY;
  session.logLevel = "info";
  session.capabilities = isFields(params.capabilities) ? params.capabilities : {};
  return { protocolVersion: session.revision, ...greeting };
}
