// lib/picoclaw.cjs: the long-lived hook process that PicoClaw starts.
import { isFields } from "@tenon/contract/json";
import { MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import { picoclawDialect } from "@tenon/formats/hosts/picoclaw/dialect";
import { picoclawMethods } from "@tenon/formats/hosts/picoclaw/hook-process";
import { methodNotFound } from "@tenon/runtime/rpc/error";
import { streamPeer } from "@tenon/runtime/rpc/stream-peer";
import { inOwnProcesses, manifestIn } from "./hooks/relay.ts";

export function serve(root: string): void {
  const ask = inOwnProcesses(root, picoclawDialect, { node: process.execPath, stderr: "inherit" });
  const methods = new Map(Object.entries(picoclawMethods(manifestIn(root).name, ask)));
  streamPeer(process.stdin, process.stdout, {
    limit: MCP_MESSAGE_BYTES,
    onRequest(method, params) {
      const answer = methods.get(method);
      if (!answer) throw methodNotFound(method);
      return answer(isFields(params) ? params : {});
    },
    onNotification: (method, params) => void methods.get(method)?.(isFields(params) ? params : {}),
  });
}
