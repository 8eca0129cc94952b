import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { defineExtension } from "tenon";

export default defineExtension({
  name: "my-extension",
  version: "0.1.0",
  description: "Lets a loop wait for a file to change.",
  watchSources: {
    // Serves specs such as { "kind": "file", "path": "TODO.md" }.
    file: {
      async poll({ spec, expected_state_digest }, ctx) {
        if (typeof spec.path !== "string") throw new Error('The spec needs a "path".');
        const base = isAbsolute(spec.path) ? "" : await ctx.workspace();
        if (base === undefined) throw new Error("This host names no workspace, so give an absolute path.");
        const path = join(base, spec.path);

        const info = await stat(path).catch(() => undefined);
        if (!info) return { ready: false, event_key: "missing", state_digest: "missing" };
        const digest = sha256(await readFile(path));
        return {
          ready: digest !== expected_state_digest,
          // A host acts once for each key. With the time in it, a return to earlier content counts too.
          event_key: sha256(`${path} ${digest} ${info.mtimeMs}`).slice(0, 16),
          state_digest: digest,
          payload: { path: spec.path, bytes: info.size },
          settled_at: info.mtime.toISOString(),
        };
      },
    },
  },
});

function sha256(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}
