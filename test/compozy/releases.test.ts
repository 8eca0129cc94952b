import { expect, test } from "vitest";
import { GitHub, REPOSITORY } from "../support/github.ts";
import { newUser } from "../support/user.ts";
import { hostCalls, probeSource } from "./probe.ts";

async function installedFromRelease(user) {
  Object.assign(user.env, (await GitHub.start()).env);
  await user.json(["publish", "--repository", REPOSITORY, "--tag", "v0.1.0"]);
  return user.json(["install", `github:${REPOSITORY}`, "--yes"]);
}

test("a release starts with only the permissions under the ceiling", async () => {
  const user = newUser({ "src/index.ts": probeSource("probe", ["memory/recall", "memory/store"]) });
  await installedFromRelease(user);
  const outcomes = await hostCalls(
    user,
    "probe",
    ["memory/recall", { query: "a" }],
    ["memory/store", { key: "a", content: "b" }],
  );
  expect(outcomes).toMatchObject([{ result: [] }, { code: -32001, data: { granted: ["memory/recall"] } }]);
});

test("a resource-only release is live with no process", async () => {
  const user = newUser();
  await user.json(["init", ".", "--name", "kit", "--template", "resources-only"]);
  await installedFromRelease(user);
  const status = await user.json(["status", "kit"]);
  expect([status.type, status.state, status.pid]).toEqual(["resource", "active", undefined]);
  expect(await user.json(["resource", "list", "--kind", "agent"])).toMatchObject([{ name: "change-reviewer" }]);
});
