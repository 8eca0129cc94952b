export type SendEvent = (event: string, data: unknown, id?: number) => void;
/** Server-sent events. The stream ends when `produce` does, with an `error` event if it throws. */
export declare function eventStream(produce: (send: SendEvent, closed: AbortSignal) => Promise<void>): Response;
/** Keeps a stream open until its reader leaves, then calls each of `stops`. */
export declare function untilClosed(closed: AbortSignal, ...stops: (() => void)[]): Promise<void>;
