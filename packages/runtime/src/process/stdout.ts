import type { Readable, Writable } from "node:stream";
import { fs } from "../node.ts";
import { divertFileWrites } from "./file-writes.ts";

const STDERR_BACKLOG_BYTES = 2 ** 20;
const GUARD = Symbol.for("tenon.stdoutGuard");

/** The one that still reaches the descriptors. */
export const realWriteSync: typeof fs.writeSync = fs.writeSync;
const realStderr = realStream<Writable>("stderr");
let stderr: Writable | undefined;

/**
 * Keeps stdout for the protocol. From now on, whatever other code writes to stdout or stderr, through the console, the
 * streams or the descriptors, goes to `log`, which must write with {@link writeStderr}. Returns a way to get the real
 * stream, which takes milliseconds to make.
 */
export function claimStdout(log: (text: string) => void): () => Writable {
  const stdout = realStream<Writable>("stdout");
  Object.assign(globalThis, { [GUARD]: true });
  divertStreams(log);
  divertFileWrites(log);
  return stdout;
}

export function isStdoutGuarded(): boolean {
  return GUARD in globalThis;
}

/** Never throws or blocks: a host may close stderr, or never read it. */
export function writeStderr(text: string): void {
  stderr ??= realStderr().on("error", () => {});
  if (stderr.writable && stderr.writableLength < STDERR_BACKLOG_BYTES) stderr.write(text);
}

/** Keeps stdin for the protocol: other code finds it empty. Returns a way to get the real stream. */
export function claimStdin(): () => Readable {
  const stdin = realStream<Readable>("stdin");
  let empty: Readable | undefined;
  replaceStream("stdin", () => (empty ??= process.getBuiltinModule("node:stream").Readable.from([])));
  return stdin;
}

function realStream<Stream>(name: string): () => Stream {
  const property = Object.getOwnPropertyDescriptor(process, name);
  return () => {
    // When the descriptor is a file or the null device, Node's stream keeps whichever writeSync it finds now.
    const { writeSync } = fs;
    fs.writeSync = realWriteSync;
    try {
      return property?.get?.call(process) ?? property?.value;
    } finally {
      fs.writeSync = writeSync;
    }
  };
}

function divertStreams(log: (text: string) => void): void {
  let stream: Writable | undefined;
  const logStream = (): Writable => {
    if (stream) return stream;
    const { Writable } = process.getBuiltinModule("node:stream");
    const decoder = new (process.getBuiltinModule("node:string_decoder").StringDecoder)();
    const write = (chunk: Buffer, _encoding: string, done: () => void): void => {
      log(decoder.write(chunk));
      done();
    };
    // Like the real ones, it outlives a pipeline that ends it.
    stream = Object.assign(new Writable({ write }), { fd: 2, end: () => stream });
    return stream;
  };
  replaceStream("stdout", logStream);
  replaceStream("stderr", logStream);
}

function replaceStream(name: string, get: () => unknown): void {
  Object.defineProperty(process, name, { configurable: true, enumerable: true, get });
}
