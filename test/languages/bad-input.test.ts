import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { isRunning } from "../../packages/client/fixtures/launch.mjs";
import { scratch } from "../support/files.ts";
import { newUser } from "../support/user.ts";

const noPrograms = { env: { PATH: scratch() } };
const scripted = { "package.json": { scripts: { build: "tsc" } } };

it.each([
  ["Go", { "go.mod": "module demo\n" }, /"go" is not on PATH\.\nCommand: go /, "Install Go"],
  ["Python", { "server.py": "" }, /"python3" is not on PATH\.\nCommand: python3 tenon_start\.py/, "Install Python 3"],
  ["npm", scripted, /"npm" is not on PATH\.\nCommand: npm run build/, "Install npm or Bun"],
])("names the command and the fix when %s is missing", async (_, files, message, fix) => {
  expect(await newUser(files).failure(["build"], noPrograms)).toMatchObject({
    code: "toolchain_missing",
    message: expect.stringMatching(message),
    fix: expect.stringContaining(fix),
  });
});

it("shows a failing build command with its last output, and leaves nothing behind", async () => {
  const user = newUser({ ...scripted, "fail.js": "console.log('step 1'); console.error('no disk'); process.exit(4)" });
  const { code, stderr } = await user.run(["build", "--build-command", "node fail.js"]);
  expect(code).toBe(1);
  expect(stderr).toMatch(
    /exited with code 4\.\s+Command: .*node fail\.js.*Last output:\s+step 1\s+no disk.*Correct what/s,
  );
  expect(existsSync(join(user.dir, "dist")) ? readdirSync(join(user.dir, "dist")) : []).toEqual([]);
});

it("ends the build command when the build is interrupted", async () => {
  const hang = 'require("fs").writeFileSync("pid", String(process.pid)); setInterval(() => {}, 1000);';
  const user = newUser({ ...scripted, "hang.js": hang, pid: "" });
  const pid = () => Number(readFileSync(join(user.dir, "pid"), "utf8"));
  const { child, exited } = user.start(["build", "--build-command", "node hang.js; true"]);
  await expect.poll(pid).toBeGreaterThan(0);
  child.kill("SIGINT");
  expect((await exited).code).not.toBe(0);
  await expect.poll(() => isRunning(pid())).toBe(false);
});

it("gives up on a server that never answers", async () => {
  const user = newUser({ "server.cjs": "setInterval(() => {}, 1000);" });
  expect(await user.failure(["build", "--timeout", "200ms"])).toMatchObject({
    code: "describe_timeout",
    message: expect.stringMatching(/did not answer within 0\.2 s\.\nCommand: .*node.* server\.cjs/),
    fix: expect.stringContaining("--timeout"),
  });
});

it.each([
  ["exits", 'console.error("Set API_KEY"); process.exit(1);', /code 1.*Set API_KEY/s, "server.json"],
  ["is no server", 'console.log("Usage: demo <file>");', /code 0.*Usage: demo/s, "must serve MCP"],
])("shows the output of a program that %s", async (_, source, message, fix) => {
  expect(await newUser({ "server.cjs": source }).failure(["build"])).toMatchObject({
    code: "describe_failed",
    message: expect.stringMatching(message),
    fix: expect.stringContaining(fix),
  });
});

it("points at the fault in a project's metadata", async () => {
  const { issues } = await newUser({ "pyproject.toml": '[tool.tenon]\nentri = "a.py"\n' }).failure(["build"]);
  expect(issues).toMatchObject([{ path: "pyproject.toml", line: 2, fix: expect.stringContaining("entry") }]);
});

it("adds no release files to a project that has a release workflow, and does not adopt a tenon project", async () => {
  const own = { "old/server.cjs": "", "old/.github/workflows/release.yml": "", "new/src/index.ts": 'import "tenon";' };
  const user = newUser(own);
  await user.failure(["init", "--from", "old"]);
  expect(readdirSync(join(user.dir, "old/.github"))).toEqual(["workflows"]);
  expect((await user.run(["init", "--from", "new"])).stderr).toContain("a tenon project already");
});

it("adopts neither a folder with no server nor into one that is in use", async () => {
  const user = newUser({ "empty/notes.txt": "", "old/server.cjs": "", "busy/keep.txt": "" });
  expect(await user.failure(["init", "--from", "empty"])).toMatchObject({ code: "project_not_found" });
  expect(await user.failure(["init", "busy", "--from", "old"])).toMatchObject({ code: "folder_in_use" });
  expect(readdirSync(join(user.dir, "busy"))).toEqual(["keep.txt"]);
});
