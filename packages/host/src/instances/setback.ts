import { type Failure, TenonError } from "@tenon/contract/error";

/** Why the newest build or activation did not replace an instance's release. */
export interface Setback {
  code: "activation_failed" | "build_failed";
  failure: Failure;
}

/** `running` is the hash of the generation that goes on serving. */
export function activationFailed(name: string, failure: Failure, running: string | undefined): TenonError {
  const { code, message, fix, issues, ...details } = failure;
  const kept = running ? ` Generation ${running.slice(0, 12)} keeps serving.` : "";
  return new TenonError("activation_failed", `${name} could not be activated.${kept}\n${message}`, {
    fix: fix ?? `See \`tenon logs ${name}\`.`,
    issues,
    details: { ...details, cause: code, generation_hash: running },
  });
}

export function superseded(name: string): TenonError {
  return new TenonError("superseded", `${name} was changed or stopped while this generation was starting.`, {
    fix: `See \`tenon status ${name}\` for what runs now.`,
  });
}
