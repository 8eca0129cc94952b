// Packs tenon and installs it outside the checkout, once, for every end-to-end test.
import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const checkout = fileURLToPath(new URL("../..", import.meta.url));

export default function install({ provide }) {
  if (process.env.TENON_TEST_CHECKOUT) {
    npm(checkout, "run", "build");
    provide("packageDir", checkout);
    return;
  }
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "tenon-install-")));
  const tarball = join(dir, npm(checkout, "pack", "--pack-destination", dir).trim().split("\n").at(-1));
  writeFileSync(join(dir, "package.json"), "{}");
  npm(dir, "install", "--prefer-offline", "--ignore-scripts", tarball);
  provide("packageDir", join(dir, "node_modules", "tenon"));
  return () => rmSync(dir, { recursive: true, force: true });
}

function npm(cwd, ...args) {
  const shell = process.platform === "win32";
  return execFileSync("npm", [...args, "--loglevel=error"], {
    cwd,
    shell,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}
