import { readFileSync } from "node:fs";
import { HOOK_INTENTS, HOOK_NAMES } from "@tenon/contract/hooks";
import { COMPONENT_KINDS } from "@tenon/contract/package";
import { expect, test } from "vitest";
import { shownName } from "../kit/agent-host.ts";
import { agentHosts } from "./index.ts";
import { tenonCarries } from "./tenon/index.ts";

const pins = JSON.parse(readFileSync(new URL("../../../../test/hosts/clis/package.json", import.meta.url), "utf8"));
const code = (text) => `\`${text}\``;
const yesNo = (value) => (value ? "yes" : "no");

const KINDS = ["tool", "prompt", "resource", "server", ...COMPONENT_KINDS];
const carriedCell = (form) => (typeof form === "string" ? `as ${form}` : yesNo(form));

function table(columns, hosts = agentHosts) {
  const head = ["Host", ...Object.keys(columns)];
  const rows = hosts.map((host) => [host.title, ...Object.values(columns).map((cell) => cell(host))]);
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function hookCell({ hooks }, name) {
  if (!hooks?.events[name]) return "no";
  const ignored = hooks.ignores?.[name] ?? [];
  const works = HOOK_INTENTS[name].filter((intent) => !ignored.includes(intent));
  return ignored.length === 0
    ? "yes"
    : works.length > 0
      ? `${works.map(code).join(", ")} only`
      : "runs, but cannot steer";
}

function dataCell({ format }) {
  return format.facts.dataDirEnv ? "the host's" : "tenon's";
}

const page = `# Host support

Generated from what each host's module declares. \`npx vitest run support-table --update\` rewrites this page.

## What each host gets

A host with a version is run for real by \`npm run test:hosts\`, on Linux with a mock model. The others follow their makers'
documents, with two partial exceptions: the suite runs Claude Desktop's validator and packer, and Compozy's daemon has
[a suite of its own](compozy.md#how-this-is-checked) that covers everything but an agent session.

${table({
  Target: ({ target }) => code(target),
  "Run for real": ({ testedWith }) => (testedWith ? pins.dependencies[testedWith] : "no"),
  "`tenon connect`": ({ id, connect }) => (connect ? `${code(id)}, per ${connect.scope}` : "no"),
})}

Each cell says whether a build gives the host that kind of part, or the other form that it takes there. Prompts and
resources are offered over MCP, and a host may not show them. \`tenon build\` reports the same for one extension.

${table(
  Object.fromEntries(
    KINDS.map((kind) => [`${kind[0].toUpperCase()}${kind.slice(1)}s`, ({ carries }) => carriedCell(carries[kind])]),
  ),
  [...agentHosts, { title: "tenon's own host", carries: tenonCarries }],
)}

## Names, settings and data

The name is that of the tool \`search\` of the extension \`my-notes\`. tenon's data folder is \`data/<name>\` in \`TENON_HOME\`.

${table({
  "Tool name": (host) =>
    code(shownName(host, "my-notes", "search")) + (host.naming.adds ? `, plus ${host.naming.adds}` : ""),
  "Settings come from": ({ settingsFrom }) => settingsFrom,
  "Data folder": dataCell,
})}

## Hooks

${table(Object.fromEntries(HOOK_NAMES.map((name) => [code(name), (host) => hookCell(host, name)])))}
`;

test("the support table says what the hosts declare", async () => {
  await expect(page).toMatchFileSnapshot("../../../../docs/support.md");
});
