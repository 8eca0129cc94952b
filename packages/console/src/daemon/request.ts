import { type Failure, fromFailure, TenonError, toFailure } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { ExtensionStatus } from "@tenon/contract/status";
import { useEffect, useState } from "preact/hooks";

/** A GET, or with a body a POST. Rejects with the daemon's own error. */
export async function requestDaemon(path: string, body?: Fields, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(path, { signal, ...(body && { method: "POST", body: JSON.stringify(body) }) }).catch(
    lost,
  );
  if (!response.ok) throw fromFailure((await response.json()).error);
  return response;
}

export function routeFor({ name }: ExtensionStatus, route: string): string {
  return `api/extensions/${encodeURIComponent(name)}/${route}`;
}

/** The last answer of each route, which outlasts its view and the daemon. */
const lastAnswers = new Map<string, unknown>();

/** One of an extension's routes, asked again whenever it starts or has a new generation, or the daemon is back. */
export function useAbout<Answer>(
  extension: ExtensionStatus,
  route: string,
  isLive: boolean,
): { answer?: Answer; problem?: Failure } {
  const path = routeFor(extension, route);
  const [{ problem }, settle] = useState<{ problem?: Failure }>({});
  useEffect(() => {
    const left = new AbortController();
    requestDaemon(path, undefined, left.signal)
      .then((response) => response.json())
      .then(
        (answer: Answer) => {
          lastAnswers.set(path, answer);
          settle({});
        },
        (error: unknown) => left.signal.aborted || settle({ problem: toFailure(error) }),
      );
    return () => left.abort();
  }, [extension.generation_hash, extension.state, extension.pid, isLive]);
  const answer = lastAnswers.get(path) as Answer | undefined;
  // The page's banner says that the daemon has gone.
  return { answer, problem: answer && !isLive ? undefined : problem };
}

function lost(): never {
  throw new TenonError("daemon_lost", "The daemon did not answer.", { fix: "Run `tenon ui` for a new link." });
}
