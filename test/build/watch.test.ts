import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished, test } from "vitest";
import { writeFiles } from "../support/files.ts";
import { newUser, withoutFileEvents } from "../support/user.ts";
import { generationsIn, installed, withTools } from "./support.ts";

const saying = (expression, head) => withTools({ say: expression, pid: "String(process.pid)" }, head);

function serve(user, args, options) {
  const server = user.start(["serve", "--http", "--port", "0", "--json", ...args], options);
  const announced = () =>
    server.stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  async function connect() {
    await expect.poll(() => announced().length).toBeGreaterThan(0);
    const client = new Client({ name: "test", version: "1.0.0" });
    await client.connect(new StreamableHTTPClientTransport(new URL(announced()[0].url)));
    onTestFinished(() => client.close());
    return async (name) => (await client.callTool({ name })).content[0].text;
  }
  return { server, announced, connect };
}

function isRunning(pid) {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

test("serve answers over HTTP, and ends with its program", async () => {
  const { server, connect } = serve(newUser({ "src/index.ts": saying('"hi"') }), []);
  const call = await connect();
  expect(await call("say")).toBe("hi");
  const pid = await call("pid");
  server.child.kill("SIGTERM");
  await server.exited;
  await expect.poll(() => isRunning(pid)).toBe(false);
});

test.skipIf(process.platform === "win32")(
  "what is served follows the disk, through every kind of save and failure",
  async () => {
    const user = newUser({
      "app/src/index.ts": saying('"broken" +'),
      "beside/word.ts": 'export const word = "beside";',
    });
    const dir = join(user.dir, "app");
    const save = (source) => user.write({ "app/src/index.ts": source });
    const { server, announced, connect } = serve(user, ["--watch"], { cwd: "app" });
    const complaint = (text) => expect.poll(() => server.stderr).toContain(text);

    await complaint("syntax-error");
    save(saying('"first"'));
    const call = await connect();
    const says = (text) => expect.poll(() => call("say")).toBe(text);
    await says("first");
    const firstPid = await call("pid");
    const kept = await user.json(["build"], { cwd: "app" });
    expect(kept.generation_hash).toBe(announced().at(-1).generation_hash);

    symlinkSync("me@host.1", join(dir, "src/.#index.ts"));
    for (const word of ["one", "two", "three"]) {
      writeFileSync(join(dir, "src/index.ts.tmp"), saying(`"${word}"`));
      renameSync(join(dir, "src/index.ts.tmp"), join(dir, "src/index.ts"));
      await says(word);
    }

    save(saying("word", 'import { word } from "./lib/later.js";'));
    await complaint("import-not-found");
    expect(await call("say")).toBe("three");
    user.write({ "app/src/lib/later.ts": 'export const word = "later";' });
    await says("later");

    // A newer save ends the build that hangs, long before its timeout.
    const started = join(user.dir, "started");
    save(saying('"never"', `require("fs").writeFileSync(${JSON.stringify(started)}, ""); while (Date.now()) {}`));
    await expect.poll(() => rmSync(started) ?? true).toBe(true);
    save(saying("word", 'import { word } from "../../beside/word.ts";'));
    await says("beside");
    expect(server.stderr).not.toContain("describe-timeout");
    user.write({ "beside/word.ts": 'export { word } from "./new";' });
    await complaint('"./new"');
    user.write({ "beside/new.ts": 'export const word = "outside";' });
    await says("outside");

    rmSync(join(dir, "src"), { recursive: true });
    mkdirSync(join(dir, "assets"));
    user.write({ "app/assets/word.txt": "asset" });
    save(saying('require("fs").readFileSync(process.argv[1].replace("server.cjs", "assets/word.txt"), "utf8")'));
    await says("asset");
    for (let count = 1; count <= 20; count++) user.write({ "app/assets/word.txt": `burst ${count}` });
    await says("burst 20");

    expect(new Set(announced().map(({ url }) => url)).size).toBe(1);
    await expect.poll(() => isRunning(firstPid)).toBe(false);
    await expect.poll(() => generationsIn(dir).length).toBe(3);
    expect(generationsIn(dir)).toContain(`gen-${kept.generation_hash}`);
    server.child.kill("SIGINT");
    expect((await server.exited).code).toBe(0);
  },
);

test("a watcher that polls sees an edit, and a dependency that is installed later", async () => {
  const user = newUser({ "src/index.ts": saying("word", 'import { word } from "late";') });
  writeFiles(user.home, { "config.toml": '[extensions.dev]\nwatch_interval = "50ms"\n' });
  const watcher = user.start(["dev", "--watch", "--poll"], { env: withoutFileEvents() });
  const says = (text) =>
    expect
      .poll(async () => (await user.run(["tool", "invoke", "ext__demo__say"])).stdout, { interval: 300 })
      .toBe(`${text}\n`);
  await expect.poll(() => watcher.stderr).toContain("npm install late");
  user.write({
    ...installed("late", { "index.js": 'exports.word = "installed";' }),
    "node_modules/.package-lock.json": {},
  });
  await says("installed");
  user.write({ "src/index.ts": saying('"edited"') });
  await says("edited");
  watcher.child.kill();
  await watcher.exited;
});
