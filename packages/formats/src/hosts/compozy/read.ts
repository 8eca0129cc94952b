import type { Setting } from "@tenon/contract/description";
import type { Command, Package } from "@tenon/contract/package";
import type { Folder } from "../../package/folder.ts";
import { type Manifest, readManifest } from "./manifest.ts";
import { readPlacedBundles } from "./placement.ts";
import { ENV_PLACEHOLDER, isSecretLike } from "./process.ts";
import { findSkills, readPath, readResources } from "./shipped.ts";

export const COMPOZY_MANIFEST = "extension.toml";

export function manifestIn(folder: Folder): string | undefined {
  return [COMPOZY_MANIFEST, "extension.json"].find((name) => folder.has(name));
}

export function readCompozy(folder: Folder): Package | undefined {
  const document = folder.manifest(manifestIn(folder) ?? COMPOZY_MANIFEST);
  return document?.ifSound(() => {
    const manifest = readManifest(document);
    const { declared, servers, hooks } = manifest;
    const { name, version, description, permissions, provides, publishes } = declared;
    const paths = (key: string): string[] =>
      document
        .get("resources")
        .get(key)
        .items()
        .flatMap((item) => readPath(folder, item) ?? []);
    return {
      ...{ root: folder.root, format: "compozy", name, version, description },
      ...{ servers, hooks, unread: [], declared },
      settings: { ...referencedVariables(manifest), ...declared.settings },
      components: findSkills(folder, paths("skills")),
      compozy: {
        ...{ permissions, provides, publishes },
        resources: readResources(folder, {
          agents: paths("agents"),
          loops: paths("loops"),
          layouts: paths("layouts"),
          automation: paths("automation"),
        }),
        bundles: readPlacedBundles(folder),
      },
    };
  });
}

/** The host's variables that the commands ask for, so that consent can name them. */
function referencedVariables({ servers, hooks }: Manifest): Record<string, Setting> {
  const commands: Command[] = [
    ...servers.filter((server) => server.transport === "stdio"),
    ...hooks.map(({ run }) => run),
  ];
  const settings = commands.flatMap(({ command, args, env = {}, secretEnv = {} }) => {
    const text = [command, ...args, ...Object.values(env)].join("\n");
    return [
      ...Array.from(text.matchAll(ENV_PLACEHOLDER), ([, name = ""]) => [name, { secret: isSecretLike(name) }]),
      ...Object.entries(secretEnv).map((entry) => [variableBehind(...entry), { secret: true, required: true }]),
    ];
  });
  return Object.fromEntries(settings);
}

/** Our host has no vault: a vault reference is answered by the setting that is named like its variable. */
export function variableBehind(name: string, reference: string): string {
  return /^env:(.+)/.exec(reference.trim())?.[1] ?? name;
}
