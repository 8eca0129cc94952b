import { encodeJson } from "../documents/json.ts";
import type { WriteInput, Written } from "../format.ts";
import { identityOf } from "../hosts/identity.ts";
import { writeServers } from "../hosts/write-servers.ts";
import { opencodeHost } from "./host.ts";
import { OPENCODE_ROOT } from "./read.ts";

const OPENCODE_ENTRY = "opencode.mjs";

/** opencode has no manifest: a plugin is a module. This one is the same in every generation, and reads package.json. */
const ADAPTER = `import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = dirname(fileURLToPath(import.meta.url));
const rooted = (_, value) => (typeof value === "string" ? value.split("${OPENCODE_ROOT}").join(root) : value);
const { mcpServers = {}, hooks } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"), rooted).opencodePlugin;

export default async ({ directory }) => ({
  ...(hooks && createRequire(import.meta.url)("./lib/opencode.cjs").handlers(root, directory)),
  async config(config) {
    config.mcp ??= {};
    for (const [name, { command, args, env, url, headers }] of Object.entries(mcpServers)) {
      config.mcp[name] ??= url
        ? { type: "remote", url, headers }
        : { type: "local", command: [command, ...args], environment: env };
    }
    const skills = join(root, "skills");
    if (existsSync(skills)) config.skills = { ...config.skills, paths: [...(config.skills?.paths ?? []), skills] };
  },
});
`;

export function writeOpencode({ manifest }: WriteInput): Written {
  const { servers, issues } = writeServers(manifest, {
    host: opencodeHost,
    root: OPENCODE_ROOT,
    lacks: ["cwd"],
    own: (command) => command,
    remote: ({ url, headers }) => ({ url, headers }),
  });
  const hooks = manifest.hooks.map(({ name }) => opencodeHost.hooks.events[name]);
  // No "type": it would change how Node reads the .js files of the extension's skills.
  const description = {
    ...identityOf(manifest),
    license: manifest.license,
    main: `./${OPENCODE_ENTRY}`,
    opencodePlugin: { mcpServers: servers, hooks: hooks.length > 0 ? hooks : undefined },
  };
  return { files: { "package.json": encodeJson(description), [OPENCODE_ENTRY]: ADAPTER }, issues };
}
