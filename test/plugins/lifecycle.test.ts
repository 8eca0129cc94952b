import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch, writeFiles } from "../support/files.ts";
import { createHost, hostWith, isRunning, linesOf, plugin, server, skill, textOf } from "./support.ts";

const greet = { "skills/greet/SKILL.md": skill("greet", "Say hello.") };
const states = (host) => Object.fromEntries(host.statuses().map(({ name, plugin_state }) => [name, plugin_state]));

describe("discovery", () => {
  test.each([
    [{}, "discovered"],
    [{ enabled: true }, "discovered"],
    [{ entries: { kit: { enabled: true } } }, "discovered"],
    [{ enabled: true, entries: { kit: { enabled: false } } }, "discovered"],
    [{ enabled: true, entries: { kit: { enabled: true } } }, "ready"],
  ])("with the settings %j a plugin is %s", async (plugins, state) => {
    const { host, status } = hostWith(plugin("kit", { files: greet }), { plugins });
    expect((await status("kit")).plugin_state).toBe(state);
    expect(host.skills()).toHaveLength(state === "ready" ? 1 : 0);
  });

  test("an ambiguous name needs a path, one root has one id, and an entry that matches nothing says so", async () => {
    const twin = { manifest: { name: "twin" } };
    const elsewhere = scratch({ ...plugin("one", twin), ...plugin("two", twin), ...plugin("solo") });
    const solo = join(elsewhere, "plugins/solo");
    const entries = { twin: {}, first: { path: solo }, second: { path: `${solo}/../solo` }, ghost: {} };
    const { host } = hostWith({}, { entries, settings: { directories: [join(elsewhere, "plugins")] } });
    await host.tools();
    expect(
      host.statuses().map(({ name, plugin_state, diagnostics }) => [name, plugin_state, diagnostics?.[0].code]),
    ).toEqual([
      ["first", "ready", undefined],
      ["ghost", "failed", "plugin-not-found"],
      ["second", "failed", "plugin-repeated"],
      ["twin", "failed", "plugin-ambiguous"],
    ]);
  });

  test.each([
    [{ concurrency: 33 }, /concurrency.*33/],
    [{ entries: { Kit: {} } }, /not a plugin's id/],
    [{ entries: { kit: { alow_hooks: true } } }, /alow_hooks/],
    [{ entries: { kit: { path: "~/kit" } } }, /~ is not expanded/],
  ])("the settings %j are refused by name", (plugins, cause) => {
    expect(() => createHost({ home: scratch(), plugins })).toThrow(cause);
  });
});

test("of 30 plugins the sound ones get ready while one hangs, few start at once, and each bad one names its cause", async () => {
  const journal = join(scratch(), "journal");
  const withMode = (MODE) => ({ servers: { main: server({ env: { JOURNAL: journal, MODE } }) } });
  const sound = Array.from({ length: 26 }, (_, index) => `sound-${index}`);
  const files = Object.assign(
    {},
    plugin("a-hangs", { ...withMode("hang"), files: greet }),
    plugin("crashes", withMode("")),
    plugin("floods", withMode("flood")),
    plugin("garbled", { files: { "mcp.json": '{"mcpServers": {' } }),
    ...sound.map((name) => plugin(name, withMode(""))),
    { "config.toml": '[extensions.supervisor]\nrestart_backoff = "1ms"\n' },
  );
  const { host, now, plugins } = hostWith(files, {
    settings: { concurrency: 3, init_timeout_ms: 600_000, startup_wait_ms: 1 },
  });
  expect(host.skills().map(({ name }) => name)).toEqual(["a-hangs:greet"]);
  await expect.poll(() => sound.filter((name) => states(host)[name] !== "ready"), { interval: 250 }).toEqual([]);
  expect(now("a-hangs").plugin_state).toBe("loading");

  expect(await host.call("ext__crashes__crash")).toMatchObject({ isError: true });
  await expect.poll(() => now("crashes").diagnostics?.[0].code).toBe("server-restarted");
  expect(now("crashes").diagnostics[0].message).toMatch(/code 7/);
  expect(textOf(await host.call("ext__crashes__say", { text: "back" }))).toBe("back");
  expect(linesOf(journal).filter((line) => line.includes('"crash"'))).toHaveLength(1);
  await expect.poll(() => now("floods").diagnostics).toMatchObject([{ code: "stderr-flood" }]);
  expect(now("garbled")).toMatchObject({
    plugin_state: "failed",
    diagnostics: [{ path: "mcp.json", code: "json-syntax" }],
  });

  let starting = 0;
  const counts = linesOf(journal).map((line) => (starting += { starting: 1, started: -1 }[line] ?? 0));
  expect(Math.max(...counts)).toBeLessThanOrEqual(3);

  await host.reload({ enabled: true, init_timeout_ms: 200, entries: { "a-hangs": plugins.entries["a-hangs"] } });
  await expect.poll(() => now("a-hangs").diagnostics?.[0].message).toMatch(/200 ms|0\.2 s/);
  expect(now("a-hangs").plugin_state).toBe("degraded");
});

test("a call ends at call_timeout_ms", async () => {
  const { host } = hostWith(plugin("kit", { servers: { main: server() } }), { settings: { call_timeout_ms: 50 } });
  await host.tools();
  expect(textOf(await host.call("ext__kit__wait"))).toMatch(/no answer in 50 ms/);
});

test.each(["reload", "close"])("%s cancels calls and ends processes", async (action) => {
  const journal = join(scratch(), "journal");
  const { host, json } = hostWith(plugin("kit", { servers: { main: server({ env: { JOURNAL: journal } }) } }));
  const { pid } = await json("ext__kit__launch");
  const call = host.call("ext__kit__wait");
  await expect.poll(() => linesOf(journal).at(-1)).toContain("wait");
  await host[action]();
  expect([(await call).isError, isRunning(pid)]).toEqual([true, false]);
  await expect.poll(() => states(host)).toEqual({ kit: action === "close" ? "closed" : "ready" });
});

test("a caller that names an agent gets only what its allowlists grant", async () => {
  const files = {
    ...plugin("open", { servers: { a: server(), b: server() } }),
    ...plugin("private", { files: greet }),
    ...plugin("shut", { files: greet }),
  };
  const agents = { narrow: { mcp_servers: ["open:a"], tools: ["ext__open__a__say", "ext__open__b__say"] } };
  const { host } = hostWith(files, {
    entries: { private: { agents: ["main"] }, shut: { agents: [] } },
    settings: { agents },
  });
  const extensionsOf = async (agent) => [...new Set((await host.tools({ agent })).map(({ extension }) => extension))];
  expect(await extensionsOf("main")).toEqual(["open", "private"]);
  expect(await extensionsOf("other")).toEqual(["open"]);
  expect((await host.tools({ agent: "narrow" })).map(({ id }) => id)).toEqual(["ext__open__a__say"]);
  expect([host.skills({ agent: "main" }).length, host.skills({ agent: "other" }).length]).toEqual([1, 0]);
  expect(await host.call("ext__open__b__say", { text: "hi" }, { agent: "narrow" })).toMatchObject({ isError: true });
  expect(textOf(await host.call("ext__open__b__say", { text: "hi" }, { agent: "other" }))).toBe("hi");
});

test("tool ids fit 64 characters, stay the same, and never replace one another", async () => {
  const TOOLS = [`${"long_".repeat(14)}a`, `${"long_".repeat(14)}b`, "get.user", "get_user", "read_resource"];
  const { host } = hostWith(
    plugin("kit", { servers: { main: server({ env: { TOOLS: TOOLS.join() } }) }, files: greet }),
  );
  const tools = await host.tools();
  const served = tools.slice(-TOOLS.length);
  expect(tools.filter(({ id }) => id.length > 64)).toEqual([]);
  expect(await Promise.all(served.map(async ({ id }) => textOf(await host.call(id))))).toEqual(TOOLS);
  expect(textOf(await host.call("ext__kit__read_resource", { path: "skills/greet/SKILL.md" }))).toContain("Say hello.");
  await host.reload();
  expect(await host.tools()).toEqual(tools);
});

describe("skills", () => {
  test("are named by their entry, name the reading tool, and are snapshots until a reload", async () => {
    const root = join(
      scratch(plugin("kit", { files: { ...greet, "skills/other/SKILL.md": skill("other") } })),
      "plugins/kit",
    );
    const { host } = hostWith({}, { entries: { alias: { path: root, skill_names: ["greet"] } } });
    writeFiles(root, { "skills/greet/SKILL.md": skill("greet", "Wave.") });
    expect(host.skills()).toMatchObject([
      { name: "alias:greet", text: expect.stringMatching(/^---\nname: greet.*Say hello.*ext__alias__read_resource/s) },
    ]);
    expect(textOf(await host.call("ext__alias__read_resource", { path: "skills/greet/SKILL.md" }))).toContain(
      "Say hello.",
    );
    await host.reload();
    expect(host.skills()[0].text).toContain("Wave.");
  });

  test("read_resource serves UTF-8 text of up to 2 MiB from skills/ and references/ only", async () => {
    const files = {
      ...greet,
      "references/é.md": "日本",
      "references/full.txt": "x".repeat(2 ** 21),
      "references/over.txt": "x".repeat(2 ** 21 + 1),
      "references/image.png": Buffer.from([0x89, 0x50, 0xff, 0]),
      "private.txt": "hidden",
    };
    const { host, home } = hostWith({ ...plugin("kit", { files }), "outside.txt": "hidden" });
    const read = (path) => host.call("ext__kit__read_resource", { path });
    expect(textOf(await read("./skills/../references/é.md"))).toBe("日本");
    expect(textOf(await read("references/full.txt"))).toHaveLength(2 ** 21);
    const root = join(home, "plugins/kit");
    if (process.platform !== "win32") {
      symlinkSync(join(home, "outside.txt"), join(root, "references/out"));
      symlinkSync(join(root, "private.txt"), join(root, "references/in"));
    }
    const refused = ["over.txt", "image.png", "out", "in", "absent", "../private.txt", "../../../outside.txt"];
    for (const path of [
      ...refused.map((name) => `references/${name}`),
      "skills/greet",
      "plugin.json",
      join(root, "references/é.md"),
      5,
    ]) {
      expect(await read(path), String(path)).toMatchObject({ isError: true });
    }
  });
});
