// Installs the locked dependencies unless they are already there and current.
import { statSync } from "node:fs";
import { join } from "node:path";
import { root, runOrExit } from "./paths.mjs";

const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (!changedAt("node_modules/turbo") || changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  // Under `npm install -g git+…` these settings are inherited, and would send the install elsewhere.
  const here = ["--global=false", "--location=project", "--install-links=false", "--include=dev", "--dry-run=false"];
  const args = ["ci", "--ignore-scripts", "--engine-strict", ...here, "--prefix", root];
  const npm = process.env.npm_execpath;
  if (npm?.endsWith("npm-cli.js")) runOrExit(process.execPath, [npm, ...args]);
  else runOrExit("npm", args, { shell: process.platform === "win32" });
}
