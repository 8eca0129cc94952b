import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { GitHub } from "../support/github.ts";
import { GREET, handWritten, helloProject, userOf } from "./support.ts";

const github = await GitHub.start();

describe("one install, step by step", () => {
  const source = scratch(handWritten("one"));
  const user = userOf(github);

  test("without a terminal or --yes it is shown, and nothing runs until that hash is approved", async () => {
    const { code, stdout, stderr } = await user.run(["install", source]);
    expect([code, stderr]).toEqual([0, expect.stringMatching(/runs +node \$\{PLUGIN_ROOT\}\/server.cjs/)]);
    expect(stdout).toContain("tenon approve hello");
    expect((await user.failure(["tool", "invoke", GREET])).fix).toContain("tenon approve hello");
    expect((await user.failure(["enable", "hello"])).code).toBe("approval_required");
    expect((await user.failure(["approve", "hello", "--hash", "0".repeat(64)])).code).toBe("hash_mismatch");
    await user.json(["approve", "hello"]);
    expect(await user.says()).toBe("one");
    expect((await user.failure(["rollback", "hello"])).fix).toContain("tenon install <path>");
  });

  test("new bytes under the same version wait, across a restart, while the approved ones serve", async () => {
    expect(await user.json(["update", "--all"])).toMatchObject([{ status: "current" }]);
    writeFiles(source, handWritten("two"));
    const [{ changes }] = await user.json(["update", "hello"]);
    expect(changes).toContainEqual({ kind: "file", name: "says.txt", change: "changed" });
    await user.json(["daemon", "stop"]);
    expect(await user.json(["status", "hello"])).toMatchObject({ approval: "modified", update_available: true });
    expect(await user.says()).toBe("one");
  });

  test("a call in flight finishes on the old files, which are kept for as long as it lasts", async () => {
    const gate = join(scratch(), "gate");
    const call = user.greet({ waitFor: gate });
    await expect.poll(() => existsSync(`${gate}.started`)).toBe(true);
    for (const says of ["two", "three", "four", "five"]) {
      writeFiles(source, handWritten(says));
      await user.json(["update", "hello", "--yes"]);
    }
    writeFileSync(gate, "");
    expect([(await call).says, await user.says()]).toEqual(["one", "five"]);
  });

  test("an update that cannot start does not take over, and rollback drops it", async () => {
    writeFiles(source, handWritten("six", { command: "no-such-program" }));
    expect((await user.failure(["update", "hello", "--yes"])).code).toBe("activation_failed");
    expect(await user.says()).toBe("five");
    const status = await user.json(["rollback", "hello"]);
    expect([status.approval, status.last_error]).toEqual(["trusted_enabled", undefined]);
    expect(user.kept().filter((name) => name.startsWith("gen-"))).toHaveLength(4);
  });

  test("a copy that was altered stops running and cannot be approved, and an update restores it", async () => {
    writeFiles(source, handWritten("five"));
    writeFiles((await user.json(["inspect", "hello"])).review.path, { "says.txt": "altered" });
    await user.failure(["tool", "invoke", GREET]);
    expect(await user.json(["inspect", "hello"])).toMatchObject({
      approval: "modified",
      state: "error",
      digest_matched: false,
    });
    expect((await user.failure(["approve", "hello"])).code).toBe("install_altered");
    await user.json(["update", "hello"]);
    expect(await user.says()).toBe("five");
  });

  test("a namesake from elsewhere is refused, and so is a link out of a package", async () => {
    const other = scratch(handWritten("other"));
    expect((await user.failure(["install", other, "--yes"])).code).toBe("already_installed");
    symlinkSync(join(source, "says.txt"), join(other, "outside"));
    expect((await user.failure(["install", other])).code).toBe("link_refused");
  });

  test("a damaged record is reported, and can be removed", async () => {
    await user.json(["daemon", "stop"]);
    writeFileSync(join(user.home, "installs/hello/install.json"), "{");
    expect(await user.json(["list"])).toMatchObject([{ name: "hello", failure_code: "state_damaged" }]);
    await user.json(["remove", "hello"]);
    expect((await user.json(["install", source])).approval).toBe("review_needed");
  });
});

test("remove drops a link before the install, and keeps the data for the same source alone", async () => {
  const members = 'settings: { HELLO_TOKEN: { description: "A token.", secret: true, required: true } },';
  const user = userOf(github, helloProject("0.1.0", { members }));
  user.env.HELLO_TOKEN = "from-the-environment";
  const { archive } = await user.json(["pack"]);
  const { stderr } = await user.run(["install", archive, "--yes"]);
  expect(stderr).toMatch(/HELLO_TOKEN \(required, secret\)[\s\S]*reads HELLO_TOKEN/);
  expect((await user.greet()).calls).toBe(1);

  await user.json(["dev"]);
  expect((await user.greet()).calls).toBe(1);
  await user.json(["remove", "hello"]);
  expect((await user.greet()).calls).toBe(2);

  const callsAfter = async (removeFlags, from) => {
    await user.json(["remove", "hello", ...removeFlags]);
    await user.json(["install", from, "--yes"]);
    return (await user.greet()).calls;
  };
  const elsewhere = join(scratch({ "hello.tar.gz": readFileSync(archive) }), "hello.tar.gz");
  expect(await callsAfter([], elsewhere)).toBe(1);
  expect(await callsAfter([], archive)).toBe(3);
  expect(await callsAfter(["--delete-data"], archive)).toBe(1);
});

test("a plugin found in a workspace runs only under the hash that was approved", async () => {
  const user = userOf(github);
  const root = writeFiles(join(user.dir, "plugins/hello"), handWritten("one"));
  expect(await user.json(["inspect", "hello"])).toMatchObject({ approval: "review_needed", review: { path: root } });
  await user.json(["approve", "hello"]);
  expect(await user.says()).toBe("one");
  writeFiles(root, handWritten("two"));
  expect((await user.json(["inspect", "hello"])).approval).toBe("modified");
  await user.json(["approve", "hello"]);
  expect(await user.says()).toBe("two");
});

test("consent names what tenon's host will not use, and an update names what changed in it", async () => {
  const prose = (name) => `---\nname: ${name}\ndescription: Does it.\n---\nDo it.\n`;
  const source = scratch({
    ".claude-plugin/plugin.json": { name: "parts", version: "1.0.0" },
    ...{ "skills/tips/SKILL.md": prose("tips"), "commands/today.md": prose("today"), "agents/a.md": prose("checker") },
    ...{ ".lsp.json": {}, "bin/count": "" },
  });
  const user = userOf(github);
  const { stderr } = await user.run(["install", source, "--yes"]);
  expect(stderr).toMatch(
    /skills +tips\n +commands +today\n +agents +checker\n +not used +LSP servers: \.lsp\.json\n.*: bin\n/,
  );
  writeFiles(source, { "commands/week.md": prose("week"), "output-styles/terse.md": "" });
  const [{ changes }] = await user.json(["update", "parts", "--check"]);
  expect(changes.filter(({ kind }) => kind !== "file")).toEqual([
    { kind: "command", name: "week", change: "added", model_text_delta: 12 },
    { kind: "unread", name: "output-styles", change: "added" },
  ]);
});
