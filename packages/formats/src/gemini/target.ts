import { sep } from "node:path";
import type { Target } from "../format.ts";
import { SECRETS_COMMAND } from "../hosts/identity.ts";
import { launchIn, placeholders } from "../hosts/launch.ts";
import { shellWord } from "../hosts/shell.ts";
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
  publishedHint(_, { git, release }) {
    // Gemini CLI reads releases only from github.com. Anywhere else it would clone the tag, which is the source.
    const onGitHub = release && new URL(release.repositoryUrl).host === "github.com" ? release : undefined;
    const [url, ref] = git ? [git.url, git.branch] : [onGitHub?.repositoryUrl, onGitHub?.tag];
    return url && ref && `gemini extensions install ${shellWord(url)} --ref ${shellWord(ref)}`;
  },
  // Among several assets, Gemini CLI takes only one whose name starts with the platform's.
  releaseAssets({ name, program }) {
    const { os, cpu } = program?.platform ?? {};
    return (os ? [`${os}.${cpu}`] : ["linux", "darwin", "win32"]).map((platform) => `${platform}.${name}.zip`);
  },
  facts: {
    settingHelp: `Run "gemini extensions config {name} {setting}", or ${SECRETS_COMMAND}.`,
    workspace: "cwd",
  },
  launch(command, pkg, { env, workspace = pkg.root, settings }) {
    const inherited = Object.fromEntries(Object.entries(env).filter(([name]) => !SECRET_LOOKING.test(name)));
    const own = { extensionPath: pkg.root, workspacePath: workspace, "/": sep, pathSeparator: sep };
    const values = placeholders({ ...env, ...settings, ...own });
    return launchIn(pkg, command, { cwd: workspace, env: [inherited, settings], values });
  },
};
