import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { wanted } from "../support/needs.ts";
import { start } from "../support/user.ts";
import { buildFixture, connectHttp, MODERN, onHttp } from "./support.ts";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts nginx with the configuration that the manual gives. */
async function balance(replicas) {
  const port = await freePort();
  const manual = readFileSync(new URL("../../docs/http.md", import.meta.url), "utf8");
  const site = /```nginx\n(.*?)```/s
    .exec(manual)[1]
    .replace(/127\.0\.0\.1:300([12])/g, (_, number) => new URL(replicas[number - 1].url).host)
    .replace(/listen .*;/, `listen 127.0.0.1:${port};`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const config = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temporary.join(" ")} ${site} }`;
  const dir = scratch({ "nginx.conf": config });
  const nginx = start(process.env.TENON_NGINX ?? "nginx", ["-p", dir, "-e", "stderr", "-c", join(dir, "nginx.conf")]);
  const status = () =>
    fetch(`http://127.0.0.1:${port}/health`).then(
      (it) => it.status,
      () => nginx.stderr,
    );
  await expect.poll(status).toBe(200);
  return `http://127.0.0.1:${port}/mcp`;
}

describe.runIf(wanted("nginx", "nginx"))("two replicas behind nginx", () => {
  test("share a question between them, and lose no call when one stops under load", async () => {
    const generation = await buildFixture("conformance", "--target", "agent-plugins");
    const env = { TENON_HTTP_TOKEN: "token", TENON_STATE_KEY: "shared by the replicas" };
    const replicas = await Promise.all([1, 2].map(() => onHttp(generation, [], { env })));
    const client = await connectHttp(await balance(replicas), MODERN, {
      requestInit: { headers: { authorization: "Bearer token" } },
    });
    const call = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;

    // Requests alternate, so of a call's three rounds the middle one goes to the replica that neither asked nor finishes.
    const before = await call("wait", { ms: 0 });
    const answered = await call("choose");
    const after = await call("wait", { ms: 0 });
    expect(answered).toMatchObject({ choice: 1, text: "Ada" });
    expect(answered.pid).not.toBe(before.pid);
    expect(after.pid).toBe(before.pid);

    const pids = [];
    const callers = Array.from({ length: 16 }, async (_, caller) => {
      for (let count = 0; count < 40; count++) {
        if (pids.push((await call("wait", { ms: caller })).pid) === 200) replicas[0].child.kill("SIGTERM");
      }
    });
    await Promise.all(callers);
    expect((await replicas[0].exited).code).toBe(0);
    expect(new Set(pids.slice(0, 200)).size).toBe(2);
    expect(new Set(pids.slice(-50))).toEqual(new Set([replicas[1].child.pid]));
    // Each call ran exactly once.
    await expect
      .poll(
        () =>
          replicas
            .map(({ stderr }) => stderr)
            .join("")
            .match(/waiting/g).length,
      )
      .toBe(2 + 16 * 40);
    await client.close();
  });
});
