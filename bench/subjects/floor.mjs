import { join } from "node:path";
import { scratch } from "../harness/scratch.mjs";
import { descriptionOf, toolNames } from "./workload.mjs";

/** A bare Node script that gives the same answers and checks nothing. */
export function floorServer(toolCount) {
  const tools = toolNames(toolCount).map(listing);
  const dir = scratch({ "floor.cjs": `(${serve})(${JSON.stringify(tools)});` });
  return { args: [join(dir, "floor.cjs")] };
}

/** Node, started on an empty script. */
export function bareNode() {
  return { args: [join(scratch({ "empty.cjs": "" }), "empty.cjs")] };
}

function listing(name) {
  const properties = {
    text: { type: "string", description: `What ${name} echoes.` },
    limit: { type: "integer", minimum: 1, maximum: 100 },
    mode: { type: "string", enum: ["plain", name] },
  };
  return { name, description: descriptionOf(name), inputSchema: { type: "object", properties, required: ["text"] } };
}

// Its text is the floor's whole program, so it may use nothing else from this file.
function serve(tools) {
  const serverInfo = { name: "floor", version: "1.0.0" };
  const answers = {
    initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo }),
    "tools/list": () => ({ tools }),
    "tools/call": (params) => ({ content: [{ type: "text", text: params.arguments.text }] }),
  };
  let held = "";
  process.stdin.setEncoding("utf8").on("data", (chunk) => {
    const lines = chunk.split("\n");
    lines[0] = held + lines[0];
    held = lines.pop();
    let replies = "";
    for (const line of lines) {
      const { id, method, params } = JSON.parse(line);
      if (id !== undefined) replies += `${JSON.stringify({ jsonrpc: "2.0", id, result: answers[method](params) })}\n`;
    }
    if (replies) process.stdout.write(replies);
  });
}
