import { describe, expect, test } from "vitest";
import { extensionSource, newUser } from "../support/user.ts";
import { gatewayClient } from "./support.ts";

/** Every text in it has `word`, and every name and address is the same whatever the word. */
function offering(word, name = "demo") {
  const members = `tools: {
      say: tool({ description: "Says.", _meta: { ui: { resourceUri: "ui://view" } }, run: () => "${word}" }),
      link: tool({ description: "Links.", run: () => content({ type: "resource_link", uri: "notes://note/7", name: "seven" }) }),
      touch: tool({ description: "Announces.", run: (_, ctx) => { ctx.changed({ uri: "notes://guide" }); ctx.changed("resources"); } }),
    },
    prompts: { greet: prompt({ description: "Greets.", arguments: { tone: { complete: ["${word}"] } }, get: () => "${word}" }) },
    resources: {
      guide: resource({ uri: "notes://guide", description: "A guide.", read: () => "${word}" }),
      view: resource({ uri: "ui://view", description: "A view.", read: () => "<p>${word}" }),
      note: resource({ uri: "notes://note/{id}", description: "A note.", read: ({ id }) => "${word} " + id, list: () => [], complete: { id: ["${word}"] } }),
    },`;
  return extensionSource(members, { name, head: 'import { content, prompt, resource } from "tenon";' });
}

const read = async (client, uri) => (await client.readResource({ uri })).contents[0].text;
const prompted = async (client, name) => (await client.getPrompt({ name })).messages[0].content.text;
const completed = async (client, ref, name) =>
  (await client.complete({ ref, argument: { name, value: "" } })).completion.values;
const linkOf = async (client, name) => (await client.callTool({ name: `ext__${name}__link` })).content[0].uri;

describe.each(["legacy", "auto"])("the official client, negotiating %s", (mode) => {
  test("sees a saved change to a tool, a prompt and a resource, and is told of it", async () => {
    const user = newUser({ "src/index.ts": offering("one") });
    const watcher = user.start(["dev", "--watch"]);
    await expect.poll(() => watcher.stdout).toContain("Linked");
    const client = await gatewayClient(user, { versionNegotiation: { mode } });
    const seen = async () => [
      await client.text("ext__demo__say"),
      await prompted(client, "demo:greet"),
      await read(client, "notes://guide"),
    ];
    expect(await seen()).toEqual(["one", "one", "one"]);
    await client.listResources();
    if (mode === "legacy") await client.subscribeResource({ uri: "notes://guide" });
    else
      await client.listen({
        promptsListChanged: true,
        resourcesListChanged: true,
        resourceSubscriptions: ["notes://guide"],
      });

    const hears = async (notices, cause) => {
      client.notices.length = 0;
      await cause();
      await expect.poll(() => client.notices).toEqual(expect.arrayContaining(notices));
    };
    // A subscription is made in the background, so the server announces until it is heard.
    const touched = () =>
      expect
        .poll(() => client.callTool({ name: "ext__demo__touch" }).then(() => client.notices))
        .toContain("notes://guide");
    await hears(["resources/list_changed"], touched);
    await hears(["prompts/list_changed", "resources/list_changed", "notes://guide"], () =>
      user.write({ "src/index.ts": offering("two") }),
    );
    expect(await seen()).toEqual(["two", "two", "two"]);
    await hears([], touched);
    await user.run(["daemon", "stop"]);
    await hears([], touched);
    watcher.child.kill();
  });
});

test("one extension keeps its addresses, and a second with the same ones shadows nothing", async () => {
  const user = newUser({ "a/src/index.ts": offering("first", "a"), "b/src/index.ts": offering("second", "b") });
  await user.json(["dev", "b"]);
  const client = await gatewayClient(user);
  expect((await client.listResourceTemplates()).resourceTemplates).toMatchObject([
    { uriTemplate: "notes://note/{id}" },
  ]);
  const early = await linkOf(client, "b");
  expect([early, await read(client, "notes://guide")]).toEqual(["notes://note/7", "second"]);
  await expect(client.readResource({ uri: "notes://absent" })).rejects.toThrow(/not found/i);

  await user.json(["dev", "a"]);
  expect(await read(client, early)).toBe("second 7");
  expect(await read(client, "notes://guide")).toBe("second");
  await expect(read(await gatewayClient(user), "notes://guide")).rejects.toThrow(
    "notes://ext__a/guide, notes://ext__b/guide",
  );
  const { tools } = await client.listTools();
  const { resources } = await client.listResources();
  const { resourceTemplates } = await client.listResourceTemplates();
  for (const [index, [name, word]] of Object.entries({ a: "first", b: "second" }).entries()) {
    expect(await prompted(client, `${name}:greet`)).toBe(word);
    expect(await read(client, resources.filter((it) => it.name === "guide")[index].uri)).toBe(word);
    expect(await read(client, await linkOf(client, name))).toBe(`${word} 7`);
    const view = tools.find((tool) => tool.name === `ext__${name}__say`)._meta.ui.resourceUri;
    expect([view.startsWith("ui://"), await read(client, view)]).toEqual([true, `<p>${word}`]);
    const uri = resourceTemplates[index].uriTemplate;
    expect(await read(client, uri.replace("{id}", "3"))).toBe(`${word} 3`);
    expect(await completed(client, { type: "ref/resource", uri }, "id")).toEqual([word]);
    expect(await completed(client, { type: "ref/prompt", name: `${name}:greet` }, "tone")).toEqual([word]);
  }
});

test("a prompt and a skill of one name are both offered", async () => {
  const skill = "---\nname: greet\ndescription: Greets.\n---\nThe skill.\n";
  const user = newUser({ "src/index.ts": offering("one"), "skills/greet/SKILL.md": skill });
  await user.json(["dev"]);
  const client = await gatewayClient(user);
  const got = await Promise.all((await client.listPrompts()).prompts.map(({ name }) => prompted(client, name)));
  expect(got).toEqual([expect.stringContaining("The skill."), "one"]);
});
