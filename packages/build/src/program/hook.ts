// lib/hook.cjs: `server.cjs hook <host> <event>` runs one hook, in that host's dialect.

import { EVENT_HOOK } from "@tenon/formats/hosts/compozy/dialect";
import { bundledDialect } from "@tenon/formats/hosts/dialects";
import { PICOCLAW_PROCESS } from "@tenon/formats/hosts/picoclaw/dialect";
import { runOneShot } from "@tenon/runtime/hooks/one-shot";
import { writeAll } from "@tenon/runtime/hooks/pipes";
import { path } from "@tenon/runtime/node";
import { eventHook } from "./hooks/event-hook.ts";
import { manifestIn } from "./hooks/manifest.ts";
import { portableHook } from "./hooks/portable-hook.ts";

const root: string = path.dirname(__dirname);
const [hostId = "", event = ""] = process.argv.slice(3);

if (event === PICOCLAW_PROCESS) {
  require(path.join(__dirname, `${hostId}.cjs`)).serve(root);
} else {
  const manifest = manifestIn(root);
  const host = bundledDialect(hostId);
  const hook = hostId === EVENT_HOOK ? eventHook(manifest, event) : host && portableHook(manifest, host, event);
  if (hook) runOneShot(root, manifest, hook);
  else {
    writeAll(2, `${manifest.name} has no hook for "${hostId} ${event}". Usage: server.cjs hook <host> <event>\n`);
    process.exitCode = 1;
  }
}
