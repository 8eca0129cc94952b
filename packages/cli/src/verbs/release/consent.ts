import { TenonError } from "@tenon/contract/error";
import type { Inspection } from "@tenon/contract/review";
import type { Daemon } from "@tenon/host/remote/daemon";
import { extensionRoute } from "../../daemon.ts";
import { dim, neutralise } from "../../output/style.ts";
import type { Terminal } from "../../output/terminal.ts";
import { renderReview } from "./render.ts";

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
