import { beforeAll, describe, expect, test } from "vitest";
import { wanted } from "../support/needs.ts";
import { extensionSource, newUser } from "../support/user.ts";
import { chooseTool, isInView, looks, openPage, press, region, shows, showView } from "./browser.ts";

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
  const editAs = (page, name) => page.getByRole("form", { name: "Input" }).getByRole("button", { name }).click();

  test("makes one call for a double click or a held key, even when the call is over at once", async () => {
    const page = await openTool("count");
    const result = region(page, "Result");
    await press(page, "Run");
    await shows(result).toContain("call 1");
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await page.keyboard.down("Enter");
    await shows(result).toContain("call 2");
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    expect((await user.json(["tool", "invoke", "ext__demo__count"])).result.content[0].text).toBe("call 3");
  });

  test("asks for each required choice", async () => {
    const page = await openTool("change");
    await asksFor(page, page.getByLabel("action"));
    await page.getByLabel("action").selectOption("keep");
    await asksFor(page, page.getByLabel("sure"));
    await page.getByLabel("sure").selectOption("false");
    await sends(page, { action: "keep", sure: false });
    expect(await callsTo("change")).toHaveLength(1);
  });

  test("sends what it shows", async () => {
    const page = await openTool("search");
    const [prefix, limit] = ["prefix", "limit"].map((name) => page.getByRole("textbox", { name }));
    await prefix.fill("");
    await limit.fill("1234567890123456789");
    await asksFor(page, limit);
    await shows(page.getByRole("form")).toContain("it would become 1234567890123456800");
    await limit.fill("");
    expect(await limit.getAttribute("placeholder")).toBe("left out, so 20");
    await sends(page, { prefix: "", limit: 20 });
    await press(page, "Leave out prefix");
    expect(await prefix.getAttribute("placeholder")).toBe('left out, so "draft-"');
    await sends(page, { prefix: "draft-", limit: 20 });
  });

  test("offers a union's options, and finds them again in JSON", async () => {
    const page = await openTool("send");
    const [size, to] = ["size", "to"].map((name) => page.getByRole("combobox", { name, exact: true }));
    expect(await to.getByRole("option").allInnerTexts()).toEqual(["Choose…", "by: mail", "by: post"]);
    await size.selectOption("number");
    await page.getByLabel("size value").fill("3");
    await to.selectOption("by: post");
    await page.getByLabel("zip").fill("150");
    await editAs(page, "JSON");
    await editAs(page, "Form");
    expect(await page.getByLabel("zip").inputValue()).toBe("150");
    await sends(page, { size: 3, to: { by: "post", zip: 150 } });
  });

  test("keeps a typo with its row, in the other editor, and over a visit elsewhere", async () => {
    const page = await openTool("sum");
    const rows = () => page.getByRole("textbox").evaluateAll((all) => all.map(({ value }) => value));
    for (const [index, text] of ["bad", "2", "3x", ""].entries()) {
      await press(page, "Add to amounts");
      await page.getByRole("textbox").nth(index).fill(text);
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
    await raw.fill((await raw.inputValue()).replace("x", ""));
    await sends(page, { amounts: [2, 3] });
  });

  test.each(looks)("brings a long form's result into view, $width px, $colorScheme", async (look) => {
    const page = await openTool("long", look);
    for (const name of ["field29", "field0"]) {
      await page.getByLabel(name).fill(name);
      await page.keyboard.press("Enter");
      await isInView(region(page, "Result").getByText(new RegExp(`filed .*${name}`)));
    }
  });

  test("is found by its name or by its words, before a tool that only mentions it", async () => {
    const page = await openTool("audit");
    const searches = {
      count: "count",
      export_invoice: "export_invoice",
      "lines Export": "export_invoice_lines",
      "export invoice": "export_invoice",
    };
    for (const [typed, name] of Object.entries(searches)) {
      await page.getByRole("searchbox").fill(typed);
      await page.keyboard.press("Enter");
      await shows(page.getByRole("heading", { level: 2 })).toBe(name);
    }
  });
});
