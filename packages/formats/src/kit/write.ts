import type { Identity, Setting } from "@tenon/contract/description";
import { GENERATION_FILE, type GenerationManifest, SERVER_LAUNCHER } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import type { Fields } from "@tenon/contract/json";
import type { Command, RemoteServer, Server } from "@tenon/contract/package";
import { Field } from "../documents/field.ts";
import { encodeJson } from "../documents/json.ts";
import { SourceText } from "../documents/source.ts";
import { MARKETPLACE_FILES, NATIVE_ROOT, type Target } from "../package/format.ts";
import { expand, mapValues, programCommand } from "./launch.ts";

/** The three members that every manifest starts with. Some hosts insist on a description. */
export function identityOf({
  name,
  version,
  description,
  title,
}: Identity): Required<Pick<Identity, "name" | "version" | "description">> {
  return { name, version, description: description || title || name };
}

export function authorOf({ author, name }: Identity): NonNullable<Identity["author"]> {
  return author ?? { name };
}

export function detailsOf({ homepage, repository, license, keywords }: Identity): Partial<Identity> {
  return { homepage, repository, license, keywords };
}

/** The catalogue that sends Claude Code, Codex and Muse Code to the native root. */
export function nativeMarketplace(identity: Identity): Record<string, string> {
  return { [MARKETPLACE_FILES.claude]: marketplace(identity, `./${NATIVE_ROOT}`) };
}

/** A catalogue of one plugin, which lies at `source`. */
export function marketplace(identity: Identity, source: string): string {
  const { name, description } = identityOf(identity);
  const { name: owner, email } = authorOf(identity);
  return encodeJson({ name, description, owner: { name: owner, email }, plugins: [{ name, source }] });
}

/** A member for each setting, or undefined when there are none, so that the manifest leaves the key out. */
export function bySetting<Value>(
  settings: Record<string, Setting>,
  value: (name: string, setting: Setting) => Value,
): Record<string, Value> | undefined {
  const entries = Object.entries(settings).map(([name, setting]) => [name, value(name, setting)]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** For a `settingHelp`: the source that works on every host. */
export const SECRETS_COMMAND = '"tenon secrets set {name} --env {setting}"';

const ROOT = "${PLUGIN_ROOT}";
const DATA = "${PLUGIN_DATA}";

/** What a server may need that some manifests have no way to say. */
const NEEDS = {
  data: `the data folder ${DATA}`,
  cwd: "a working directory of its own",
  env: "environment variables",
  secretEnv: "secretEnv",
  headers: "HTTP headers",
  sse: "the sse transport",
};

/** The `unmetNeed` of a manifest that cannot say these. None can say `secretEnv`. */
export function cannotSay(...lacks: (keyof typeof NEEDS)[]): (server: Server) => string | undefined {
  return (server) => {
    const has = { ...server, data: JSON.stringify(server).includes(DATA), sse: server.transport === "sse" } as Fields;
    const unmet = [...lacks, "secretEnv" as const].filter(
      (need) => has[need] === true || Object.keys(has[need] ?? {}).length > 0,
    );
    return unmet.map((need) => NEEDS[need]).join(" and ") || undefined;
  };
}

/** How one manifest spells MCP servers. A part that is not given is written as a Command, or with Claude Code's keys. */
interface ServerWriter {
  /** The host's placeholders for the package root and for its data folder. */
  root: string;
  data?: string;
  own?(command: Command): object;
  /** Has the host hand the settings to a program of ours: the extension's own, or the launcher of a plugin's server. */
  withSettings?(command: Command): object;
  stdio?(command: Command): object;
  remote?(server: RemoteServer): object;
}

/** The command of the generation's own program, if that speaks MCP. */
export function ownCommand({ program }: GenerationManifest, root: string, target: string): Command | undefined {
  return program && program.protocol !== "compozy" ? programCommand(program, root, target) : undefined;
}

/** The extension's own server and those that it ships, by name, but for any with an unmet need. */
export function writeServers(
  manifest: GenerationManifest,
  target: Target,
  writer: ServerWriter,
): Record<string, object> | undefined {
  const { stdio = (command) => command, withSettings = stdio, own = withSettings, remote = typedRemote } = writer;
  const program = ownCommand(manifest, writer.root, target.id);
  const entries = manifest.servers
    .filter((server) => !unmetNeedOf(server, target))
    .map((server) => {
      if (server.transport !== "stdio") return [server.name, remote(server)];
      return [
        server.name,
        (needsLauncher(server) ? withSettings : stdio)(localised(asStarted(server, target), writer)),
      ];
    });
  if (program) entries.unshift([manifest.name, own(program)]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Whether a plugin's server needs more than a program on the PATH and its words, which is all that every host can say. */
export function needsLauncher(server: Server): boolean {
  if (server.transport !== "stdio" || !server.isFromPlugin) return false;
  const { command, args, env = {}, cwd } = server;
  const [first = "", ...others] = args.filter((word) => /\$|^\.\//.test(word));
  const arePlain = others.length === 0 && /^(?:\$\{PLUGIN_ROOT\}\/[^$]*)?$/.test(first);
  return !arePlain || !/^[\w.-]+$/.test(command) || cwd !== undefined || Object.keys(env).length > 0;
}

/** A server as a target's manifest names it. */
export function asStarted<Given extends Server>(server: Given, { id }: Pick<Target, "id">): Given {
  if (!needsLauncher(server)) return server;
  return {
    ...server,
    command: "node",
    args: [`${ROOT}/${SERVER_LAUNCHER}`, id, server.name],
    env: undefined,
    cwd: undefined,
  };
}

export function unmetNeedOf(server: Server, target: Target): string | undefined {
  const namesSetting = server.transport !== "stdio" && server.isFromPlugin && JSON.stringify(server).includes("${");
  if (namesSetting && !target.fillsSettings?.(server)) return "a setting in its address or headers";
  return target.unmetNeed?.(asStarted(server, target));
}

export function typedRemote({ transport, url, headers }: RemoteServer): object {
  return { type: transport === "sse" ? "sse" : "http", url, headers };
}

function localised({ command, args, env, cwd }: Command, { root, data = DATA }: ServerWriter): Command {
  const text = (value: string) => expand(value, { [ROOT]: root, [DATA]: data });
  const path = (value: string) => text(value.replace(/^\.\//, () => `${ROOT}/`));
  return { command: path(command), args: args.map(path), env: env && mapValues(env, text), cwd: cwd && path(cwd) };
}

/** A manifest with its tools and servers keyed by name, as the author wrote them, for reporting on. */
export function definitionField(manifest: GenerationManifest): Field {
  const byName = (items: { name: string }[]): unknown => Object.fromEntries(items.map((item) => [item.name, item]));
  const definition = { ...manifest, tools: byName(manifest.tools), servers: byName(manifest.servers) };
  return new Field(new SourceText(GENERATION_FILE, ""), definition);
}

/**
 * Findings about a file that has not been written yet, as findings about the definition: the build turns their
 * `field` into a place in the author's source. The first of `renames` that matches a field rewrites it.
 */
export function inDefinition(issues: Issue[], renames: [RegExp, string][] = []): Issue[] {
  return issues.map(({ field = "", code, severity, message, fix }) => {
    const rename = renames.find(([pattern]) => pattern.test(field));
    const renamed = rename ? field.replace(...rename) : field;
    return {
      path: GENERATION_FILE,
      field: renamed,
      code,
      severity,
      message: message.replace(`"${field}"`, `"${renamed}"`),
      fix,
    };
  });
}
