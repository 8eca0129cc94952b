import { type ScopeFlags, scopeOptions } from "../../daemon.ts";
import type { Verb } from "../../verb.ts";
import { seekConsent } from "./consent.ts";
import { renderStanding } from "./render.ts";

interface InstallFlags extends ScopeFlags {
  yes?: boolean;
  version?: string;
  asset?: string;
  subdir?: string;
  sha256?: string;
}

export const consentOptions: Record<string, string> = {
  "-y, --yes": "Approve without asking",
  "--allow-unverified": "Accepted for Compozy's scripts; it changes nothing",
};

export const install: Verb<InstallFlags> = {
  name: "install",
  summary: "Install a package, show what it would run, and ask",
  arguments: { "<source>": "A folder, an archive, github:owner/repo[@tag] or git:<url>[@ref][#subfolder]" },
  options: {
    "--version <ref>": "The tag, branch or commit, if the source names none",
    "--asset <name>": "Which archive of a GitHub release that has several",
    "--subdir <path>": "The package's folder inside the source",
    "--sha256 <digest>": "The digest that the archive must have",
    ...consentOptions,
    ...scopeOptions,
  },
  examples: ["tenon install github:acme/hello", "tenon install ./hello-v0.1.0.tar.gz --yes"],
  async run([text = ""], flags, terminal) {
    const { parseSource } = await import("@tenon/artifact/sources/source");
    const { endpointOf } = await import("@tenon/artifact/github/endpoint");
    const { deliver } = await import("./fetching.ts");
    const { version: ref, asset, subdir } = flags;
    const source = parseSource(text, {
      cwd: process.cwd(),
      api: () => endpointOf(process.env).api,
      ref,
      asset,
      subdir,
    });
    const { daemon, extension } = await deliver(source, { flags, terminal });
    const installed = await seekConsent(daemon, extension, Boolean(flags.yes), terminal);
    return { data: installed, human: renderStanding("Installed", installed) };
  },
};
