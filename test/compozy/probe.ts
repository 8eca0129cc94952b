import { extensionSource } from "../support/user.ts";

/** An extension whose tool `host` makes the Host API calls that it is given, and returns each outcome. */
export function probeSource(name, permissions, members = "") {
  const head = `
    async function outcome(ctx, method, params, patient) {
      try {
        return { result: await ctx.host.call(method, params) };
      } catch ({ code, message, data }) {
        if (code !== -32002 || !patient) return { code, message, data };
        await new Promise((done) => setTimeout(done, data.retry_after_ms));
        return outcome(ctx, method, params, patient);
      }
    }`;
  const tools = `
    permissions: ${JSON.stringify(permissions)},
    tools: {
      host: tool({
        description: "Calls the host.",
        async run({ calls, burst }, ctx) {
          if (burst) return { outcomes: await Promise.all(calls.map(([method]) => outcome(ctx, method))) };
          const outcomes = [];
          for (const [method, params] of calls) outcomes.push(await outcome(ctx, method, params, true));
          return { outcomes };
        },
      }),
    },
    ${members}`;
  return extensionSource(tools, { name, head });
}

export async function invoke(user, id, input = {}) {
  return (await user.json(["tool", "invoke", id, "--input", JSON.stringify(input)])).result;
}

/** Each call is `[method, params]`. */
export async function hostCalls(user, extension, ...calls) {
  return (await invoke(user, `ext__${extension}__host`, { calls })).structured.outcomes;
}
