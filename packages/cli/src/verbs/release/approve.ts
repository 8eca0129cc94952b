import { TenonError } from "@tenon/contract/error";
import { daemonFor, extensionRoute, type ScopeFlags, scopeOptions } from "../../daemon.ts";
import { table } from "../../output/human.ts";
import { dim } from "../../output/style.ts";
import type { Verb } from "../../verb.ts";
import { type One, seekConsent } from "./consent.ts";
import { renderReview, renderStanding } from "./render.ts";

const nameArgument = { "<name>": "The extension's name" };

export const inspect: Verb<ScopeFlags> = {
  name: "inspect",
  summary: "Show what an extension runs and asks for, where it came from, and whether it is approved",
  arguments: nameArgument,
  options: scopeOptions,
  examples: ["tenon inspect hello"],
  async run([name], flags) {
    const { extension } = await (await daemonFor(flags)).request<One>("GET", extensionRoute(name, "/inspect"));
    const { review, changes, provenance = {}, approval, failure } = extension;
    const waits = approval === "review_needed" || (approval === "modified" && review);
    const facts = [
      ["approval", approval && `${approval}${waits ? `  ${dim(`# tenon approve ${name}`)}` : ""}`],
      ["in use", extension.update_available && `${extension.version}, ${extension.generation_hash}`],
      ["state", extension.state],
      ["last error", extension.last_error],
      ["fix", failure?.fix],
      ["source", provenance.source ?? extension.origin_path],
      ["revision", provenance.tag ?? provenance.commit],
      [
        "archive",
        provenance.asset && `${provenance.asset}, digest ${provenance.digest_verified ? "verified" : "not stated"}`,
      ],
      ["files", review?.path ?? provenance.path],
      ["rollback to", extension.previous_version],
    ];
    const rows = facts.flatMap(([label, value]) => (value ? [[dim(String(label)), String(value)]] : []));
    return { data: extension, human: `${review ? renderReview(review, changes) : name}\n\n${table(rows, "  ")}` };
  },
};

export const approve: Verb<ScopeFlags & { yes?: boolean; hash?: string }> = {
  name: "approve",
  summary: "Let the files that `inspect` shows run",
  arguments: nameArgument,
  options: {
    "-y, --yes": "Do not ask, even on a terminal",
    "--hash <hash>": "Approve only if the files have this hash",
    ...scopeOptions,
  },
  examples: ["tenon approve hello"],
  async run([name], flags, terminal) {
    const daemon = await daemonFor(flags);
    const { extension } = await daemon.request<One>("GET", extensionRoute(name, "/inspect"));
    const actual = extension.review?.generation_hash;
    if (actual && flags.hash !== undefined && flags.hash !== actual) {
      throw new TenonError("hash_mismatch", `The files of ${name} have the hash ${actual}, not ${flags.hash}.`, {
        fix: `Look at them with \`tenon inspect ${name}\`.`,
      });
    }
    // With no one to ask, the command itself is the consent.
    const after = await seekConsent(
      daemon,
      extension,
      Boolean(flags.yes || flags.hash) || !terminal.interactive,
      terminal,
    );
    // A plugin of the user's own needs no approval, so approving one only enables it.
    const approved = after.approval ? after.approval === "trusted_enabled" : after.enabled;
    return { data: after, human: approved ? renderStanding("Approved", after) : "Not approved.", failed: !approved };
  },
};

export const rollback: Verb<ScopeFlags> = {
  name: "rollback",
  summary: "Return an install to its previous approved version",
  arguments: nameArgument,
  options: scopeOptions,
  examples: ["tenon rollback hello"],
  async run([name], flags) {
    const { extension } = await (await daemonFor(flags)).request<One>("POST", extensionRoute(name, "/rollback"));
    return { data: extension, human: renderStanding("Rolled back to", extension) };
  },
};
