import { extensionSource } from "../support/user.ts";

/** A project in a folder of its name. Its tool says who answers, counts its calls, and measures its secret. */
export function memberProject(name, version) {
  const members = `
    settings: { KEY: { description: "A key.", secret: true, required: false } },
    tools: { ask_${name}: tool({
      description: "Says the version.",
      readOnly: true,
      run: async (_, ctx) => ({
        says: "${name} at ${version}",
        calls: await ctx.store.update("calls", (n) => Number(n ?? 0) + 1),
        key: ctx.settings.KEY?.length ?? 0,
      }),
    }) },`;
  return {
    [`${name}/package.json`]: { name, private: true, type: "module" },
    [`${name}/src/index.ts`]: extensionSource(members, { name, version }),
  };
}
