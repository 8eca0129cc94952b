import type { Issue } from "@tenon/contract/issue";

const LITTER = /^(?:\.#.*|#.*#|.*~|\..*\.sw[a-p]|4913|\.DS_Store|\._.*|Thumbs\.db|.*___jb_\w+___|\.goutputstream-.*)$/s;
const TOOL_FOLDERS = new Set([".git", ".hg", ".svn", ".tenon", ".venv", "__pycache__"]);

/** What editors, file managers and version control leave among an author's files. It is never shipped or watched. */
export function isLitter(name: string): boolean {
  return LITTER.test(name) || TOOL_FOLDERS.has(name);
}

/** Files that by convention hold secrets, which must never reach a generation. */
export function holdsSecrets(name: string): boolean {
  return /^(?:\.env(?!\.(?:example|sample|template)$)(?:\..+)?|\.npmrc|\.netrc)$/.test(name);
}

export function secretLeftOut(path: string): Omit<Issue, "path"> {
  const message = `${path} may hold secrets, so it is left out of the generation.`;
  return { severity: "warning", code: "secret-not-carried", message, fix: "Declare its values under `settings`." };
}
