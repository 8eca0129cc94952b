import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { emptyDescription } from "@tenon/contract/description";
import type { Issue } from "@tenon/contract/issue";
import { fieldsIn } from "@tenon/contract/loose";
import { isPluginFolder, readProject } from "@tenon/formats/project/read";
import { dependencyNames, packageJsonIn } from "../bundle/packages.ts";
import { readSource } from "../place.ts";
import { identityFrom, UNKNOWN_VERSION } from "./foreign/identity.ts";
import { isProjectFile } from "./project-files.ts";
import type { Toolchain } from "./toolchain.ts";

/** A plugin that is built as it is. It has no program of its own, and nothing of it is run. */
export const pluginToolchain: Toolchain = {
  id: "plugin",
  detect: isPluginFolder,
  isSource: isProjectFile,
  async compile({ dir, project }) {
    const identity = identityFrom([...project.identities, { name: basename(dir) }]);
    const [given] = project.identities;
    const path = project.sources.manifest ?? ".";
    const issues: Issue[] = [];
    if (given?.name && given.name !== identity.name) {
      const message = `Not every host takes the name "${given.name}", so it is built as "${identity.name}".`;
      issues.push({
        path,
        code: "name-invalid",
        severity: "warning",
        message,
        fix: `Write "name": "${identity.name}".`,
      });
    }
    if (identity.version === UNKNOWN_VERSION && given?.version !== UNKNOWN_VERSION) {
      const message = `The plugin gives no version, so it is ${UNKNOWN_VERSION}. Hosts update only when it rises.`;
      issues.push({
        path,
        code: "version-unknown",
        severity: "warning",
        message,
        fix: 'Add "version": "1.0.0" to its manifest.',
      });
    }
    return { description: emptyDescription(identity), issues, locate: () => ({ path }) };
  },
};

const MCP_LIBRARY = /modelcontextprotocol|fastmcp|mcp-go|["'\s^]mcp(?:\[\w+\])?\s*(?:["'<>=~]|$)/m;

/**
 * Whether a folder with a plugin's manifest is first of all the source of an MCP server, which the manifest starts
 * from a registry or not at all. One that starts a file of its own is taken at its word.
 */
export function isServerSource(dir: string): boolean {
  const manifest = packageJsonIn(dir);
  if (fieldsIn(manifest.tenon)?.entry !== undefined) return true;
  const libraries = ["pyproject.toml", "requirements.txt", "go.mod"].map((file) => readSource(join(dir, file)));
  const isServer =
    existsSync(join(dir, "server.json")) ||
    // A plugin may have another kind of server, such as a dashboard's, and a build must not start that.
    /mcp|jsonrpc|tools\/list/i.test(readSource(join(dir, "server.py"))) ||
    dependencyNames(manifest, "dependencies", "devDependencies").some((name) => MCP_LIBRARY.test(name)) ||
    libraries.some((text) => MCP_LIBRARY.test(text));
  return isServer && !JSON.stringify(readProject(dir).servers).includes("${PLUGIN_ROOT}");
}
