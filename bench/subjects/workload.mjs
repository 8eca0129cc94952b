// What every subject serves, and the checks of what it answers.
import assert from "node:assert/strict";

export const toolNames = (count) => Array.from({ length: count }, (_, index) => `echo_${index}`);

export const descriptionOf = (name) => `Echoes its text, as ${name}.`;

/** Source text for a tool's Zod fields. No two tools have the same, so that nothing can be shared between them. */
export const fieldsOf = (name) => `{
  text: z.string().describe("What ${name} echoes."),
  limit: z.number().int().min(1).max(100).optional(),
  mode: z.enum(["plain", "${name}"]).optional(),
}`;

export async function listTools(client, count) {
  const names = [];
  let cursor;
  do {
    const page = await client.request("tools/list", { cursor });
    for (const { name, inputSchema } of page.tools) {
      assert.equal(inputSchema.properties.text.type, "string");
      names.push(name);
    }
    cursor = page.nextCursor;
  } while (cursor);
  assert.equal(new Set(names).size, count);
}

export async function callTool(client, text, name = "echo_0") {
  const result = await client.request("tools/call", { name, arguments: { text } });
  if (result.isError) throw new Error(`${name} failed: ${JSON.stringify(result)}`);
  return result.content[0].text;
}

export async function echo(client, text, name) {
  const answer = await callTool(client, text, name);
  if (answer !== text) throw new Error(`Sent "${text.slice(0, 80)}" and got "${answer.slice(0, 80)}".`);
}

/** Makes `count` calls, 64 at a time. */
export async function echoMany(client, count) {
  let sent = 0;
  const lane = async () => {
    while (sent < count) await echo(client, `call ${sent++}`);
  };
  await Promise.all(Array.from({ length: 64 }, lane));
}

/** The time of each of `count` calls made one after another, in µs. */
export async function roundTrips(client, count, name) {
  const times = [];
  for (let call = 0; call < count; call++) {
    const started = performance.now();
    await echo(client, `call ${call}`, name);
    times.push((performance.now() - started) * 1000);
  }
  return times;
}
