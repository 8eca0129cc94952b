import { encodeJson } from "../documents/json.ts";
import { NATIVE_ROOT, type WriteInput, type Written } from "../format.ts";
import { hooksByEvent } from "../hooks/commands.ts";
import { authorOf, bySetting, detailsOf, identityOf } from "../hosts/identity.ts";
import { writeServers } from "../hosts/write-servers.ts";
import { cursorHost } from "./host.ts";
import { CURSOR_MANIFEST, CURSOR_ROOT } from "./read.ts";

export function writeCursor({ manifest, skills }: WriteInput): Written {
  const { name, settings } = manifest;
  const { servers, issues } = writeServers(manifest, {
    host: cursorHost,
    root: CURSOR_ROOT,
    lacks: ["cwd"],
    own: (command) => ({ ...command, env: bySetting(settings, (setting) => `\${${setting}}`) }),
    remote: ({ url, headers }) => ({ url, headers }),
  });
  const properties = bySetting(settings, (title, setting) => ({
    type: "string",
    title,
    description: setting.description,
    default: setting.default,
  }));
  const hooks = hooksByEvent(manifest, cursorHost, CURSOR_ROOT, (hook) => ({
    command: hook.command,
    timeout: hook.hostTimeoutSeconds,
  }));
  const author = { name: authorOf(manifest).name, email: manifest.author?.email };
  const plugin = {
    ...identityOf(manifest),
    displayName: manifest.title,
    author,
    ...detailsOf(manifest),
    skills: skills.length > 0 ? "./skills/" : undefined,
    variables: properties && { type: "object", properties },
    mcpServers: servers,
    hooks: hooks && { version: 1, hooks },
  };
  const marketplace = { name, owner: author, plugins: [{ name, source: `./${NATIVE_ROOT}` }] };
  return {
    files: {
      ".cursor-plugin/marketplace.json": encodeJson(marketplace),
      [`${NATIVE_ROOT}/${CURSOR_MANIFEST}`]: encodeJson(plugin),
    },
    issues,
  };
}
