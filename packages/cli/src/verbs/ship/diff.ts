import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { changesBetween, modelTextOf, undeclaredServers } from "@tenon/artifact/changes";
import { discard, hashInName } from "@tenon/artifact/generation";
import { endpointOf } from "@tenon/artifact/github/endpoint";
import { type Fetched, withFetched } from "@tenon/artifact/sources/fetch";
import { type PackageSource, parseSource, sourceText } from "@tenon/artifact/sources/source";
import { installedDir } from "@tenon/host/remote/direct";
import { lastBuildOf } from "../../last-build.ts";
import { changeLines, oneLine } from "../../output/changes.ts";
import { shortHash } from "../../output/human.ts";
import { bold, dim } from "../../output/style.ts";
import type { Outcome } from "../../output/terminal.ts";
import { type RunVerb, usageError } from "../../verb.ts";

interface DiffFlags {
  asset?: string;
  subdir?: string;
  plugin?: string;
}

export const diffVerb: RunVerb<DiffFlags> = async ([oldText = "", newText], flags, terminal) => {
  const isInstall = installNamed(oldText) !== undefined;
  const old = sourceOf(oldText, isInstall ? {} : flags);
  const plain = sourceOf(newText ?? ".", {});
  // A release is often held against a project, which has no marketplace around it.
  const isAlike = newText !== undefined && plain.kind === old.kind;
  const forNew = isInstall || isAlike ? flags : { plugin: "path" in plain ? undefined : flags.plugin };
  const now = sourceOf(newText ?? ".", installNamed(newText ?? "") ? {} : forNew);
  if (newText === undefined && sourceText(old) === sourceText(now)) {
    throw usageError(
      "The current folder would be compared with itself.",
      "Give the older version, such as its archive.",
    );
  }
  const parent = mkdtempSync(join(tmpdir(), "tenon-diff-"));
  const options = {
    parent,
    env: process.env,
    builtFrom: (folder: string) => lastBuildOf(folder, "compared", terminal),
    onProgress: (text: string) => terminal.progress(text),
  };
  try {
    // The side that is read first names the extension, for a repository in which several are released.
    const isReversed = !("path" in old) && "path" in now;
    return await withFetched(isReversed ? now : old, options, (first) =>
      withFetched(isReversed ? old : now, { ...options, name: first.pkg.name }, async (second) =>
        isReversed ? compare(second, first) : compare(first, second),
      ),
    );
  } finally {
    discard(parent);
  }
};

function sourceOf(text: string, { plugin, ...within }: DiffFlags): PackageSource {
  const path = installNamed(text) ?? text;
  return { ...parseSource(path, { cwd: process.cwd(), api: () => endpointOf(process.env).api, ...within }), plugin };
}

/** Its folder. A path of that name comes first. */
function installNamed(text: string): string | undefined {
  return existsSync(text) || /^$|[/\\:]/.test(text) ? undefined : installedDir(text);
}

function compare(before: Fetched, after: Fetched): Outcome {
  const changes = changesBetween(before.pkg, after.pkg);
  const [old, now] = [factsOf(before), factsOf(after)];
  const breaking = changes.some((change) => change.breaking);
  const undeclared_servers = [...new Set([...old.undeclared_servers, ...now.undeclared_servers])];
  const title = [old, now]
    .map((it) => `${bold(it.name)} ${it.version} ${dim(shortHash(it.generation_hash))}`)
    .join(" → ");
  return {
    data: { old, new: now, breaking, complete: undeclared_servers.length === 0, changes },
    human: [oneLine(title), ...changeLines(changes, { model_text: now.model_text, undeclared_servers })].join("\n  "),
    failed: breaking,
  };
}

function factsOf({ dir, pkg, provenance }: Fetched) {
  return {
    name: pkg.name,
    version: pkg.version ?? "",
    source: sourceText(provenance.source),
    generation_hash: hashInName(dir) ?? "",
    model_text: modelTextOf(pkg),
    undeclared_servers: undeclaredServers(pkg),
  };
}
