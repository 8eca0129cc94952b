import { beforeAll, describe, expect, test } from "vitest";
import { wanted } from "../support/needs.ts";
import { extensionSource, newUser } from "../support/user.ts";
import {
  activate,
  chooseTool,
  inBothWays,
  isInView,
  looks,
  openPage,
  pick,
  press,
  region,
  shows,
  showView,
  type,
} from "./browser.ts";

const echo = (fields) =>
  `tool({ description: "Returns its input.", input: z.object({ ${fields} }), run: (input) => input })`;
const source = extensionSource(
  `tools: {
    audit: tool({ description: "Run it before export_invoice, or count.", run: () => "audited" }),
    count: tool({ description: "Counts its calls.", run: () => "call " + ++calls }),
    export_invoice_lines: ${echo("")},
    export_invoice: ${echo("")},
    change: ${echo('action: z.enum(["delete", "keep"]), sure: z.boolean()')},
    search: ${echo('prefix: z.string().default("draft-"), limit: z.number().default(20)')},
    assign: ${echo("owner: z.string().nullable(), due: z.object({ day: z.number() }).nullable()")},
    sum: ${echo("amounts: z.array(z.number())")},
    send: ${echo(`size: z.union([z.string(), z.number()]), to: z.discriminatedUnion("by", [
      z.object({ by: z.literal("mail"), address: z.string() }),
      z.object({ by: z.literal("post"), zip: z.number() }),
    ])`)},
    long: tool({
      description: "Has many fields.",
      input: z.object(Object.fromEntries(Array.from({ length: 30 }, (_, at) => ["field" + at, z.string()]))),
      run: (input) => "filed " + input.field29 + " " + input.field0,
    }),
  },`,
  { head: "let calls = 0;" },
);

describe.runIf(wanted("browser", "Chromium"))("a tool's form", () => {
  const user = newUser({ "src/index.ts": source });
  let url = "";

  beforeAll(async () => {
    await user.json(["dev"]);
    ({ url } = await user.json(["ui", "--no-open"]));
  });

  async function openTool(name, options) {
    const page = await openPage(url, options);
    await chooseTool(page, name);
    return page;
  }

  async function sends(page, input) {
    await press(page, "Run");
    await expect.poll(async () => JSON.parse(await region(page, "Result").locator("pre").innerText())).toEqual(input);
  }

  /** Run makes no call, and takes the user to that field. */
  async function asksFor(page, field) {
    await press(page, "Run");
    expect(await field.evaluate((element) => element === document.activeElement && !element.validity.valid)).toBe(true);
  }

  const callsTo = async (name) =>
    (await (await fetch(`${url}api/calls`)).json()).calls.filter(({ tool_id }) => tool_id === `ext__demo__${name}`);
  const editAs = (page, name) => activate(page.getByRole("form", { name: "Input" }).getByRole("button", { name }));

  inBothWays(
    "makes one call for a double click or a held key, even when the call is over at once",
    async ({ byKeyboard }) => {
      const page = await openTool("count");
      const before = (await callsTo("count")).length;
      const result = region(page, "Result");
      await press(page, "Run");
      await shows(result).toContain(`call ${before + 1}`);
      if (!byKeyboard) {
        await page.mouse.down({ clickCount: 2 });
        await page.mouse.up({ clickCount: 2 });
      }
      await page.keyboard.down("Enter");
      await shows(result).toContain(`call ${before + 2}`);
      await page.keyboard.down("Enter");
      await page.keyboard.up("Enter");
      expect((await user.json(["tool", "invoke", "ext__demo__count"])).result.content[0].text).toBe(
        `call ${before + 3}`,
      );
    },
  );

  inBothWays("asks for each required choice", async () => {
    const page = await openTool("change");
    const before = (await callsTo("change")).length;
    await asksFor(page, page.getByLabel("action"));
    await pick(page.getByLabel("action"), "keep");
    await asksFor(page, page.getByLabel("sure"));
    await pick(page.getByLabel("sure"), "false");
    await sends(page, { action: "keep", sure: false });
    expect(await callsTo("change")).toHaveLength(before + 1);
  });

  inBothWays("sends what it shows", async () => {
    const page = await openTool("search");
    const [prefix, limit] = ["prefix", "limit"].map((name) => page.getByRole("textbox", { name }));
    await type(prefix, "");
    await type(limit, "1234567890123456789");
    await asksFor(page, limit);
    await shows(page.getByRole("form")).toContain("it would become 1234567890123456800");
    await type(limit, "");
    expect(await limit.getAttribute("placeholder")).toBe("left out, so 20");
    await sends(page, { prefix: "", limit: 20 });
    await press(page, "Leave out prefix");
    expect(await prefix.getAttribute("placeholder")).toBe('left out, so "draft-"');
    await sends(page, { prefix: "draft-", limit: 20 });
  });

  inBothWays("sends null where the schema allows it, and a value again", async () => {
    const page = await openTool("assign");
    await press(page, "Use null for owner");
    await press(page, "Use null for due");
    await sends(page, { owner: null, due: null });
    await editAs(page, "JSON");
    await editAs(page, "Form");
    await press(page, "Use a value for owner");
    await type(page.getByRole("textbox", { name: "owner" }), "Ada");
    await sends(page, { owner: "Ada", due: null });
  });

  inBothWays("offers a union's options, and finds them again in JSON", async () => {
    const page = await openTool("send");
    const [size, to] = ["size", "to"].map((name) => page.getByRole("combobox", { name, exact: true }));
    expect(await to.getByRole("option").allInnerTexts()).toEqual(["Choose…", "by: mail", "by: post"]);
    await pick(size, "number");
    await type(page.getByLabel("size value"), "3");
    await pick(to, "by: post");
    await type(page.getByLabel("zip"), "150");
    await editAs(page, "JSON");
    await editAs(page, "Form");
    expect(await page.getByLabel("zip").inputValue()).toBe("150");
    await sends(page, { size: 3, to: { by: "post", zip: 150 } });
  });

  inBothWays("keeps a typo with its row, in the other editor, and over a visit elsewhere", async () => {
    const page = await openTool("sum");
    const rows = () => page.getByRole("textbox").evaluateAll((all) => all.map(({ value }) => value));
    for (const [index, text] of ["bad", "2", "3x", ""].entries()) {
      await press(page, "Add to amounts");
      await type(page.getByRole("textbox").nth(index), text);
    }
    await press(page, "Remove amounts 1");
    await page.reload();
    await expect.poll(rows).toEqual(["2", "3x", ""]);
    await press(page, "Remove amounts 3");
    await page.keyboard.press("Tab");
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toMatch(/amounts/);

    await editAs(page, "JSON");
    await showView(page, "Logs");
    await showView(page, "Tools");
    await editAs(page, "Form");
    const raw = page.getByLabel("Input as JSON");
    expect(await raw.inputValue()).toMatch(/\[\s+2,\s+3x\s+\]/);
    await asksFor(page, raw);
    await type(raw, (await raw.inputValue()).replace("x", ""));
    await sends(page, { amounts: [2, 3] });
  });

  test.each(looks)("brings a long form's result into view, $width px, $colorScheme", async (look) => {
    const page = await openTool("long", look);
    for (const name of ["field29", "field0"]) {
      await type(page.getByLabel(name), name);
      await page.keyboard.press("Enter");
      await isInView(region(page, "Result").getByText(new RegExp(`filed .*${name}`)));
    }
  });

  inBothWays("is found by its name or by its words, before a tool that only mentions it", async () => {
    const page = await openTool("audit");
    const searches = {
      count: "count",
      export_invoice: "export_invoice",
      "lines Export": "export_invoice_lines",
      "export invoice": "export_invoice",
    };
    for (const [typed, name] of Object.entries(searches)) {
      await type(page.getByRole("searchbox"), typed);
      await page.keyboard.press("Enter");
      await shows(page.getByRole("heading", { level: 2 })).toBe(name);
    }
  });
});
