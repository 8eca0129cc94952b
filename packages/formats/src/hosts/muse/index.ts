import { join } from "node:path";
import { GENERATION_FILE, PROGRAM_ENTRY } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import { type Command, componentsOf, type Server } from "@tenon/contract/package";
import { andThen } from "@tenon/contract/shell";
import { BASIC_VARIABLES } from "@tenon/contract/variables";
import { asciiSlugOf } from "../../components/prose.ts";
import { AS_SESSION_CONTEXT, sessionContext } from "../../components/session-context.ts";
import { encodeJson } from "../../documents/json.ts";
import { registeredHooks } from "../../hooks/commands.ts";
import { type AgentHost, AS_PLUGIN } from "../../kit/agent-host.ts";
import { inherit, launchIn } from "../../kit/launch.ts";
import { cannotSay, identityOf, nativeMarketplace, SECRETS_COMMAND, writeServers } from "../../kit/write.ts";
import { MARKETPLACE_FILES, NATIVE_ROOT, type Target, type WriteInput, type Written } from "../../package/format.ts";
import { adoptFromMuse, museCommandPath, museSkills, renderForMuse } from "./components.ts";
import { MUSE_SERVER, museDialect } from "./dialect.ts";
import { ID, MUSE_MANIFEST, packageWordOf, readMuse } from "./read.ts";

const muse: Target = {
  id: "muse",
  precedence: 1,
  root: NATIVE_ROOT,
  catalogue: MARKETPLACE_FILES.claude,
  detect: (folder) => folder.has(MUSE_MANIFEST),
  read: readMuse,
  asProject: { target: "muse", adopt: adoptFromMuse },
  write: writeMuse,
  render: renderForMuse,
  unmetNeed: (server) => unfitting(server) ?? cannotSay("cwd", "env", "headers", "sse", "data")(server),
  installHint: ({ name }, dir) => andThen(`muse plugins install ${dir}/${NATIVE_ROOT}`, `muse plugins approve ${name}`),
  leavesDataDir: true,
  facts: {
    dataDirEnv: "MUSE_PLUGIN_DATA_DIR",
    settingHelp: `Muse Code passes no settings to a plugin, so run ${SECRETS_COMMAND}.`,
    logToFile: true,
    workspace: "cwd",
  },
  launch(declared, pkg, { env, dataDir, workspace }) {
    const words = [declared.command, ...declared.args];
    const [command = "", ...args] = words.map((word, at) =>
      at === packageWordOf(words) ? join(pkg.root, word) : word,
    );
    const own = {
      MUSE_PLUGIN_ID: pkg.name,
      MUSE_PLUGIN_ROOT: pkg.root,
      PLUGIN_ROOT: pkg.root,
      CLAUDE_PLUGIN_ROOT: pkg.root,
      MUSE_PLUGIN_DATA_DIR: dataDir,
      PLUGIN_DATA: dataDir,
      CLAUDE_PLUGIN_DATA: dataDir,
    };
    return launchIn(pkg, { command, args }, { cwd: workspace, env: [inherit(env, BASIC_VARIABLES), own] });
  },
};

export const museHost: AgentHost = {
  ...museDialect,
  format: muse,
  carries: { ...AS_PLUGIN, command: true, rule: AS_SESSION_CONTEXT },
  settingsFrom: "`tenon secrets`",
  evidence: { kind: "documents", versions: ["1.3.0"] },
};

const MAX_ENTRIES = 4096;
const MAX_LEVELS = 16;

function writeMuse({ manifest, components, paths }: WriteInput): Written {
  const stubs: Record<string, string> = {};
  /** Muse Code resolves one path with a slash in it, and no two hooks may name the same file: so each has a stub. */
  function stub(name: string, args: string[], entry = PROGRAM_ENTRY): string[] {
    const path = `muse/${name}.cjs`;
    stubs[`${NATIVE_ROOT}/${path}`] =
      `process.argv.splice(2, 0, ...${JSON.stringify(args)});\nrequire("../${entry}");\n`;
    return ["node", path];
  }
  const isOurs = manifest.program?.protocol === "tenon";
  const servers = writeServers(manifest, muse, {
    root: ".",
    own: (command) => ({
      ...stdio(command),
      id: MUSE_SERVER,
      ...(isOurs && { command: stub("serve", command.args.slice(1)) }),
    }),
    stdio,
    remote: ({ url }) => ({ transport: "http", url }),
  });
  const hooks = registeredHooks(museDialect, manifest).map(({ id, event, entry, args, hostTimeoutMs }) => ({
    id: id.toLowerCase(),
    event,
    command: stub(id, args, entry),
    timeoutMs: hostTimeoutMs,
  }));
  const [skills, rules] = [museSkills(components), sessionContext(components, muse.id)];
  const plugin = {
    schemaVersion: 1,
    ...identityOf(manifest),
    displayName: manifest.title ?? manifest.name,
    compat: { source: "native", manifestDir: ".muse-plugin" },
    capabilities: {
      skills: skills.entries,
      commands: componentsOf({ components }, "command").map((command) => ({
        id: asciiSlugOf(command.name),
        path: museCommandPath(command),
      })),
      hooks: [
        ...hooks,
        ...rules.paths.map((path, at) => ({ id: `rules-${at + 1}`, event: "SessionStart", command: ["cat", path] })),
      ],
      mcpServers: Object.entries(servers ?? {}).map(([name, server]) => ({ id: name.toLowerCase(), ...server })),
      reminders: [],
    },
  };
  return {
    files: {
      ...nativeMarketplace(manifest),
      ...stubs,
      ...skills.files,
      ...rules.files,
      [`${NATIVE_ROOT}/${MUSE_MANIFEST}`]: encodeJson(plugin),
    },
    issues: sizeIssues(paths),
  };
}

/** A path keeps its `./` only where it would otherwise have no slash. */
function stdio({ command, args }: Command): object {
  return { transport: "stdio", command: [command, ...args].map((word) => word.replace(/^\.\/(?=.*\/)/, "")) };
}

/** What a server needs that Muse Code's own rules for ids and commands do not allow. */
function unfitting(server: Server): string | undefined {
  const id = server.name.toLowerCase();
  if (id === MUSE_SERVER || !ID.pattern.test(id)) return `the id "${id}"`;
  const words = server.transport === "stdio" ? [server.command, ...server.args] : [];
  const [path, ...others] = words.filter((word) => word.startsWith("./") || word.includes("${PLUGIN_ROOT}"));
  const taken = words[packageWordOf(words)];
  const isMistaken = taken !== undefined && taken !== path && server.isFromPlugin;
  if (isMistaken) return `the argument ${taken} left as it is, and not taken for a path`;
  if (others.length > 0) return "more than one path into the package";
  return path && !/^(?:\.|\$\{PLUGIN_ROOT\})\//.test(path) ? "a path into the package inside an argument" : undefined;
}

function sizeIssues(paths: string[]): Issue[] {
  const steps = paths.map((path) => path.split("/"));
  const entries = new Set(steps.flatMap((parts) => parts.map((_, depth) => parts.slice(0, depth + 1).join("/")))).size;
  const levels = steps.reduce((deepest, parts) => Math.max(deepest, parts.length), 0);
  if (entries <= MAX_ENTRIES && levels <= MAX_LEVELS) return [];
  const message = `The package has ${entries} files and folders, ${levels} levels deep. Muse Code installs at most ${MAX_ENTRIES}, ${MAX_LEVELS} deep.`;
  const fix = 'Ship fewer files, or build without "muse" by listing the other targets in --target.';
  return [{ path: GENERATION_FILE, code: "package-too-large", severity: "warning", message, fix }];
}
