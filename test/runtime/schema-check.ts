import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { sharedJson } from "../support/needs.ts";

const RESULTS = {
  initialize: "InitializeResult",
  "server/discover": "DiscoverResult",
  "tools/list": "ListToolsResult",
  "tools/call": "CallToolResult",
  "resources/list": "ListResourcesResult",
  "resources/templates/list": "ListResourceTemplatesResult",
  "resources/read": "ReadResourceResult",
  "prompts/list": "ListPromptsResult",
  "prompts/get": "GetPromptResult",
  "completion/complete": "CompleteResult",
};

const checkers = new Map();

function checkerFor(revision) {
  const schema = sharedJson("contracts", "schemas", `mcp-${revision}.schema.json`);
  const ajv = new (schema.$defs ? Ajv2020 : Ajv)({ strict: false, validateFormats: false, validateSchema: false });
  ajv.addSchema(schema, "mcp");
  return (type, value) =>
    ajv.validate(`mcp#/${schema.$defs ? "$defs" : "definitions"}/${type}`, value)
      ? []
      : [`${type}: ${ajv.errorsText()} in ${JSON.stringify(value)}`];
}

/** How the messages that a server sent depart from a revision's published schema. `requests` are what it answered. */
export function schemaFaults(revision, requests, messages) {
  if (!checkers.has(revision)) checkers.set(revision, checkerFor(revision));
  const check = checkers.get(revision);
  return messages.flatMap((message) => {
    const envelope = check("JSONRPCMessage", message);
    if (message.method)
      return [...envelope, ...check("id" in message ? "ServerRequest" : "ServerNotification", message)];
    if (message.error) return envelope;
    const { method } = requests.find((request) => request.method && request.id === message.id);
    const type = message.result.resultType === "input_required" ? "InputRequiredResult" : (RESULTS[method] ?? "Result");
    return [...envelope, ...check(type, message.result)];
  });
}
