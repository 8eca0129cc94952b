import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../support/files.ts";
import { answerOf, author, isAlive, saying } from "./support.ts";

const settings = (values) =>
  `[extensions.supervisor]\n${Object.entries(values)
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
    .join("")}`;

const crash = `crash: tool({ description: "Ends the process.", run: () => { console.error("last words"); process.exit(7); } })`;

test("a crash loop is told apart from giving up, and neither touches a neighbour", async () => {
  const user = author(saying("calm"), settings({ restart_backoff: "1h", restart_backoff_max: "30m" }));
  const marker = join(user.dir, "broken");
  const onServe = `if (existsSync(${JSON.stringify(marker)})) { console.error("still broken"); process.exit(9); }`;
  user.write({
    "shaky/src/index.ts": saying("up", {
      name: "shaky",
      head: 'import { existsSync } from "node:fs";',
      onServe,
      tools: crash,
    }),
  });
  const neighbour = await user.json(["dev"]);
  await user.json(["dev", "shaky"]);
  const status = () => user.json(["status", "shaky"]);

  const failure = await user.failure(["tool", "invoke", "ext__shaky__crash"]);
  expect(failure).toMatchObject({ code: "tool_backend_failed", message: expect.stringContaining("last words") });
  expect(await status()).toMatchObject({
    enabled: true,
    state: "error",
    consecutive_failures: 1,
    restart_backoff_ms: 1_800_000,
  });

  user.write({ broken: "" });
  writeFiles(user.home, { "config.toml": settings({ restart_backoff: "10ms", max_failures: 3 }) });
  await user.failure(["enable", "shaky"]);
  await expect
    .poll(status)
    .toMatchObject({ enabled: false, failure_code: "gave_up", consecutive_failures: 3, restart_backoff_ms: 0 });
  expect((await status()).last_error).toMatch(/code 9.*still broken/s);
  expect(await user.json(["tool", "list"])).toMatchObject([{ id: "ext__demo__say" }]);
  expect(await user.json(["status", "demo"])).toMatchObject({ pid: neighbour.pid, consecutive_failures: 0 });

  rmSync(marker);
  await user.json(["enable", "shaky"]);
  expect(await answerOf(user, "ext__shaky__say")).toBe("up");
});

test("a process that stops answering is replaced, and its failures are forgiven once it is healthy", async () => {
  const config = settings({
    health_check_interval: "100ms",
    health_check_timeout: "1s",
    restart_backoff: "10ms",
    shutdown_timeout: "100ms",
    max_failures: 100,
  });
  const user = author(saying("up"), config);
  const { pid } = await user.json(["dev"]);
  process.kill(pid, "SIGSTOP");
  await expect.poll(() => isAlive(pid)).toBe(false);
  await expect
    .poll(() => user.json(["status", "demo"]))
    .toMatchObject({ state: "active", health: "healthy", consecutive_failures: 0 });
});

test("stopping escalates until the whole process tree is gone", async () => {
  const user = author("", settings({ shutdown_timeout: "100ms" }));
  const pidFile = join(user.dir, "helper.pid");
  const script = `trap '' TERM; echo $$ > '${pidFile}.new'; mv '${pidFile}.new' '${pidFile}'; while :; do sleep 1; done`;
  const head = 'import { spawn } from "node:child_process";';
  user.write({
    "src/index.ts": saying("up", {
      head,
      onServe: `spawn("sh", ["-c", ${JSON.stringify(script)}], { stdio: "ignore" });`,
    }),
  });
  await user.json(["dev"]);
  await expect.poll(() => existsSync(pidFile)).toBe(true);
  await user.json(["disable", "demo"]);
  await expect.poll(() => isAlive(Number(readFileSync(pidFile, "utf8")))).toBe(false);
});

test("a first generation that hangs at its start is reported, and the link waits for a good one", async () => {
  const user = author(
    saying("never", { onServe: "for (;;);" }),
    settings({ start_timeout: "500ms", shutdown_timeout: "100ms" }),
  );
  expect(await user.failure(["dev"])).toMatchObject({ code: "activation_failed", cause: "start_timeout" });
  expect(await user.json(["status", "demo"])).toMatchObject({ state: "error", failure_code: "activation_failed" });
  writeFiles(user.home, { "config.toml": "" });
  user.write({ "src/index.ts": saying("now") });
  await user.json(["reload", "demo"]);
  expect(await answerOf(user, "ext__demo__say")).toBe("now");
});
