import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { start } from "../support/user.ts";
import { languagesWanted, manifestOf, newGoUser, outputOf } from "./support.ts";

/** A first Go build compiles the standard library. */
const slow = { timeout: 600_000 };
const search = { tool: "search", input: { query: "owls" }, before: "No results for", after: "Nothing about" };
const templates = [
  { template: "tool-provider-go", file: "main.go", ...search },
  { template: "tool-provider-python", file: "server.py", ...search },
  {
    template: "loop-watch-source-go",
    file: "main.go",
    tool: "peek",
    input: { path: "/" },
    before: '"modified"',
    after: '"touched"',
  },
];

describe.skipIf(!languagesWanted())("the Go and Python templates", () => {
  it.each(templates)(
    "$template goes from init to an installed tool",
    slow,
    async ({ template, file, tool, input, before, after }) => {
      const user = newGoUser();
      const invoke = (...flags) =>
        outputOf(user, ["tool", "invoke", `ext__my_demo__${tool}`, "--input", JSON.stringify(input), ...flags]);
      await user.json(["init", "my-demo", "--template", template]);
      const built = await user.json(["build", "my-demo"]);
      expect(built.name).toBe("my-demo");
      expect(await user.json(["validate", "my-demo", "--strict"])).toMatchObject({ status: "valid", issues: [] });
      await user.json(["doctor", "my-demo"]);

      const watch = user.start(["dev", "my-demo", "--watch"]);
      await expect.poll(invoke, { interval: 500 }).toContain(before);
      const path = `my-demo/${file}`;
      const source = readFileSync(join(user.dir, path), "utf8");
      user.write({ [path]: `${source}\n)(\n` });
      await expect.poll(() => watch.stdout + watch.stderr).toContain(`${file}:${source.split("\n").length + 1}:`);
      expect(await invoke()).toContain(before);
      user.write({ [path]: source.replace(before, after) });
      await expect.poll(invoke, { interval: 500 }).toContain(after);
      watch.child.kill();
      await watch.exited;
      await user.json(["remove", "my-demo"]);

      const { archive } = await user.json(["pack", "my-demo"]);
      await user.json(["install", archive, "--yes"]);
      expect(await invoke("--global")).toContain(after);
    },
  );

  it.each(["tool-provider-go", "loop-watch-source-go"])(
    "%s gives one hash from two folders",
    slow,
    async (template) => {
      const user = newGoUser();
      const hashes = [];
      for (const dir of ["demo", "deeper still/demo"]) {
        await user.json(["init", dir, "--template", template]);
        const built = await user.json(["build", dir]);
        hashes.push(built.generation_hash);
        const notices = readFileSync(join(built.generation_dir, "THIRD_PARTY_NOTICES"), "utf8");
        expect(notices).toContain("The Go Authors");
        expect(/go-sdk v\d.*\n=+\n\n[^=]{500}/.test(notices)).toBe(template === "tool-provider-go");
      }
      expect(hashes[1]).toBe(hashes[0]);
    },
  );

  it("the watch source is ready once for each change", slow, async () => {
    const user = newGoUser();
    const input = JSON.stringify({ path: join(user.dir, "todo.md") });
    const poll = (...flags) => user.json(["watch", "poll", "file", "--input", input, ...flags]);
    await user.json(["init", "demo", "--template", "loop-watch-source-go"]);
    await user.json(["dev", "demo"]);
    expect(await poll()).toMatchObject({ ready: false });
    user.write({ "todo.md": "- feed the owls" });
    const { ready, state_digest, event_key } = await poll();
    expect(ready).toBe(true);
    expect(await poll("--state-digest", state_digest)).toMatchObject({ ready: false, event_key });
  });

  it("builds Go for another platform, and that generation says so here", slow, async () => {
    const user = newGoUser();
    const GOARCH = process.arch === "arm64" ? "amd64" : "arm64";
    await user.json(["init", "demo", "--template", "loop-watch-source-go"]);
    const built = await user.json(["build", "demo"], { env: { GOOS: "linux", GOARCH } });
    const { platform, entry } = manifestOf(built).program;
    const complaint = `built for linux-${platform.cpu}`;
    expect(platform).toEqual({ os: "linux", cpu: GOARCH === "arm64" ? "arm64" : "x64" });
    expect((await user.failure(["call", "peek", built.generation_dir])).message).toContain(complaint);
    const direct = await start(join(built.generation_dir, entry), [], { input: "", env: {} }).exited;
    expect(direct).toMatchObject({ code: 1, stderr: expect.stringContaining(complaint) });
  });
});
