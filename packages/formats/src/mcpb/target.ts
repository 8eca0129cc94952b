import { sep } from "node:path";
import type { GenerationManifest } from "@tenon/contract/generation";
import type { Target } from "../format.ts";
import { SECRETS_COMMAND } from "../hosts/identity.ts";
import { BASIC_VARIABLES, launchIn, placeholders } from "../hosts/launch.ts";
import { userConfigValues } from "../hosts/read-manifest.ts";
import { inherit } from "../launching.ts";
import { claudeDesktopHost } from "./host.ts";
import { detectMcpb, readMcpb } from "./read.ts";
import { writeMcpb } from "./write.ts";

export const mcpb: Target = {
  id: "mcpb",
  title: claudeDesktopHost.title,
  root: "top",
  detect: detectMcpb,
  read: readMcpb,
  write: writeMcpb,
  installHint: (manifest, dir) =>
    hasBundle(manifest) ? `mcpb pack ${dir} ${manifest.name}.mcpb  # then open that file` : undefined,
  publishedHint: (manifest, { release }) =>
    release && hasBundle(manifest)
      ? `open the .mcpb file of ${release.repositoryUrl}/releases/tag/${release.tag}`
      : undefined,
  releaseAssets: (manifest, stem) => (hasBundle(manifest) ? [`${stem}.mcpb`] : []),
  facts: { settingHelp: `Fill in {setting} in the extension's settings in Claude Desktop, or run ${SECRETS_COMMAND}.` },
  launch(command, pkg, { env, workspace, settings }) {
    const basics = inherit(env, BASIC_VARIABLES);
    const values = placeholders({ ...basics, __dirname: pkg.root, "/": sep, pathSeparator: sep });
    return launchIn(pkg, command, {
      cwd: workspace,
      env: [basics],
      values: { ...values, ...userConfigValues(pkg, settings) },
    });
  },
};

function hasBundle({ program }: GenerationManifest): boolean {
  return program !== undefined && program.protocol !== "compozy";
}
