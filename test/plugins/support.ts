import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { createHost } from "../../packages/host/src/index.ts";
import { scratch } from "../support/files.ts";

export { createHost };

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const schema = (file, version = "1.0.0") => `https://agent-plugins.org/schemas/${version}/${file}.schema.json`;
export const skill = (name, body = "Do it well.") =>
  `---\nname: ${name}\ndescription: The ${name} skill.\n---\n${body}\n`;
export const textOf = (result) => result.content.map((block) => block.text).join("");

/** An entry of mcp.json that runs the fixture server. */
export function server({ args = [], ...more } = {}) {
  return { type: "stdio", command: "node", args: [fixture("server.cjs"), ...args], ...more };
}

/** The launch fields of a hook process whose handlers are written as `source`. */
export function hookProcess(source = "{}") {
  return { command: "node", args: [fixture("hook.cjs"), source] };
}

/** The files of a plugin in `plugins/<name>`. */
export function plugin(name, { servers, hooks, manifest, files } = {}) {
  const all = {
    "plugin.json": { $schema: schema("plugin"), name, ...manifest },
    ...(servers && { "mcp.json": { $schema: schema("mcp"), mcpServers: servers } }),
    ...(hooks && { "com.sipeed.picoclaw/hooks.json": { hooks } }),
    ...files,
  };
  return Object.fromEntries(Object.entries(all).map(([path, content]) => [`plugins/${name}/${path}`, content]));
}

/** A host on a home that holds `files`, with each plugin there enabled. It is closed when the test ends. */
export function hostWith(files, { entries = {}, settings, env, prepare, ...options } = {}) {
  const home = scratch(files);
  prepare?.(home);
  const names = Object.keys(files).flatMap((path) => /^plugins\/([^/]+)\//.exec(path)?.[1] ?? []);
  const enabled = [...names, ...Object.keys(entries)].map((id) => [id, { enabled: true, ...entries[id] }]);
  const plugins = {
    enabled: true,
    init_timeout_ms: 60_000,
    startup_wait_ms: 60_000,
    entries: Object.fromEntries(enabled),
    ...settings,
  };
  const host = createHost({ home, plugins, env: { PATH: process.env.PATH, ...env }, ...options });
  onTestFinished(() => host.close());
  const now = (name) => host.statuses().find((status) => status.name === name);
  return {
    host,
    home,
    plugins,
    now,
    /** The status once loading is over. */
    status: (name) => host.tools().then(() => now(name)),
    json: async (id, input, options) => JSON.parse(textOf(await host.call(id, input, options))),
  };
}

export function linesOf(file) {
  return existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
}

export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** An HTTP server on loopback that records its requests. `handle` takes a Request and gives a Response. */
export async function serve(handle) {
  const requests = [];
  const listener = createServer(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const body = (await text(incoming)) || undefined;
    requests.push({ method, url, headers, body });
    const response = await handle(new Request(origin + url, { method, headers, body }));
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
    for await (const chunk of response.body ?? []) outgoing.write(chunk);
    outgoing.end();
  });
  await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${listener.address().port}`;
  onTestFinished(() => listener.close().closeAllConnections());
  return { origin, url: `${origin}/mcp`, requests };
}

/** The first code block in this language on a page of the manual. */
export function snippet(page, language) {
  const markdown = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  return markdown.split(`\`\`\`${language}\n`)[1].split("```")[0];
}
