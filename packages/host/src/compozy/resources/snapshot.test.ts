import { expect, test } from "vitest";
import { Params } from "../host-api/params.ts";
import { grantOf, snapshotIn } from "./snapshot.ts";

const asked = { families: ["window_layouts", "skills"] };
const record = { kind: "window_layout", id: "a", scope: { kind: "workspace", id: "/w" }, spec: {} };
const many = (count, spec) => Array.from({ length: count }, (_, id) => ({ ...record, id: `r${id}`, spec }));
const read = (body) => snapshotIn(new Params({ source_version: 1, ...body }), grantOf(asked, {}, "/w"));

test("the narrowest of the request, the policy and the instance is granted", () => {
  expect(grantOf(asked, {})).toMatchObject({ kinds: ["skill", "window_layout"], scopes: ["global", "workspace"] });
  expect(grantOf({ ...asked, maxScope: "workspace" }, {}).scopes).toEqual(["workspace"]);
  expect(grantOf(asked, {}, "/w").scopes).toEqual(["workspace"]);
  expect(grantOf(asked, { maxScope: "workspace", allowedKinds: ["skill", "tool"] })).toMatchObject({
    kinds: ["skill"],
    scopes: ["workspace"],
  });
  expect(grantOf(undefined, {})).toMatchObject({ kinds: [], scopes: [] });
});

test("a snapshot at the limits is accepted", () => {
  expect(read({ records: many(256, {}) }).records).toHaveLength(256);
  expect(read({ records: many(8, "x".repeat(256 * 1024 - 2)) }).records).toHaveLength(8);
});

test.each([
  ["a version of zero", { source_version: 0, records: [] }, -32602],
  ["no records", {}, -32602],
  ["an unknown field", { records: [], extra: 1 }, -32602],
  ["an unknown field in a record", { records: [{ ...record, version: 1 }] }, -32602],
  ["no spec", { records: [{ ...record, spec: null }] }, -32602],
  ["a repeated id", { records: [record, record] }, -32602],
  ["a workspace scope with no id", { records: [{ ...record, scope: { kind: "workspace" } }] }, -32602],
  ["a global scope with an id", { records: [{ ...record, scope: { kind: "global", id: "/w" } }] }, -32602],
  ["an ungranted kind", { records: [{ ...record, kind: "agent" }] }, 403],
  ["an ungranted scope", { records: [{ ...record, scope: { kind: "global" } }] }, 403],
  ["another workspace", { records: [{ ...record, scope: { kind: "workspace", id: "/x" } }] }, 403],
  ["too many records", { records: many(257, {}) }, 413],
  ["too large a spec", { records: many(1, "x".repeat(256 * 1024)) }, 413],
  ["too much in all", { records: many(9, "x".repeat(250 * 1024)) }, 413],
])("a snapshot with %s is refused", (_, body, code) => {
  expect(() => read(body)).toThrow(expect.objectContaining({ code }));
});
