import { once } from "node:events";
import { cpSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serveOrphan, withTools } from "../build/support.ts";
import { wanted } from "../support/needs.ts";
import { extensionSource, newUser } from "../support/user.ts";

describe.runIf(wanted("packages", "published npm packages"))("with its project and node_modules deleted", () => {
  const api = createServer((request, response) => {
    response.setHeader("content-type", "application/json").end(JSON.stringify({ path: request.url }));
  });
  beforeAll(() => once(api.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => api.close());
  const withUrl = (text) => text.replace("$URL", `http://127.0.0.1:${api.address().port}`);

  function projectWith(source) {
    const user = newUser({ "src/index.ts": source });
    cpSync(join(process.env.TENON_PACKAGES, "package.json"), join(user.dir, "package.json"));
    symlinkSync(join(process.env.TENON_PACKAGES, "node_modules"), join(user.dir, "node_modules"), "junction");
    return user;
  }

  async function orphanOf(user) {
    const built = await user.json(["build"]);
    expect(built.issues.filter(({ code }) => code !== "shipped-whole")).toEqual([]);
    return serveOrphan(built.generation_dir, user.dir);
  }

  const logging = `import pino from "pino";
import { readFileSync, mkdtempSync } from "node:fs";
import { once } from "node:events";
async function logged(make) {
  const destination = mkdtempSync("log-") + "/out";
  const transport = make(destination);
  await once(transport, "ready");
  pino({ base: null, timestamp: false }, transport).info("hello");
  transport.end();
  await once(transport, "close");
  return readFileSync(destination, "utf8").trim();
}`;

  test.each([
    ["yaml", 'import { parse } from "yaml";', 'parse("a: [1, two]").a[1]', "two"],
    ["jsonc-parser", 'import { parse } from "jsonc-parser";', `parse('{ /* c */ "a": "b", }').a`, "b"],
    ["axios", 'import axios from "axios";', '(await axios.get("$URL/ping", { proxy: false })).data.path', "/ping"],
    ["cheerio", 'import * as cheerio from "cheerio";', 'cheerio.load("<h1>Title</h1>")("h1").text()', "Title"],
    [
      "lunr",
      'import lunr from "lunr";',
      'lunr(function () { this.field("t"); this.add({ id: "doc", t: "running dogs" }); }).search("run")[0].ref',
      "doc",
    ],
    [
      "sql.js",
      'import initSqlJs from "sql.js"; const SQL = await initSqlJs();',
      'String(new SQL.Database().exec("select 6 * 7")[0].values[0])',
      "42",
    ],
    [
      "@octokit/rest",
      'import { Octokit } from "@octokit/rest";',
      '(await new Octokit({ baseUrl: "$URL" }).repos.get({ owner: "o", repo: "r" })).data.path',
      "/repos/o/r",
    ],
    [
      "pino, with its worker",
      logging,
      'logged((destination) => pino.transport({ target: "pino/file", options: { destination } }))',
      '{"level":30,"msg":"hello"}',
    ],
    [
      "pino, with a transport that is only named",
      logging,
      'logged((destination) => pino.transport({ target: "pino-pretty", options: { destination, colorize: false } }))',
      "INFO: hello",
    ],
  ])("%s works", async (_, head, body, expected) => {
    const { text } = await orphanOf(projectWith(withUrl(withTools({ use: body }, head))));
    expect(await text("use")).toBe(expected);
  });

  test("a native addon is refused, and loads once it is asked for", async () => {
    const body =
      'Object.keys(createRequire(process.argv[1]).cache).some((file) => file.endsWith(".node")) && typeof util.mask';
    const user = projectWith(
      withTools({ use: body }, 'import util from "bufferutil"; import { createRequire } from "node:module";'),
    );
    expect((await user.failure(["build"])).issues).toMatchObject([{ code: "native-addon", line: 3 }]);
    user.write({ "package.json": { tenon: { native: ["bufferutil"] } } });
    expect(await (await orphanOf(user)).text("use")).toBe("function");
  });

  test.each([[[]], [["zod"]]])(
    "the project's own Zod 4.1 keeps its descriptions, limits and messages, with %j whole",
    async (ship) => {
      const input = 'z.object({ city: z.string().describe("Town"), days: z.number().int().max(7).optional() })';
      const user = projectWith(extensionSource(`tools: { use: tool({ input: ${input}, run: () => "" }) },`));
      user.write({ "package.json": { tenon: { ship } } });
      const { client, text } = await orphanOf(user);
      expect((await client.listTools()).tools[0].inputSchema).toEqual({
        type: "object",
        properties: {
          city: { type: "string", description: "Town" },
          days: { type: "integer", maximum: 7, description: "(at most 7)" },
        },
        required: ["city"],
      });
      expect(await text("use", { city: 7 })).toContain("expected string");
    },
  );
});
