import { type Fetched, withFetched } from "@tenon/artifact/sources/fetch";
import type { Source } from "@tenon/artifact/sources/source";
import { readLastBuild } from "@tenon/build/pipeline/last-build";
import { validate } from "@tenon/build/validate";
import type { Inspection } from "@tenon/contract/review";
import { homeDir, makePrivateDir } from "@tenon/host/home";
import type { Daemon } from "@tenon/host/remote/daemon";
import { installsDir } from "@tenon/host/sources/install/record";
import { daemonFor, type ScopeFlags } from "../../daemon.ts";
import { yellow } from "../../output/style.ts";
import type { Terminal } from "../../output/terminal.ts";
import type { One } from "./consent.ts";

export interface Delivery {
  flags: ScopeFlags & { sha256?: string; check?: boolean };
  terminal: Terminal;
  /** Sees the package before the daemon does. With false, it is only compared with what is installed. */
  accepts?(fetched: Fetched): boolean;
}

/** Fetches here, where the token is, and hands the staged files to the daemon. */
export function deliver(
  source: Source,
  { flags, terminal, accepts }: Delivery,
): Promise<{ daemon: Daemon; extension: Inspection }> {
  const options = {
    parent: makePrivateDir(installsDir(homeDir())),
    env: process.env,
    sha256: flags.sha256,
    builtFrom: (folder: string) => builtFrom(folder, terminal),
    onProgress: (text: string) => terminal.progress(text),
  };
  return withFetched(source, options, async (fetched) => {
    const { dir, provenance } = fetched;
    if (source.kind === "github" && !provenance.digest_verified) {
      terminal.progress(
        `${yellow("warning:")} The release states no digest for ${provenance.asset}, so none was checked.`,
      );
    }
    const check = accepts?.(fetched) === false || flags.check;
    // Opened only now, since an idle daemon may exit during a long download.
    const daemon = await daemonFor(flags);
    return {
      daemon,
      ...(await daemon.request<One>("POST", "/api/installs", { body: { staged: dir, provenance, check } })),
    };
  });
}

function builtFrom(folder: string, terminal: Terminal): string | undefined {
  if (!readLastBuild(folder)) return undefined;
  const { directory, issues } = validate(folder, false);
  const newer = issues.find(({ code }) => code === "source-newer");
  if (newer)
    terminal.progress(`${yellow("warning:")} ${newer.path} is newer than the build that is installed. ${newer.fix}`);
  return directory;
}
