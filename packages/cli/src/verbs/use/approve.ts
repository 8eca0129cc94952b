import { TenonError } from "@tenon/contract/error";
import { textIn } from "@tenon/contract/loose";
import { shellWord } from "@tenon/contract/shell";
import type { FollowOptions } from "@tenon/host/remote/agents/follow";
import { openDaemon, type ScopeFlags } from "@tenon/host/remote/daemon";
import { type Consent, rollBack, seekConsent } from "@tenon/host/remote/install";
import { lockedEntry } from "@tenon/host/remote/lock";
import { anyFailed } from "../../output/agents.ts";
import { factTable } from "../../output/human.ts";
import { renderReview, renderStanding } from "../../output/review.ts";
import { dim, neutralise } from "../../output/style.ts";
import { reportOn, type Terminal } from "../../output/terminal.ts";
import type { RunVerb } from "../../verb.ts";

export const inspect: RunVerb<ScopeFlags> = async ([name], flags) => {
  const { extension } = await (await openDaemon(flags)).request("GET /api/extensions/:name/inspect", { name });
  const { review, changes, provenance = {}, approval, failure } = extension;
  const waits = approval === "review_needed" || (approval === "modified" && review);
  const digest = provenance.digest_verified ? "verified" : "not stated";
  const facts = factTable({
    approval: approval && `${approval}${waits ? `  ${dim(`# tenon approve ${shellWord(extension.name)}`)}` : ""}`,
    "in use": extension.update_available && `${extension.version}, ${extension.generation_hash}`,
    state: extension.state,
    "last error": extension.last_error,
    fix: failure?.fix,
    source: textIn(provenance.source) ?? extension.origin_path,
    revision: textIn(provenance.tag ?? provenance.commit),
    archive: provenance.asset && `${provenance.asset}, digest ${digest}`,
    files: review?.path ?? textIn(provenance.path),
    "rollback to": extension.previous_version,
  });
  return { data: extension, human: `${review ? renderReview(review, changes) : name}\n\n${facts}` };
};

export const approve: RunVerb<ScopeFlags & { yes?: boolean; hash?: string }> = async ([name], flags, terminal) => {
  const daemon = await openDaemon(flags);
  const { extension } = await daemon.request("GET /api/extensions/:name/inspect", { name });
  const actual = extension.review?.generation_hash;
  if (actual && flags.hash !== undefined && flags.hash !== actual) {
    throw new TenonError("hash_mismatch", `The files of ${name} have the hash ${actual}, not ${flags.hash}.`, {
      fix: `Look at them with \`tenon inspect ${shellWord(extension.name)}\`.`,
    });
  }
  // With no one to ask, the command itself is the consent.
  const agreed = Boolean(flags.yes || flags.hash) || !terminal.interactive;
  const locked = lockedEntry(extension.name, flags, reportOn(terminal));
  const after = await seekConsent(daemon, extension, { ...followOn(terminal), consent: consentOn(terminal, agreed) });
  if (after.generation_hash !== extension.generation_hash) locked.follow();
  // A plugin of the user's own needs no approval, so approving one only enables it.
  const approved = after.approval ? after.approval === "trusted_enabled" : after.enabled;
  return {
    data: after,
    human: approved ? renderStanding("Approved", after) : "Not approved.",
    failed: !approved || anyFailed(after),
  };
};

export const rollback: RunVerb<ScopeFlags> = async ([name = ""], flags, terminal) => {
  const locked = lockedEntry(name, flags, reportOn(terminal));
  const extension = await rollBack(name, { ...flags, ...followOn(terminal) });
  locked.follow();
  return { data: extension, human: renderStanding("Rolled back to", extension), failed: anyFailed(extension) };
};

export function followOn(terminal: Terminal): FollowOptions {
  return {
    onProgress: (text) => terminal.progress(text),
    async buildPlugin(dir, outputDir) {
      const { build } = await import("@tenon/build/pipeline/builder");
      return build({ dir, outputDir, asItIs: true });
    },
  };
}

/** Shows the consent screen, and asks unless the user has `agreed` beforehand. */
export function consentOn(terminal: Terminal, agreed: boolean): Consent {
  return async (review, changes, agents) => {
    const runsCode = review.servers.length > 0 || review.hooks.some(({ inert }) => !inert || agents.length > 0);
    const caution = runsCode ? `\n${dim("  There is no sandbox: it runs with your rights.")}` : "";
    terminal.progress(`${renderReview(review, changes, agents)}${caution}\n`);
    if (agreed || !terminal.interactive) return agreed;
    const { confirm } = await import("@clack/prompts");
    const message = neutralise(`Approve ${review.name} ${review.version}?`);
    return (await confirm({ message, initialValue: false, output: process.stderr })) === true;
  };
}
