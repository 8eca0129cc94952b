import { expect, test, vi } from "vitest";
import { RpcError } from "../rpc/error.ts";
import { hostClient } from "./host-client.ts";

async function collect(pages) {
  const all = [];
  for await (const page of pages) all.push(page);
  return all;
}

test.each([
  ["was not declared", [], ["sessions/list"], -32001, "permissions"],
  ["was not granted", ["sessions/list"], [], -32001, "did not grant"],
  ["has no host to answer it", ["sessions/list"], undefined, -32005, "no Host API"],
])("a method that %s is refused without being sent", async (_, declared, granted, code, words) => {
  const send = vi.fn();
  await expect(hostClient(declared, { granted, host: send }).call("sessions/list")).rejects.toMatchObject({
    code,
    message: expect.stringContaining(words),
  });
  expect(send).not.toHaveBeenCalled();
});

test("a call that overtakes the handshake is tried again, and no other failure is", async () => {
  const send = vi
    .fn()
    .mockRejectedValueOnce(new RpcError(-32003, "Not initialized"))
    .mockRejectedValue(new RpcError(-32005, "Unavailable", { error: "no store" }));
  const host = hostClient(["skills/list"], { granted: ["skills/list"], host: send });
  await expect(host.call("skills/list")).rejects.toThrow("skills/list failed. Unavailable: no store");
  expect(send).toHaveBeenCalledTimes(2);
});

test.each([
  ["automation/jobs", { q: "x" }, { q: "x", cursor: "c" }],
  ["network/threads", {}, { after: "c" }],
  ["network/thread/messages", {}, { before: "c" }],
  ["network/thread/messages", { after: "start" }, { after: "c" }],
])("the pages of %s from %j continue with %j", async (method, params, next) => {
  const replies = [{ page: { has_more: true, next_cursor: "c" } }, { page: { has_more: false, next_cursor: "d" } }];
  const send = vi.fn().mockResolvedValueOnce(replies[0]).mockResolvedValueOnce(replies[1]);
  expect(await collect(hostClient([method], { granted: [method], host: send }).pages(method, params))).toEqual(replies);
  expect(send).toHaveBeenLastCalledWith(method, next);
});

test("paging waits out the rate limit, and a single call reports it", async () => {
  const limited = new RpcError(-32002, "Rate limited", { retry_after_ms: 1 });
  const send = vi.fn().mockRejectedValueOnce(limited).mockRejectedValueOnce(limited).mockResolvedValue({ tasks: [] });
  const host = hostClient(["tasks"], { granted: ["tasks"], host: send });
  await expect(host.call("tasks")).rejects.toMatchObject({ code: -32002 });
  expect(await collect(host.pages("tasks"))).toEqual([{ tasks: [] }]);
});

test("a host that repeats a cursor does not cause an endless loop", async () => {
  const host = hostClient(["network/usage"], {
    granted: ["network/usage"],
    host: async () => ({ next_cursor: "same" }),
  });
  await expect(collect(host.pages("network/usage", {}))).rejects.toThrow("same cursor twice");
});
