import type { ExtensionStatus } from "@tenon/contract/status";
import type { JSX } from "preact";
import { FailureText } from "../parts/failure.tsx";
import { shortHash } from "../wording.ts";

/** Why an extension is down or was not replaced, and which generation answers meanwhile. */
export function Trouble({ extension }: { extension: ExtensionStatus }): JSX.Element | null {
  const { name, state, failure, failure_code: code, last_error: message, generation_hash: hash } = extension;
  if (state === "active" && failure) {
    return (
      <section class="notice warn" role="alert">
        <header>
          <h3>{code === "activation_failed" ? "The new generation failed to start" : "The build failed"}</h3>
          <p class="serving small">
            <span class="dot good" />
            Still serving {hash ? <code>{shortHash(hash)}</code> : "the last good generation"}
          </p>
        </header>
        <FailureText failure={failure} />
      </section>
    );
  }
  if (state !== "error") return null;
  return (
    <section class="notice bad" role="alert">
      <h3>{name} is not running</h3>
      {message !== failure?.message && <p class="lines">{message}</p>}
      {failure && <FailureText failure={failure} />}
    </section>
  );
}
