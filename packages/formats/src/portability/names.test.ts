import fc from "fast-check";
import { expect, test } from "vitest";
import { agentHosts, selectHosts } from "../hosts/index.ts";
import { shownName } from "../kit/agent-host.ts";
import { nameIssues } from "./names.ts";

const check = (name, tools, hosts = agentHosts) =>
  nameIssues({ name, tools: tools.map((tool) => ({ name: tool })) }, hosts);

test("a name that a host's prefix makes too long is reported with the result, the limit and the host", () => {
  const [issue] = check("inventory-tools", ["list_warehouse_transfers"]);
  expect(issue).toMatchObject({
    code: "tool-name-too-long",
    severity: "warning",
    field: "tools.list_warehouse_transfers",
  });
  expect(issue.message).toMatch(
    /Claude Code names it "mcp__plugin_inventory-tools_inventory-tools__list_warehouse_transfers" \(69 characters\).* 64/,
  );
  expect(issue.fix).toContain("by 5 characters");
  expect(check("inventory-tools", ["list_warehouse_transfers"], selectHosts(["codex"]))).toEqual([]);
});

test("a name that makes a host drop the tool is an error", () => {
  expect(check("notes", ["x".repeat(120)], selectHosts(["claude"]))).toMatchObject([{ severity: "error" }]);
});

test("names that become one are an error, whether by rewriting or by shortening", () => {
  const collisions = (...args) => check(...args).filter(({ code }) => code === "tool-name-collision");
  expect(collisions("notes", ["get.user", "get_user"])[0].message).toContain('"notes_get_user" on opencode');
  const long = "x".repeat(64);
  expect(collisions("notes", [`${long}a`, `${long}b`])[0].message).toContain("Copilot CLI");
});

test("names that pass are distinct and fit every model API on every host", () => {
  const tools = fc.uniqueArray(fc.stringMatching(/^[a-b][aAb_./-]{0,4}x{0,50}$/), { maxLength: 4 });
  const property = fc.property(tools, (names) => {
    if (check("my-notes", names).length > 0) return;
    for (const host of agentHosts) {
      const shown = names.map((name) => shownName(host, "my-notes", name));
      expect(new Set(shown).size).toBe(names.length);
      for (const name of shown) expect(name).toMatch(/^[\w-]{1,64}$/);
    }
  });
  fc.assert(property);
});
