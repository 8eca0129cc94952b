import { join } from "node:path";
import { launchOf } from "@tenon/formats/hosts/index";
import { requirePackage } from "@tenon/formats/package/read";
import { scratch } from "../support/files.ts";

/** A generation as one target's host sees it, for a user with an empty home and no data folder yet. */
export function asHost(dir, format, settings = {}) {
  const pkg = requirePackage(dir, { format });
  const home = scratch();
  const context = {
    dataDir: join(home, "host-data"),
    workspace: scratch(),
    env: { PATH: process.env.PATH, HOME: home },
    settings,
  };
  return {
    ...context,
    home,
    server: () => launchOf(pkg, pkg.servers[0], context),
    hook: (matches) => launchOf(pkg, pkg.hooks.find(matches).run, context, "hook"),
  };
}
