import type { RequestId } from "./message.js";
interface FrameHandlers {
    onFrame(text: string): void;
    /** A frame was dropped for its size. Its id is given when either end of the frame shows it. */
    onOversize(id: RequestId | undefined, isResponse: boolean): void;
}
/**
 * Cuts bytes into messages: one to a line, or each after a `Content-Length` header. It splits before it decodes, looks
 * at each byte once, and never holds more than `limit` bytes.
 */
export declare class FrameReader {
    #private;
    limit: number;
    /** Whether the latest message came after a `Content-Length` header. */
    sawHeaders: boolean;
    constructor(limit: number, handlers: FrameHandlers);
    push(chunk: Buffer): void;
    /** The input is over: a last message needs no line break. */
    end(): void;
}
export {};
