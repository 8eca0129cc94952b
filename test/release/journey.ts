import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { GREET, helloProject, userOf } from "./support.ts";

/** From an author's source to another user's home and out again, through the release API of `server`. */
export async function shipAndUpdate(server, publishFlags = []) {
  const permissions = 'permissions: ["sessions/list", "sessions/create"],';
  const author = userOf(server, helloProject("0.1.0", { members: permissions }));
  const user = userOf(server);
  const publish = ["publish", "--repository", "acme/hello", ...publishFlags];

  const first = await author.json([...publish, "--tag", "v0.1.0"]);
  expect(first).toMatchObject({ status: "published", asset_url: expect.stringMatching(/hello-v0.1.0.tar.gz$/) });
  const installed = await user.json(["install", "github:acme/hello@0.1.0", "--yes"]);
  expect(installed).toMatchObject({
    state: "active",
    approval: "trusted_enabled",
    generation_hash: first.generation_hash,
    permissions: ["sessions/list"],
    withheld_permissions: ["sessions/create"],
    provenance: { kind: "github", tag: "v0.1.0", digest_sha256: first.digest_sha256, digest_verified: true },
  });
  expect(await user.greet()).toEqual({ says: "0.1.0", calls: 1 });
  const script = join(installed.provenance.path, "skills/wave-back/scripts/wave.sh");
  expect(execFileSync(script, { encoding: "utf8" })).toBe("wave\n");

  author.write(helloProject("0.1.0", { says: "something else" }));
  expect((await author.failure([...publish, "--tag", "again"])).code).toBe("version_exists");

  const members = 'permissions: ["sessions/list", "memory/recall"], hooks: { beforeTool: () => undefined },';
  author.write(helloProject("0.2.0", { members, tools: 'wave: tool({ description: "Waves.", run: () => "hi" })' }));
  const second = await author.json(publish);
  const [available] = await user.json(["update", "--check"]);
  expect(available).toMatchObject({ status: "available", current_version: "0.1.0", latest_version: "0.2.0" });
  expect(
    available.changes.filter(({ kind }) => kind !== "file").map(({ kind, change }) => `${kind} ${change}`),
  ).toEqual(["permission added", "permission removed", "hook added", "tool added"]);
  expect(user.kept()).toHaveLength(2);

  expect(await user.json(["update", "hello"])).toMatchObject([{ status: "updated", approval: "modified" }]);
  expect(await user.greet()).toEqual({ says: "0.1.0", calls: 2 });
  const approved = await user.json(["approve", "hello"]);
  expect(approved).toMatchObject({ approval: "trusted_enabled", generation_hash: second.generation_hash });
  expect(await user.greet()).toEqual({ says: "0.2.0", calls: 3 });

  expect(await user.json(["rollback", "hello"])).toMatchObject({ version: "0.1.0", approval: "trusted_enabled" });
  expect(await user.greet()).toEqual({ says: "0.1.0", calls: 4 });

  const removed = await user.json(["remove", "hello"]);
  expect([existsSync(removed.path), existsSync(removed.data_path)]).toEqual([false, true]);
  expect((await user.failure(["tool", "invoke", GREET])).code).toBe("tool_not_found");
  return { author, user, first, second };
}
