// The official client costs more per call than the faster servers do, so it would hide what is being measured.
import { startNode } from "./processes.mjs";

const NEWLINE = 10;
const hello = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "bench", version: "1.0.0" } };

/** Starts an MCP server on stdio and completes the handshake. */
export async function connect(launch) {
  const { child, closed, failure, stop } = startNode(launch);
  const send = batchedWriter(child.stdin);
  const pending = new Map();
  let nextId = 1;

  readLines(child.stdout, (line) => {
    const { id, method, result, error } = JSON.parse(line);
    if (method) return;
    const { resolve, reject } = pending.get(id);
    pending.delete(id);
    if (error) reject(failure(`refused a request: ${error.message}`));
    else resolve(result);
  });
  closed.then((code) => {
    for (const { reject } of pending.values()) reject(failure(`exited with ${code}`));
  });

  const request = (method, params) =>
    new Promise((resolve, reject) => {
      pending.set(nextId, { resolve, reject });
      send({ jsonrpc: "2.0", id: nextId++, method, params });
    });

  await request("initialize", hello);
  send({ jsonrpc: "2.0", method: "notifications/initialized" });
  const end = () => {
    child.stdin.end();
    return closed;
  };
  return { pid: child.pid, request, stop, end };
}

/** Connects to each of `launches`, by name, for as long as `work` runs. */
export async function withClients(launches, work) {
  const clients = {};
  try {
    for (const [name, launch] of Object.entries(launches)) clients[name] = await connect(launch);
    return await work(clients);
  } finally {
    await Promise.all(Object.values(clients).map((client) => client.stop()));
  }
}

function batchedWriter(stream) {
  let batch = "";
  const flush = () => {
    stream.write(batch);
    batch = "";
  };
  return (message) => {
    if (batch === "") process.nextTick(flush);
    batch += `${JSON.stringify(message)}\n`;
  };
}

function readLines(stream, onLine) {
  let held = [];
  stream.on("data", (chunk) => {
    const end = chunk.lastIndexOf(NEWLINE);
    if (end < 0) return held.push(chunk);
    const text = Buffer.concat([...held, chunk.subarray(0, end)]).toString();
    held = [chunk.subarray(end + 1)];
    for (const line of text.split("\n")) onLine(line);
  });
}
