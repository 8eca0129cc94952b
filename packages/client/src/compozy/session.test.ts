import { readdirSync, readFileSync } from "node:fs";
import { RpcError } from "@tenon/runtime/rpc/error";
import { describe, expect, it } from "vitest";
import { hasShared, sharedPath } from "../../../../test/support/needs.ts";
import { node } from "../../fixtures/launch.mjs";
import { connect } from "../connect.ts";
import { runOnce } from "../run.ts";

const wire = (...name) => sharedPath("vectors", "compozy", "wire", ...name);
const recorded = hasShared("replaying Compozy's transcripts") ? readdirSync(wire()) : [];
const refusals = {
  "go-permission-not-granted.ndjson": "Capability denied: it needs clarify/ask",
  "ts-permission-not-granted.ndjson": "Capability denied: it needs clarify/ask",
  "ts-null-grants.ndjson": "granted_permissions must be an array",
};
const oneShot = "ts-hook-one-shot.ndjson";

function messagesOf(name) {
  // The client has no way to send null for a list.
  const text = readFileSync(wire(name), "utf8").replace('"granted_permissions":null', '"granted_permissions":[]');
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter((step) => step.msg);
}

/** The scripted host also calls before `initialize` and after `shutdown`, which the client never does. */
function sessionOf(name) {
  const steps = messagesOf(name);
  const at = (method) => steps.findIndex(({ msg }) => msg.method === method);
  return steps.slice(at("initialize"), at("shutdown") < 0 ? undefined : at("shutdown") + 2);
}

function replyTo(steps, { dir, msg }) {
  return steps.find((step) => step.dir !== dir && !step.msg.method && step.msg.id === msg.id)?.msg;
}

function connectTo(steps, options = {}) {
  const { extension, capabilities } = steps[0].msg.params;
  const launch = node(["replay.mjs", JSON.stringify(steps)]);
  const grants = { permissions: capabilities.granted_permissions, sourceTier: extension.source_tier };
  return connect(
    { ...extension, launch, protocol: "compozy", provides: capabilities.provides },
    { grants, ...options },
  );
}

async function play(connection, { method, params }, reply) {
  const isCall = method === "tools/call" && !/__(x__y|other)$/.test(params.tool_id);
  const cancel = new AbortController();
  const onElicit = async (form) => ({
    action: "accept",
    content: { answer: form.requestedSchema.properties.answer.enum[1] },
  });
  const call = { signal: cancel.signal, onElicit, sessionId: params.session_id, workspace: params.trusted_workspace };
  const outcome = isCall ? connection.callTool(params.handler, params.input, call) : connection.request(method, params);
  if (!reply) {
    cancel.abort(new Error("enough"));
    await expect(outcome).rejects.toThrow("enough");
  } else if (reply.error?.code === -32010) {
    expect(await outcome).toEqual({ isError: true, content: [{ type: "text", text: reply.error.data.error }] });
  } else if (reply.error) {
    await expect(outcome).rejects.toMatchObject({ code: reply.error.code, data: reply.error.data });
  } else if (isCall) {
    const { structured, content = [{ type: "text", text: JSON.stringify(structured) }] } = reply.result.result;
    expect(await outcome).toEqual({ content, structuredContent: structured });
  } else {
    expect(await outcome).toEqual(reply.result);
  }
}

describe.skipIf(recorded.length === 0)("recorded exchanges with Compozy's SDKs", () => {
  it.each(recorded.filter((name) => !(name in refusals) && name !== oneShot))("replays %s", async (name) => {
    const steps = sessionOf(name);
    const hostCalls = steps.filter(({ dir, msg }) => dir === "ext>host" && msg.method && msg.method !== "clarify/ask");
    const served = [];
    const connection = await connectTo(steps, {
      onRequest(method) {
        const { result, error } = replyTo(steps, hostCalls[served.push(method) - 1]);
        if (error) throw new RpcError(error.code, error.message, error.data);
        return result;
      },
    });
    const listed = steps.find(({ msg }) => msg.result?.tools)?.msg.result.tools ?? [];
    expect(connection.tools).toMatchObject(
      listed.map((tool) => ({ name: tool.handler, inputSchema: tool.input_schema, readOnly: tool.read_only })),
    );
    expect(connection.watchSourceKinds).toEqual(steps[1].msg.result.watch_source_kinds ?? []);

    for (const step of steps.slice(2)) {
      const isRequest = step.dir === "host>ext" && step.msg.id && step.msg.method;
      if (isRequest && step.msg.method !== "shutdown") await play(connection, step.msg, replyTo(steps, step));
    }
    await expect.poll(() => served).toEqual(hostCalls.map(({ msg }) => msg.method));
    await connection.stop({ graceMs: 10_000 });
    const { code, message } = await connection.closed;
    expect(code, message).toBe(0);
  });

  it.each(Object.entries(refusals))("gives the reason for the refusal in %s", async (name, reason) => {
    await expect(connectTo(sessionOf(name))).rejects.toMatchObject({
      code: "start_failed",
      message: expect.stringContaining(reason),
    });
  });

  it("closes a hook's input, since the patch comes only after that", async () => {
    const [payload, patch] = messagesOf(oneShot).map(({ msg }) => msg);
    const hook = `const { workspace, prompt } = JSON.parse(fs.readFileSync(0));
      console.log(JSON.stringify({ prompt: "[Workspace: " + workspace + "]\\n\\n" + prompt }))`;
    const { stdout } = await runOnce(node(["-e", hook]), { input: JSON.stringify(payload) });
    expect(JSON.parse(stdout)).toEqual(patch);
  });

  it.each([
    [{ protocol_version: "2" }, 'protocol_version "2"'],
    [{ accepted_capabilities: { provides: [], permissions: ["sessions/create"] } }, "not granted: sessions/create"],
    [{ implemented_methods: ["health_check", "shutdown"] }, "does not implement: watch/poll"],
    [{ supports: {} }, "does not support health_check"],
  ])("refuses a handshake with %j", async (change, reason) => {
    const steps = sessionOf("go-watch-source.ndjson").slice(0, 2);
    Object.assign(steps[1].msg.result, change);
    await expect(connectTo(steps)).rejects.toThrow(reason);
  });
});
