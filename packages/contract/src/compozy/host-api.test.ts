import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/support/files.ts";
import { hasShared, sharedPath } from "../../../../test/support/needs.ts";
import { HOOK_EVENTS, isSyncEligible, matcherKeys } from "./events.ts";
import { consentAreas, grantedPermissions, HOST_METHODS, isHostMethod } from "./host-api.ts";

test.runIf(hasShared("the generator's test"))("the committed types are what the generator writes", () => {
  const fresh = scratch();
  execFileSync(process.execPath, [
    join(import.meta.dirname, "../../scripts/generate.mjs"),
    sharedPath("contracts"),
    fresh,
  ]);
  const contents = (dir) => readdirSync(dir).map((name) => [name, readFileSync(join(dir, name), "utf8")]);
  expect(contents(join(import.meta.dirname, "../generated"))).toEqual(contents(fresh));
});

test("a release is granted 10 of the 96 methods, and a local extension all", () => {
  expect(grantedPermissions(HOST_METHODS, "marketplace")).toHaveLength(10);
  expect(grantedPermissions([...HOST_METHODS, "made/up"], "workspace")).toHaveLength(96);
  expect(isHostMethod("constructor")).toBe(false);
});

test("methods of one area ask for consent once", () => {
  expect(consentAreas(["sessions/status", "sessions/list", "models/refresh"])).toEqual([
    { area: "model", access: "write" },
    { area: "sessions", access: "read" },
  ]);
});

test("each of the 104 events has matcher keys, and 56 can be waited for", () => {
  expect(HOOK_EVENTS.filter((event) => matcherKeys(event).length > 0)).toHaveLength(104);
  expect(HOOK_EVENTS.filter(isSyncEligible)).toHaveLength(56);
});
