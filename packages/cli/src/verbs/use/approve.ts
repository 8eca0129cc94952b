import { TenonError } from "@tenon/contract/error";
import type { Inspection } from "@tenon/contract/review";
import type { ScopeFlags } from "@tenon/host/remote/daemon";
import { type Daemon, openDaemon } from "@tenon/host/remote/daemon";
import { extensionRoute } from "../../flags.ts";
import { table } from "../../output/human.ts";
import { renderReview, renderStanding } from "../../output/review.ts";
import { dim, neutralise } from "../../output/style.ts";
import type { Terminal } from "../../output/terminal.ts";
import type { Run } from "../../verb.ts";

export const inspect: Run<ScopeFlags> = async ([name], flags) => {
  const { extension } = await (await openDaemon(flags)).request<One>("GET", extensionRoute(name, "/inspect"));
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
};

export const approve: Run<ScopeFlags & { yes?: boolean; hash?: string }> = async ([name], flags, terminal) => {
  const daemon = await openDaemon(flags);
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
};

export const rollback: Run<ScopeFlags> = async ([name], flags) => {
  const { extension } = await (await openDaemon(flags)).request<One>("POST", extensionRoute(name, "/rollback"));
  return { data: extension, human: renderStanding("Rolled back to", extension) };
};

export type One = { extension: Inspection };

/** Shows the files that wait for approval, and approves exactly those if the user agrees, now or beforehand. */
export async function seekConsent(
  daemon: Daemon,
  extension: Inspection,
  agreed: boolean,
  terminal: Terminal,
): Promise<Inspection> {
  const { name, review, changes, approval } = extension;
  if (!review) {
    throw new TenonError(
      "install_altered",
      `The files of ${name} were altered or cannot be read, so they cannot be approved.`,
      {
        fix: `Run \`tenon update ${name}\` to fetch them again.`,
      },
    );
  }
  if (approval === "trusted_enabled") return extension;
  const runsCode = review.servers.length + review.hooks.length > 0;
  const caution = runsCode ? `\n${dim("  There is no sandbox: it runs with your rights.")}` : "";
  terminal.progress(`${renderReview(review, changes)}${caution}\n`);
  if (!agreed && !(terminal.interactive && (await confirm(`Approve ${name} ${review.version}?`)))) return extension;
  await daemon.offer({ global: review.variables, workspace: review.variables });
  const body = { generation_hash: review.generation_hash };
  return (await daemon.request<One>("POST", extensionRoute(name, "/approve"), { body })).extension;
}

async function confirm(question: string): Promise<boolean> {
  const prompts = await import("@clack/prompts");
  return (
    (await prompts.confirm({ message: neutralise(question), initialValue: false, output: process.stderr })) === true
  );
}
