import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { extensionSource } from "./user.ts";

const globs = ["extensions/*", "packages/*"];
const root = { name: "acme", private: true };
const ROOT_FILES = {
  npm: { "package.json": { ...root, workspaces: globs } },
  pnpm: { "package.json": root, "pnpm-workspace.yaml": `packages:\n${globs.map((it) => `  - ${it}\n`).join("")}` },
  yarn: { "package.json": { ...root, workspaces: globs }, ".yarnrc.yml": "enableTelemetry: false\n" },
};

export const SHARED_SOURCE = "packages/shared/src/index.ts";
export const SHARED_SKILL = "skills/house-style/SKILL.md";

/**
 * Makes the user's folder a monorepo named acme, as a team would with `init`. `extensions/notes` and `extensions/tasks`
 * each have the tool `search`, and share the skill house-style. Only notes imports `@acme/shared`, so it answers
 * "NO RESULTS FOR <QUERY>". Nothing is installed: run the manager, or `linkShared`.
 */
export async function layOutMonorepo(user, manager = "npm") {
  user.write({
    ...ROOT_FILES[manager],
    ".gitignore": "node_modules/\n.yarn/\n.pnp.*\n*.tgz\n",
    "packages/shared/package.json": {
      name: "@acme/shared",
      version: "1.0.0",
      type: "module",
      exports: "./src/index.ts",
    },
    [SHARED_SOURCE]: "export const shout = (text: string): string => text.toUpperCase();\n",
    [SHARED_SKILL]: "---\nname: house-style\ndescription: How we write.\n---\nBe brief.\n",
  });
  for (const name of ["notes", "tasks"]) {
    await user.json(["init", `extensions/${name}`]);
    link(user, `extensions/${name}/skills/house-style`, "../../../skills/house-style");
  }
  const textOf = (path) => readFileSync(join(user.dir, "extensions/notes", path), "utf8");
  const manifest = JSON.parse(textOf("package.json"));
  manifest.dependencies["@acme/shared"] = manager === "npm" ? "*" : "workspace:*";
  const search = `description: "Search the notes.", readOnly: true, input: z.object({ query: z.string() })`;
  user.write({
    "extensions/notes/package.json": manifest,
    "extensions/notes/src/index.ts": extensionSource(
      `tools: { search: tool({ ${search}, run: ({ query }) => shout("No results for " + query) }) },`,
      { name: "notes", head: 'import { shout } from "@acme/shared";' },
    ),
    "extensions/notes/test/search.test.ts": textOf("test/search.test.ts").replace(/No results for \w+/, (text) =>
      text.toUpperCase(),
    ),
  });
  return user;
}

/** The part of an install that a build needs. */
export function linkShared(user) {
  link(user, "node_modules/@acme/shared", "../../packages/shared");
}

export function link(user, path, target) {
  mkdirSync(dirname(join(user.dir, path)), { recursive: true });
  symlinkSync(target, join(user.dir, path));
}
