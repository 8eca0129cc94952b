import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../../../../test/support/files.ts";
import { socketPath } from "../daemon/address.ts";
import { askDaemon } from "./wire.ts";

test("a daemon that listens and never answers is reported", async () => {
  const socket = socketPath(scratch());
  const server = createServer(() => {}).listen(socket);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  await expect(askDaemon(socket, { method: "GET", path: "/" }, 20)).rejects.toMatchObject({
    code: "daemon_unresponsive",
  });
});
