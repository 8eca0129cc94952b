import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { extensionSource } from "../support/user.ts";
import { userOf } from "./support.ts";

/** A project in a folder of its name. Its tool says who answers, counts its calls, and measures its secret. */
export function memberProject(name, version) {
  const members = `
    settings: { KEY: { description: "A key.", secret: true, required: false } },
    tools: { ask_${name}: tool({
      description: "Says the version.",
      readOnly: true,
      run: async (_, ctx) => ({
        says: "${name} at ${version}",
        calls: await ctx.store.update("calls", (n) => Number(n ?? 0) + 1),
        key: ctx.settings.KEY?.length ?? 0,
      }),
    }) },`;
  return {
    [`${name}/package.json`]: { name, private: true, type: "module" },
    [`${name}/src/index.ts`]: extensionSource(members, { name, version }),
  };
}

/** Two extensions go into one marketplace of `repository` at once, and users install, lock and update them by each route. */
export async function shareMarketplace(server, repository) {
  const author = userOf(server, { ...memberProject("notes", "1.0.0"), ...memberProject("tasks", "1.0.0") });
  const publish = (name) => author.json(["publish", name, "--repository", repository, "--marketplace", "team"]);
  const [notes, tasks] = await Promise.all(["notes", "tasks"].map(publish));
  expect([notes.tag, tasks.tag]).toEqual(["notes-v1.0.0", "tasks-v1.0.0"]);
  expect(await publish("notes")).toMatchObject({ status: "unchanged", branch: notes.branch });

  const [byRelease, byBranch] = [userOf(server), userOf(server)];
  const ask = async (user, name) =>
    (await user.json(["tool", "invoke", `ext__${name}__ask_${name}`])).result.structured;
  const source = `github:${repository}`;
  expect(await byRelease.failure(["install", source])).toMatchObject({
    code: "plugin_not_chosen",
    message: expect.stringContaining("notes, tasks"),
  });
  await byRelease.json([...notes.install[0].command.split(" ").slice(1), "--save", "--yes"]);
  await byRelease.json(["install", source, "--plugin", "tasks", "--save", "--yes"]);
  for (const name of ["notes", "tasks"])
    await byBranch.json(["install", `git:${notes.branch.url}@marketplace`, "--plugin", name, "--save", "--yes"]);

  author.write(memberProject("notes", "1.1.0"));
  const later = await publish("notes");
  const hashesIn = (rows) => rows.map(({ generation_hash }) => generation_hash);
  for (const user of [byRelease, byBranch]) {
    const mate = userOf(server, { "tenon.lock": readFileSync(join(user.dir, "tenon.lock"), "utf8") });
    expect(hashesIn(await mate.json(["install", "--yes"]))).toEqual(hashesIn([notes, tasks]));

    await user.json(["secrets", "set", "notes", "--env", "KEY", "--value-stdin"], { input: "seven-7" });
    expect(await ask(user, "notes")).toEqual({ says: "notes at 1.0.0", calls: 1, key: 7 });
    expect(await ask(user, "tasks")).toEqual({ says: "tasks at 1.0.0", calls: 1, key: 0 });
    expect(await user.json(["update", "--all", "--yes"])).toMatchObject([
      { name: "notes", status: "updated" },
      { name: "tasks", status: "current" },
    ]);
    expect(await ask(user, "notes")).toEqual({ says: "notes at 1.1.0", calls: 2, key: 7 });

    mate.write({ "tenon.lock": readFileSync(join(user.dir, "tenon.lock"), "utf8") });
    expect(hashesIn(await mate.json(["install", "--yes"]))).toEqual(hashesIn([later, tasks]));
  }
  // By its tag or by its name, it is the same extension with the same data.
  await byRelease.json(["install", source, "--plugin", "notes", "--version", "1.0.0", "--yes"]);
  expect(await ask(byRelease, "notes")).toEqual({ says: "notes at 1.0.0", calls: 3, key: 7 });
}
