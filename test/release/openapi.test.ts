import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { GitHub } from "../support/github.ts";
import { wanted } from "../support/needs.ts";
import { newUser } from "../support/user.ts";
import { git, handWritten, userOf } from "./support.ts";

describe.runIf(wanted("release", "GitHub's OpenAPI description and actionlint"))("by GitHub's own rules", () => {
  test("every request that publish and install make is one that the API describes", async () => {
    const github = await GitHub.start({ cloneUrl: scratch() });
    git(github.cloneUrl, "init", "--bare");
    const user = userOf(github, handWritten("old"));
    const publish = ["publish", "--repository", "acme/hello", "--branch", "release"];
    github.add({ tag_name: "v1.0.0", draft: true, body: "By hand." });
    await user.json([...publish, "--draft"]);
    user.write(handWritten("new"));
    github.breakUpload(2);
    await user.json(publish);
    await user.json(["install", "github:acme/hello@v1.0.0"]);
    await user.json(["update", "hello"]);

    const description = new ApiDescription();
    const requests = github.requests.filter(({ role }) => role !== "storage");
    expect([...new Set(requests.map((request) => description.check(request)))].sort()).toEqual([
      "repos/create-release",
      "repos/delete-release",
      "repos/delete-release-asset",
      "repos/get",
      "repos/get-latest-release",
      "repos/get-release",
      "repos/get-release-asset",
      "repos/get-release-by-tag",
      "repos/list-release-assets",
      "repos/list-releases",
      "repos/update-release",
      "repos/upload-release-asset",
    ]);

    const creation = requests.find(({ method, role }) => method === "POST" && role === "api");
    for (const body of ['{"tag_name":"a","draft":"yes"}', '{"tag_name":"a","drafted":true}', "{}"]) {
      expect(() => description.check({ ...creation, body })).toThrow();
    }
  });

  test("the release workflow of a new project passes actionlint", async () => {
    const user = newUser();
    await user.json(["init", "hello"]);
    const workflow = join(user.dir, "hello/.github/workflows/release.yml");
    expect(execFileSync(process.env.TENON_ACTIONLINT, [workflow], { encoding: "utf8" })).toBe("");
  });

  test("so does that of an extension in a monorepo, whatever its folders are called", async () => {
    const user = newUser({ ".git/HEAD": "", "it's #1/package.json": { workspaces: ["a: b/*"] } });
    await user.json(["init", "it's #1/a: b/hello"]);
    const workflow = join(user.dir, ".github/workflows/release-hello.yml");
    expect(execFileSync(process.env.TENON_ACTIONLINT, [workflow], { encoding: "utf8" })).toBe("");
  });
});

class ApiDescription {
  #document = JSON.parse(readFileSync(process.env.TENON_GITHUB_OPENAPI, "utf8"));
  #bodies = new Ajv({ strict: false });
  #parameters = new Ajv({ strict: false, coerceTypes: true });

  /** Throws unless the request fits an operation, whose id it gives. A member that is not described is a fault too. */
  check({ role, method, url, headers, body, line }) {
    const { operation, inPath } = this.#find(method.toLowerCase(), url.pathname);
    expect(role, line).toBe(operation.servers?.[0].url.includes("uploads.") ? "uploads" : "api");
    const parameters = operation.parameters.map(
      (each) => this.#document.components.parameters[each.$ref?.split("/").at(-1)] ?? each,
    );
    const schema = {
      properties: Object.fromEntries(parameters.map((each) => [each.name, each.schema])),
      required: parameters.filter(({ required }) => required).map(({ name }) => name),
    };
    assertValid(this.#parameters, schema, { ...inPath, ...Object.fromEntries(url.searchParams) }, line);
    const type = headers["content-type"];
    expect(Object.keys(operation.requestBody?.content ?? { undefined: {} }), line).toContain(String(type));
    if (type === "application/json")
      assertValid(this.#bodies, operation.requestBody.content[type].schema, JSON.parse(body), line);
    return operation.operationId;
  }

  /** Of the paths that match, the one with the fewest placeholders. */
  #find(method, path) {
    const matches = Object.entries(this.#document.paths).flatMap(([template, operations]) => {
      const pattern = template.replace(/\{([\w-]+)\}/g, (_, name) => `(?<${name.replaceAll("-", "_")}>[^/]+)`);
      const match = template.startsWith("/repos/") && operations[method] && new RegExp(`^${pattern}$`).exec(path);
      return match ? [{ operation: operations[method], inPath: match.groups }] : [];
    });
    expect(matches, `${method} ${path}`).not.toEqual([]);
    return matches.sort((a, b) => Object.keys(a.inPath).length - Object.keys(b.inPath).length)[0];
  }
}

function assertValid(ajv, schema, value, line) {
  if (!ajv.validate({ ...schema, additionalProperties: false }, value)) throw new Error(`${line}: ${ajv.errorsText()}`);
}
