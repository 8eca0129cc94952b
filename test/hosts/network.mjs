// Keeps a network namespace alive. For each message it opens a loopback port there and hands it to the parent.
import { createServer } from "node:net";

process.on("message", () => {
  const listener = createServer().listen(0, "127.0.0.1", () => {
    process.send("listening", listener, () => listener.close());
  });
});
process.send("ready");
