import { expect, test } from "vitest";
import { holdsProse, listsName, requestText } from "./reached.ts";

test.each([
  ["- kit:brew: Brew tea.", true],
  ["Skills:\n- brew", true],
  ["<skill><name>brew</name></skill>", true],
  ["  - **kit:brew**: Brew tea.", true],
  ["- other:brew: Brew tea.", false],
  ["- brew-coffee: Brew coffee.", false],
  ["- brew:tea: A skill of a plugin called brew.", false],
  ["Use mcp__kit__brew to brew: it is quick.", false],
])("%j lists the skill: %s", (text, isListed) => {
  expect(listsName(requestText([{ text: JSON.stringify({ system: [{ text }] }) }]), "kit", "brew")).toBe(isListed);
});

test("prose is found around what a host rewrites, and not when it is absent", () => {
  const body = "Review <pr> $ARGUMENTS with great care, using ${CLAUDE_PLUGIN_ROOT}/a.\r\n";
  expect(holdsProse("Review &lt;pr&gt; 417 with great care, using /x/a.", body)).toBe(true);
  expect(holdsProse("/review 417", body)).toBe(false);
  expect(holdsProse("417", "$ARGUMENTS")).toBe("it has no text of its own");
});
