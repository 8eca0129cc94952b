import { toFailure } from "@tenon/contract/error";

/** A reader this far behind is dropped, and can resume from its cursor. */
const BACKLOG_BYTES = 8 * 1024 * 1024;

export type SendEvent = (event: string, data: unknown, id?: number) => void;

/** Server-sent events. The stream ends when `produce` does, with an `error` event if it throws. */
export function eventStream(produce: (send: SendEvent, closed: AbortSignal) => Promise<void>): Response {
  const closed = new AbortController();
  const body = new ReadableStream<Uint8Array>(
    {
      start(controller) {
        const end = (): void => {
          if (!closed.signal.aborted) controller.close();
          closed.abort();
        };
        const send: SendEvent = (event, data, id) => {
          if (closed.signal.aborted) return;
          if ((controller.desiredSize ?? 0) < 0) return end();
          const idLine = id === undefined ? "" : `id: ${id}\n`;
          controller.enqueue(Buffer.from(`event: ${event}\n${idLine}data: ${JSON.stringify(data)}\n\n`));
        };
        // A comment, so that the headers go out before the first event.
        controller.enqueue(Buffer.from(":\n\n"));
        void produce(send, closed.signal)
          .catch((error: unknown) => send("error", { error: toFailure(error) }))
          .finally(end);
      },
      cancel: () => closed.abort(),
    },
    new ByteLengthQueuingStrategy({ highWaterMark: BACKLOG_BYTES }),
  );
  return new Response(body, { headers: { "content-type": "text/event-stream", "cache-control": "no-cache" } });
}

/** Keeps a stream open until its reader leaves, then calls each of `stops`. */
export async function untilClosed(closed: AbortSignal, ...stops: (() => void)[]): Promise<void> {
  if (!closed.aborted) await new Promise((resolve) => closed.addEventListener("abort", resolve));
  for (const stop of stops) stop();
}
