import { sep } from "node:path";
import type { Target } from "../format.ts";
import { launchIn, placeholders } from "../hosts/launch.ts";
import { geminiHost } from "./host.ts";
import { GEMINI_MANIFEST, readGemini } from "./read.ts";
import { writeGemini } from "./write.ts";

/** Gemini CLI keeps these out of what a server inherits. */
const SECRET_LOOKING = /TOKEN|SECRET|PASSW|KEY|AUTH|CRED|PRIVATE|CERT/i;

export const gemini: Target = {
  id: "gemini",
  title: geminiHost.title,
  root: "top",
  detect: (folder) => folder.has(GEMINI_MANIFEST),
  read: readGemini,
  write: writeGemini,
  installHint: (_, dir) => `gemini extensions install ${dir}`,
  launch(command, pkg, { env, workspace = pkg.root, settings }) {
    const inherited = Object.fromEntries(Object.entries(env).filter(([name]) => !SECRET_LOOKING.test(name)));
    const own = { extensionPath: pkg.root, workspacePath: workspace, "/": sep, pathSeparator: sep };
    const values = placeholders({ ...env, ...settings, ...own });
    return launchIn(pkg, command, { cwd: workspace, env: [inherited, settings], values });
  },
};
