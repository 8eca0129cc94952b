import { sep } from "node:path";
import type { Target } from "../format.ts";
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
  installHint: ({ name }, dir) => `mcpb pack ${dir} ${name}.mcpb, then open that file`,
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
