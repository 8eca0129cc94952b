import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { extensionSource, newUser } from "../support/user.ts";
import { drivers, newHost } from "./drivers.ts";
import { hostsWanted } from "./sandbox.ts";

// Each sandbox has a loopback of its own, so the port is always free.
const PORT = "18081";

/** Its own program stands in for both other servers, and says which of them it was started as. */
const source = extensionSource(
  `tools: { role: tool({ description: "Say the role.", readOnly: true, run: () => "role-" + process.env.ROLE }) },
  servers: {
    shipped: { command: "node", args: ["\${PLUGIN_ROOT}/server.cjs"], env: { ROLE: "shipped" } },
    remote: { url: "http://127.0.0.1:${PORT}/mcp", headers: { "X-Team": "a" } },
  },`,
);

describe.runIf(hostsWanted())("an extension's other servers", () => {
  const built = {};
  beforeAll(async () => void Object.assign(built, await newUser({ "src/index.ts": source }).json(["build"])));

  test.each(Object.keys(drivers))("%s starts the shipped one and connects to the remote one", async (id) => {
    const host = await newHost(id);
    const dir = built.generation_dir;
    const remote = host.start(["node", join(dir, "server.cjs"), "--http", "--port", PORT], { env: { ROLE: "remote" } });
    await expect.poll(() => remote.stdout + remote.stderr).toContain(PORT);
    await host.install(dir, "demo");

    const steps = [/shipped.*role$/, /remote.*role$/].map((tool) => ({ tool, input: {} }));
    const { seen } = await host.turn(steps, { allow: ["demo", "plugin_demo_shipped", "plugin_demo_remote"] });
    remote.child.kill();

    expect(seen).toContain("role-shipped");
    expect(seen).toContain("role-remote");
  });
});
