import { readFileSync } from "node:fs";
import { HOOK_INTENTS, HOOK_NAMES, TOOL_KINDS } from "@tenon/contract/hooks";
import { COMPONENT_KINDS } from "@tenon/contract/package";
import { expect, test } from "vitest";
import { seesKind } from "../hooks/tools.ts";
import { evidenceOf, shownName } from "../kit/agent-host.ts";
import { agentHosts } from "./index.ts";
import { tenonCarries } from "./tenon/index.ts";

const code = (text) => `\`${text}\``;
const yesNo = (value) => (value ? "yes" : "no");

const KINDS = ["tool", "prompt", "resource", "server", ...COMPONENT_KINDS];
const carriedCell = (form) => (typeof form === "string" ? `as ${form}` : yesNo(form));

/** tenon's own code starts the hook in opencode and PicoClaw, and Compozy is told that the hook is required. */
const CLOSED_OTHERWISE = ["opencode", "picoclaw", "compozy"];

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

## Evidence

| Evidence | Means |
| --- | --- |
| run | \`npm run test:hosts\` installs a generation in that version of the host and runs it, on Linux with a mock model |
| parser run | The tests give a generation to the host's own code for plugins, and run the commands that it yields. The host itself is not run |
| documents | The files follow what is written about the host. Nothing of it runs in the tests |

${table({
  Target: ({ target }) => code(target),
  Evidence: ({ evidence }) => (evidence.kind === "parser" ? "parser run" : evidence.kind),
  Version: ({ evidence }) => evidence.versions.join(", "),
  "`tenon connect`": ({ id, connect }) => (connect ? `${code(id)}, per ${connect.scope}` : "no"),
})}

${agentHosts.flatMap(({ title, evidence }) => (evidence.note ? `- ${title}: ${evidence.note}` : [])).join("\n")}

## Parts

Each cell says whether a build gives the host that kind of part, or the other form that it takes there. Prompts and
resources are offered over MCP, and a host may not show them. \`tenon build\` reports the same for one extension.

${table(
  Object.fromEntries(
    KINDS.map((kind) => [`${kind[0].toUpperCase()}${kind.slice(1)}s`, ({ carries }) => carriedCell(carries[kind])]),
  ),
  [...agentHosts, { title: "tenon's own host", carries: tenonCarries }],
)}

tenon's own host cannot run a subagent, because it has no model and MCP has no way to offer one. An agent that takes
subagents still gets them through the plugin that [\`tenon connect\`](dev-loop.md#connecting-an-agent) installs.

## Names and settings

The name is that of the tool \`search\` of the extension \`my-notes\`. tenon's data folder is \`data/<name>\` in \`TENON_HOME\`.

${table({
  "Tool name": (host) =>
    code(shownName(host, "my-notes", "search")) + (host.naming.adds ? `, plus ${host.naming.adds}` : ""),
  "Settings come from": ({ settingsFrom }) => settingsFrom,
  "Data folder": dataCell,
})}

## Hooks

${table(Object.fromEntries(HOOK_NAMES.map((name) => [code(name), (host) => hookCell(host, name)])))}

## Guards

The columns say which kinds of tool [a hook](hooks.md) can tell apart there, whether the host can put its \`ask\` to the user,
whether \`on\` becomes the host's own matcher, and what it does with the tool when the process of a hook that fails closed
is killed or cannot start.

${table(
  {
    Sees: ({ hooks }) =>
      TOOL_KINDS.filter((kind) => seesKind(hooks, kind))
        .map(code)
        .join(", "),
    Asks: ({ hooks }) => yesNo(hooks.asks),
    Matcher: ({ hooks }) => yesNo(hooks.takesMatcher),
    "After a kill": ({ id, hooks }) =>
      hooks.closing || hooks.failsClosed || CLOSED_OTHERWISE.includes(id) ? "refuses it" : "may run it",
    "Known limit": ({ hooks: { limits = {} } }) =>
      (limits.outputBytes && `${limits.outputBytes / 1024} KiB of output`) ||
      (limits.contextChars && `${limits.contextChars.toLocaleString("en")} characters of context`) ||
      "none",
  },
  agentHosts.filter(({ hooks }) => hooks),
)}

Of opencode, only version 2 asks.
`;

test("the support table says what the hosts declare", async () => {
  await expect(page).toMatchFileSnapshot("../../../../docs/support.md");
});

const repositoryFile = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");

test.each(agentHosts.filter(({ evidence }) => evidence.kind !== "documents"))(
  "the versions given for $title are those that the tests install",
  ({ evidence }) => {
    const editors = JSON.parse(repositoryFile("test/hosts/editors/versions.json"));
    const pins = {
      ...JSON.parse(repositoryFile("test/hosts/clis/package.json")).dependencies,
      ...editors,
      // code-server 4.x.y holds VS Code 1.x.y.
      "code-server": editors["code-server"].replace(/^4/, "1"),
    };
    expect(evidence.packages.map((name) => pins[name])).toEqual(evidence.versions);
  },
);

test("the evidence for a host reads as one phrase", () => {
  const phrase = (kind, versions) => evidenceOf({ evidence: { kind, versions } });
  expect(phrase("run", ["1.0", "2.0"])).toBe("run on 1.0 and 2.0");
  expect(phrase("parser", ["1.0"])).toBe("parser run on 1.0");
  expect(phrase("documents", [])).toBe("documents only");
});
