import { execFileSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { scratch } from "../support/files.ts";
import { start } from "../support/user.ts";

// By default the daemon looks for updates, a marketplace and a model catalog on the internet.
const config = `[http]
host = "127.0.0.1"
[app]
update_check = false
[marketplace.catalog]
base_url = "http://127.0.0.1:9"
[model_catalog.sources.models_dev]
enabled = false
[extensions.sources.github]
enabled = false
[extensions.sources.git]
enabled = false
[extensions.trust]
allow_unverified = true
[tools.policy]
external_default = "enabled"
`;

/** Compozy's daemon and CLI, with a scratch home, a PATH with no agent on it, and a network of loopback alone. */
export function compozyDaemon(binary, cwd) {
  const base = scratch({ ".compozy/config.toml": config });
  const home = join(base, ".compozy");
  const bin = scratch();
  const isolated = ["-rn", "sh", "-c", 'ip link set lo up && exec env -i "$@"', "sh", `HOME=${base}`, `PATH=${bin}`];
  const env = { PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
  const run = (args, input) => start("unshare", [...isolated, binary, ...args], { cwd, env, input });
  let daemon = null;

  return {
    home,
    async start() {
      symlinkSync(process.execPath, join(bin, "node"));
      symlinkSync(execFileSync("which", ["ps"], { encoding: "utf8" }).trim(), join(bin, "ps"));
      daemon = run(["daemon", "start", "--foreground"]);
      const hasSettled = () => daemon.child.exitCode !== null || existsSync(join(home, "daemon.json"));
      await vi.waitUntil(hasSettled, { timeout: 120_000 });
      expect(daemon.child.exitCode, daemon.stderr).toBeNull();
    },
    async json(...args) {
      const { code, stdout, stderr } = await run([...args, "--json"], "").exited;
      if (code !== 0) throw new Error(`compozy ${args.join(" ")} exited with ${code}\n${stdout}\n${stderr}`);
      return JSON.parse(stdout);
    },
    async stop() {
      daemon?.child.kill();
      await daemon?.exited;
    },
  };
}
