import { Extraction } from "./extraction.js";
/** Unpacks a tar, a gzipped tar or a zip, told apart by content, into the empty folder `dir`. */
export declare function unpack(name: string, bytes: Buffer, dir: string): Promise<void>;
/** Reads an uncompressed tar. The parser calls back inside `write`, so what a listener throws ends the loop. */
export declare function readTar(chunks: AsyncIterable<Buffer> | Buffer[], extraction: Extraction): Promise<void>;
