import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../../../../test/support/files.ts";
import { CompozyLink } from "./daemon-link.ts";

test("a generation that is slow to start does not replace a newer one", async () => {
  const home = scratch();
  const served = [];
  const server = createServer(async (request, response) => {
    const { generation_hash } = await json(request);
    if (generation_hash === "slow") await sleep(50);
    if (generation_hash) served.push(generation_hash);
    response.end("{}");
  }).listen(join(home, "daemon.sock"));
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const link = new CompozyLink(home, home, { COMPOZY_HOME: home });
  await Promise.all([link.link("demo", "slow"), link.link("demo", "newer")]);
  expect(served).toEqual(["slow", "newer"]);
});
