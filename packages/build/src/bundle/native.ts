import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Program } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import { placeAtOffset, readSource, relativeTo } from "../place.ts";
import { filesBelow } from "./late-files.ts";
import type { Layout } from "./layout.ts";
import type { Installed } from "./packages.ts";

export type Platform = NonNullable<Program["platform"]>;

/** An addon that a package loads by a path which it works out, as most do. */
export function addonIn({ dir }: Installed): string | undefined {
  return ["build", "prebuilds", "lib/binding"]
    .filter((folder) => existsSync(join(dir, folder)))
    .flatMap((folder) => filesBelow(join(dir, folder), folder))
    .find(({ path }) => path.endsWith(".node"))?.source;
}

/** The name to list under `tenon.native`: the first package on the way, or the project's own addon. */
export function optInFor(addon: string, modules: string[], layout: Layout): string {
  const first = [...modules, addon].map((file) => layout.owners.of(file)).find(Boolean);
  return first?.name ?? relativeTo(layout.projectDir, addon);
}

/** `modules` leads from the entry to the one that loads the addon; `packages` goes on from there. */
export function nativeFinding(
  addon: string,
  optIn: string,
  modules: string[],
  packages: string[],
  layout: Layout,
): Omit<Issue, "severity"> {
  const importer = modules.findLast((file) => !layout.owners.of(file)) ?? join(layout.projectDir, "package.json");
  const text = readSource(importer);
  const offset = Math.max(0, text.indexOf(optIn.endsWith(".node") ? basename(optIn) : optIn) - 1);
  const chain = [...modules.map((file) => layout.owners.label(file)), ...packages, layout.owners.label(addon)];
  return {
    ...placeAtOffset(relativeTo(layout.projectDir, importer), text, offset),
    code: "native-addon",
    message: `${optIn} needs a native addon, which runs on one system only: ${[...new Set(chain)].join(" > ")}.`,
    fix: `Use a JavaScript or wasm package, or ship it for this system alone: add "tenon": { "native": ["${optIn}"] } to package.json.`,
  };
}

/** An addon written against Node-API loads in every release of Node; any other is tied to this one's ABI. */
export function platformOf(addons: string[]): Platform {
  const isNodeApi = (addon: string) => readFileSync(addon).includes("napi_");
  return {
    os: process.platform,
    cpu: process.arch,
    nodeAbi: addons.every(isNodeApi) ? undefined : process.versions.modules,
  };
}

/** A statement that stops the program, saying why, before a loader fails with a message of its own. */
export function platformCheck({ os, cpu, nodeAbi }: Platform): string {
  const wanted = JSON.stringify(`${os}-${cpu}${nodeAbi ? `, Node ABI ${nodeAbi}` : ""}`);
  const here = `process.platform+"-"+process.arch${nodeAbi ? '+", Node ABI "+process.versions.modules' : ""}`;
  const message = `"This extension has a native addon built for "+${wanted}+", and this is "+${here}+". Build it again on this system."`;
  return `if(${here}!==${wanted})throw new Error(${message});`;
}
