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

/** One of an extension's routes, asked again whenever it starts or has a new generation. The last answer stays. */
export function useAbout<Answer>(extension: ExtensionStatus, route: string): { answer?: Answer; problem?: Failure } {
  const [known, setKnown] = useState<{ answer?: Answer; problem?: Failure }>({});
  useEffect(() => {
    const left = new AbortController();
    requestDaemon(routeFor(extension, route), undefined, left.signal)
      .then((response) => response.json())
      .then(
        (answer: Answer) => setKnown({ answer }),
        (error: unknown) => left.signal.aborted || setKnown((now) => ({ ...now, problem: toFailure(error) })),
      );
    return () => left.abort();
  }, [extension.generation_hash, extension.state, extension.pid]);
  return known;
}

function lost(): never {
  throw new TenonError("daemon_lost", "The daemon did not answer.", { fix: "Run `tenon ui` for a new link." });
}
