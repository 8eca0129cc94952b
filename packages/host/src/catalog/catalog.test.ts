import fc from "fast-check";
import { expect, test } from "vitest";
import { catalogOf } from "./catalog.ts";

function running(name, toolsByServer) {
  const supervisors = Object.entries(toolsByServer).map(([server, names]) => ({
    server: { name: server },
    tools: names.map((tool) => ({ name: tool, inputSchema: {} })),
  }));
  const prefixOf = ({ server }) => (supervisors.length > 1 ? [server.name] : []);
  const livePkg = { root: "/nowhere", components: [] };
  return {
    name,
    extension: { name, source: { kind: "plugin" } },
    livePkg,
    deployment: { supervisors, prefixOf, isOwnProgram: () => false },
  };
}

const idsOf = (...instances) => [...catalogOf(instances).keys()];

test("an id is made of the extension, the server where one is named, and the tool", () => {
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
