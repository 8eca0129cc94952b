import { join } from "node:path";
import type { Provenance } from "@tenon/artifact/sources/source";
import { idSegment } from "@tenon/contract/tool-id";
import { StateFile } from "../../core/state-file.ts";
import { homeDir, homePath } from "../../home.ts";

const INSTALL_FORMAT = 1;

/** One set of files that was fetched, kept as `gen-<hash>` beside the record. */
export interface Version extends Provenance {
  hash: string;
  version: string;
  fetched_at: string;
}

/** All that is known of one install. It is replaced with one rename, and that is the moment of each switch. */
export interface InstallRecord {
  name: string;
  /** Of the source that it was first installed from. Its data and secrets belong to this. */
  identity: string;
  enabled: boolean;
  /** The only version that may run. */
  approved?: Version;
  /** Fetched since, and waiting for approval. */
  pending?: Version;
  /** Approved before, newest first. */
  previous: Version[];
}

/** A record always has one of the two. */
export function newestIn({ pending, approved }: InstallRecord): Version {
  return (pending ?? approved) as Version;
}

/** That of its first source, so that an archive which waits for approval cannot lift the ceiling from a published version. */
export function tierOf({ identity }: InstallRecord): "user" | "marketplace" {
  return identity.startsWith("local:") ? "user" : "marketplace";
}

export function installsDir(home: string): string {
  return homePath(home, "installs");
}

/** Names that would share their tools' ids share a folder too, so only one of them can be installed. */
export function folderName(name: string): string {
  return idSegment(name).replaceAll("_", "-") || "x";
}

export function recordFile(dir: string): StateFile<InstallRecord> {
  return new StateFile(join(dir, "install.json"), INSTALL_FORMAT, {
    name: "",
    identity: "",
    enabled: true,
    previous: [],
  });
}

/** From the disk, for a command that acts on the files themselves. */
export function installRecordOf(name: string): InstallRecord {
  return recordFile(join(installsDir(homeDir()), folderName(name))).read();
}

export function approvedVersion(name: string): Version | undefined {
  return installRecordOf(name).approved;
}
