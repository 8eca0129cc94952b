// Preloaded into each worker thread, whose stderr stream leads to the main thread's log.
import { divertFileWrites } from "../process/file-writes.ts";

divertFileWrites((text) => process.stderr.write(text));
