import { expect, test } from "vitest";
import { inputOfFlags } from "./command-flags.ts";

const flags = [
  { name: "text", field: "text", type: "string", required: true },
  { name: "tag", field: "tags", type: "string", repeatable: true },
  { name: "limit", field: "limit", type: "integer", nullable: true, default: 5 },
  { name: "pin", field: "pinned", type: "boolean" },
  { name: "format", field: "format", type: "string", enum: ["text", "markdown"] },
];
const parse = (line) => inputOfFlags({ extension: "notes", verb: "add", flags }, line.split(" "));

test.each([
  ["--text a", { text: "a" }],
  ["--text=a=b --tag x --tag 5", { text: "a=b", tags: ["x", "5"] }],
  ["--pin --text --pin --limit -3", { pinned: true, text: "--pin", limit: -3 }],
  ["--pin false --text null --limit null", { pinned: false, text: "null", limit: null }],
])("%s gives %j", (line, input) => {
  expect(parse(line)).toStrictEqual(input);
});

test.each([
  ["--pin", "needs --text"],
  ["--text", "needs a value"],
  ["--text a b", '"b" follows no flag'],
  ["--text a --text b", "only once"],
  ["--text a --txet b", "no flag --txet"],
  ["--text a --limit 1.5", "a whole number"],
  ["--text a --limit=", "a whole number"],
  ["--text a --pin=yes", "true or false"],
  ["--text a --format html", "one of text, markdown"],
])("%s is wrong usage", (line, words) => {
  expect(() => parse(line)).toThrow(
    expect.objectContaining({ code: "usage", message: expect.stringContaining(words) }),
  );
});
