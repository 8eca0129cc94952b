import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { newUser } from "../support/user.ts";
import { manifestOf, outputOf, tinyServer, writeOfficialServer } from "./support.ts";

describe("a server written with the official SDK", () => {
  it("is adopted with one command, and runs once its project is gone", async () => {
    const user = newUser();
    writeOfficialServer(user, "weather");
    const source = readFileSync(join(user.dir, "weather/src/index.ts"), "utf8");
    const built = await user.json(["init", "plugin", "--from", "weather"]);

    expect(manifestOf(built)).toMatchObject({
      name: "weather-mcp",
      version: "1.4.0",
      program: { protocol: "mcp", interpreter: "node" },
      tools: [{ name: "forecast", readOnly: true }],
      resources: [{ uri: "weather://cities" }],
      prompts: [{ name: "plan", arguments: [{ name: "day", required: true }] }],
    });
    expect(readFileSync(join(user.dir, "plugin/src/index.ts"), "utf8")).toBe(source);
    expect(existsSync(join(user.dir, "weather/dist"))).toBe(false);
    const { status, formats } = await user.json(["validate", built.generation_dir, "--strict"]);
    expect({ status, formats }).toMatchObject({
      status: "valid",
      formats: expect.arrayContaining(["compozy", "claude"]),
    });

    for (const path of ["weather", "plugin/node_modules", "plugin/src"])
      rmSync(join(user.dir, path), { recursive: true });
    expect(await outputOf(user, ["call", "forecast", built.generation_dir, "--input", '{"city":"Faro"}'])).toBe(
      "Sunny in Faro\n",
    );
  });
});

it("is adopted where it is, with code in agents/, adding to its .gitignore only once", async () => {
  const code = { "agents/index.js": "", "agents/planner/plan.js": "" };
  const user = newUser({ "server.cjs": tinyServer('"hi"'), ".gitignore": "*.log", ...code });
  const first = await user.json(["init", "--from", "."]);
  expect(existsSync(join(first.generation_dir, "agents"))).toBe(false);
  expect(await user.json(["init", "--from", "."])).toMatchObject({
    name: "tiny",
    generation_hash: first.generation_hash,
  });
  expect(readFileSync(join(user.dir, ".gitignore"), "utf8")).toBe("*.log\ndist/gen-*/\n.tenon/\n");
});

it("gives a server the settings and arguments of its server.json, and keeps a secret out of the generation", async () => {
  const head = "if (!process.env.API_TOKEN) process.exit(1);";
  const user = newUser({
    "server.cjs": tinyServer("process.argv[2]", { head, description: '"Uses " + process.env.API_TOKEN' }),
    "server.json": {
      name: "io.github.acme/listed",
      packages: [
        {
          environmentVariables: [{ name: "API_TOKEN", isRequired: true, isSecret: true }],
          packageArguments: [{ type: "positional", value: "stdio" }],
        },
      ],
    },
  });
  const env = { API_TOKEN: "hunter2-hunter2" };
  const [without, built] = [await user.json(["build"]), await user.json(["build"], { env })];
  expect(manifestOf(without)).toMatchObject({
    name: "listed",
    settings: { API_TOKEN: { required: true, secret: true } },
  });
  expect(manifestOf(built).tools[0].description).toBe("Uses [REDACTED]");
  expect(await outputOf(user, ["call", "say", built.generation_dir], { env })).toBe("stdio\n");
});

it("warns of a server that writes into its generation, and ships none of it", async () => {
  const head = 'require("node:fs").writeFileSync("run.log", String(process.pid));';
  const built = await newUser({ "server.cjs": tinyServer('"hi"', { head }) }).json(["build"]);
  expect(built.issues).toContainEqual(expect.objectContaining({ code: "writes-into-generation", path: "server.cjs" }));
  expect(existsSync(join(built.generation_dir, "run.log"))).toBe(false);
});

it("warns, at the tool, of a schema for which some hosts drop the whole server", async () => {
  const { issues } = await newUser({ "server.cjs": tinyServer('"hi"').replace('type: "object"', "") }).json(["build"]);
  expect(issues).toMatchObject([{ code: "schema-root-not-object", path: "server.cjs", line: 4 }]);
});

it.skipIf(process.platform === "win32")("builds any language whose command leaves an executable", async () => {
  const user = newUser({ "main.txt": `#!/usr/bin/env node\n${tinyServer('"any"')}` });
  const built = await user.json(["build", "--build-command", "mkdir -p dist && cp main.txt dist/bin"]);
  expect(manifestOf(built).program).toMatchObject({ needs: ["node"] });
  expect((await user.json(["validate", built.generation_dir])).status).toBe("valid");
});

it("under watch, keeps the last good generation through a build script that empties dist/ and fails", async () => {
  const script = `const fs = require("fs");
    fs.rmSync("dist", { recursive: true, force: true });
    fs.appendFileSync(".runs", "x");
    const source = fs.readFileSync("src/main.js", "utf8");
    if (source === "broken") { console.error("src/main.js:1:3: that will not do"); process.exit(2); }
    fs.mkdirSync("lib", { recursive: true });
    fs.writeFileSync("lib/main.js", source);`;
  const user = newUser({
    "package.json": { name: "tiny", main: "lib/main.js", scripts: { build: "node build.js" } },
    "build.js": script,
    "src/main.js": tinyServer('"one"'),
  });
  const say = () => outputOf(user, ["tool", "invoke", "ext__tiny__say"]);
  const watch = user.start(["dev", "--watch"]);
  await expect.poll(say, { interval: 500 }).toBe("one\n");

  user.write({ "src/main.js": "broken" });
  await expect.poll(() => watch.stdout + watch.stderr).toMatch(/src\/main\.js:1:3.*that will not do/);
  await user.json(["disable", "tiny"]);
  await user.json(["enable", "tiny"]);
  expect(await say()).toBe("one\n");

  user.write({ "src/main.js": tinyServer('"two"') });
  await expect.poll(say, { interval: 500 }).toBe("two\n");
  expect(readFileSync(join(user.dir, ".runs"), "utf8")).toBe("xxx");
  watch.child.kill();
});
