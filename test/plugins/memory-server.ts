import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { serve } from "./support.ts";

/** A memory service on loopback, made with the official SDK. With a `token`, it refuses anyone who lacks it. */
export async function memoryServer({ token, ...options } = {}) {
  const memories = [];
  const searches = [];
  const reply = (text) => ({ content: [{ type: "text", text }] });
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "memory", version: "1" });
    server.registerTool("add_memory", { inputSchema: z.looseObject({ text: z.string() }) }, (memory) => {
      memories.push(memory);
      return reply("Saved.");
    });
    server.registerTool("search_memories", { inputSchema: z.looseObject({ query: z.string() }) }, (search) => {
      searches.push(search);
      return reply(memories.map(({ text }) => text).join("\n"));
    });
    return server;
  }, options);
  const isAllowed = (request) => !token || request.headers.get("authorization") === `Bearer ${token}`;
  const served = await serve((request) =>
    isAllowed(request) ? handler.fetch(request) : new Response("No.", { status: 401 }),
  );
  return { ...served, memories, searches };
}
