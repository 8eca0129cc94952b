import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { wanted } from "../support/needs.ts";
import { cliPath, start } from "../support/user.ts";

const trial = fileURLToPath(new URL("trial.mjs", import.meta.url));
const chromium = "/usr/bin/chromium";
// Its inner function has a name, which a bundle would tie to a helper that the page lacks.
const inPage = "() => { const times = (a, b) => a * b; return 'answer ' + times(6, 7); }";

const servers = [
  {
    name: "@modelcontextprotocol/server-memory",
    bin: "dist/index.js",
    calls: [
      ["create_entities", { entities: [{ name: "Ada", entityType: "person", observations: [] }] }],
      ["read_graph", {}],
    ],
    answer: "Ada",
  },
  {
    name: "@upstash/context7-mcp",
    bin: "dist/index.js",
    env: { CONTEXT7_API_URL: "$API" },
    reply: { results: [{ id: "/mock/library", title: "Mock", description: "From the mock." }] },
    calls: [["resolve-library-id", { libraryName: "mock", query: "mock" }]],
    answer: "From the mock",
  },
  {
    name: "@notionhq/notion-mcp-server",
    bin: "bin/cli.mjs",
    env: { BASE_URL: "$API" },
    reply: { name: "From the mock" },
    calls: [["API-get-self", {}]],
    answer: "From the mock",
  },
  {
    name: "@playwright/mcp",
    bin: "cli.js",
    args: ["--headless", "--isolated", "--no-sandbox", "--executable-path", chromium],
    calls: [["browser_evaluate", { function: inPage }]],
    answer: "answer 42",
  },
  {
    name: "chrome-devtools-mcp",
    bin: "out/Default/gen/src/bin/chrome-devtools-mcp.js",
    args: ["--headless", "--isolated", "--chromeArg=--no-sandbox", "--executablePath", chromium],
    env: { CHROME_DEVTOOLS_MCP_NO_USAGE_STATISTICS: "1", CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: "1" },
    calls: [["evaluate_script", { function: inPage, pageId: 1 }]],
    answer: "answer 42",
  },
];

describe.runIf(wanted("servers", "published MCP servers, Chromium and a network namespace"))("built unedited", () => {
  test.each(servers)(
    "$name serves from a lone generation as it does under Node",
    { timeout: 300_000 },
    async (server) => {
      const isolated = [process.getuid() === 0 ? "-n" : "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
      const words = [process.execPath, trial, cliPath, process.env.TENON_SERVERS, scratch(), JSON.stringify(server)];
      const env = { PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
      const { code, stdout, stderr } = await start("unshare", [...isolated, ...words], { env }).exited;
      expect(code, stderr).toBe(0);

      const { plain, built, lone } = JSON.parse(stdout);
      expect(built.error).toBeUndefined();
      expect(built.issues.filter(({ code }) => /not-carried|computed-import/.test(code))).toEqual([]);
      expect(JSON.stringify(plain.answers?.at(-1) ?? plain)).toContain(server.answer);
      expect(lone).toEqual(plain);
    },
  );
});
