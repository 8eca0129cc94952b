import { describe, expect, test } from "vitest";
import { hasShared, sharedPath } from "../support/needs.ts";
import { start } from "../support/user.ts";
import { buildProbe, PROBE } from "../targets/probe.ts";
import { hostModules } from "./launchers.ts";
import { hostsWanted } from "./sandbox.ts";

describe.runIf(hostsWanted() && hasShared("the hosts' acceptance script"))("the hosts' own validators", () => {
  test("six hosts accept a generation with a tool, a skill, hooks and a secret", { timeout: 600_000 }, async () => {
    const { dir } = await buildProbe({ timeoutMs: 60_000, required: false });
    const call = { ACCEPT_TOOL: "probe.kit.*search", ACCEPT_ARGS: '{"query":"tea"}', ACCEPT_EXPECT: "found-tea" };
    const env = { PATH: `${process.env.PATH}:/usr/sbin:/sbin`, ...call };
    const script = [sharedPath("tools", "accept-hosts.sh"), hostModules(), dir, PROBE];
    const { stdout } = await start("bash", script, { env, input: "" }).exited;
    expect(stdout).toBe("claude ok\ncodex ok\ngemini ok\ncopilot ok\nopencode ok\nmcpb ok\n");
  });
});
