import fc from "fast-check";
import { expect, test } from "vitest";
import { catalogOf } from "./catalog.ts";

function running(name, toolsByServer) {
  const supervisors = Object.entries(toolsByServer).map(([server, names]) => ({
    server: { name: server },
    tools: names.map((tool) => ({ name: tool, inputSchema: {} })),
  }));
  return { name, source: { kind: "plugin" }, livePkg: {}, deployment: { supervisors, isOwnProgram: () => false } };
}

const idsOf = (...instances) => [...catalogOf(instances).keys()];

test("the server is part of the id only where there are several", () => {
  expect(idsOf(running("my-ext", { main: ["listRecent"] }))).toEqual(["ext__my_ext__listrecent"]);
  expect(idsOf(running("x", { eu: ["get"], us: ["get"] }))).toEqual(["ext__x__eu__get", "ext__x__us__get"]);
});

test("every tool gets its own id of at most 64 plain characters", () => {
  const name = fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 90, size: "max" }),
    fc.stringMatching(/^[ab._-]{1,4}$/),
  );
  fc.assert(
    fc.property(fc.uniqueArray(name, { maxLength: 4 }), fc.uniqueArray(name), (extensions, tools) => {
      const ids = idsOf(...extensions.map((extension) => running(extension, { main: tools })));
      expect(ids).toHaveLength(extensions.length * tools.length);
      for (const id of ids) expect(id).toMatch(/^ext__[a-z0-9_]{1,59}$/);
    }),
  );
});

test("an id does not change when a namesake's server goes down", () => {
  const second = running("a.b", { main: ["get"] });
  const [, whileUp] = idsOf(running("a-b", { main: ["get"] }), second);
  expect(idsOf(running("a-b", { main: [] }), second)).toEqual([whileUp]);
});
