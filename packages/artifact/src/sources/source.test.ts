import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/support/files.ts";
import { parseSource, sourceIdentity, sourceText } from "./source.ts";

const [one, two] = ["1", "2"].map((digit) => `a/dist/gen-${digit.repeat(64)}`);
const cwd = scratch({ [`${one}/x`]: "", [`${two}/x`]: "", "a/dist/a-v1.tar.gz": "", "b/x": "" });
const parse = (text, more) => parseSource(text, { cwd, api: () => "http://127.0.0.1", ...more });

test.each([
  ["github:acme/hello", { kind: "github", repository: "acme/hello", ref: undefined }],
  ["github:acme/hello@hello@1.0.0#a/b/", { repository: "acme/hello", ref: "hello@1.0.0", subdir: "a/b" }],
  ["git:https://example.com/a.git@feature/x", { kind: "git", url: "https://example.com/a.git", ref: "feature/x" }],
  ["git:git@example.com:a/b.git", { url: "git@example.com:a/b.git", ref: undefined }],
  ["git:ssh://git@example.com:22/a.git@v1#p", { url: "ssh://git@example.com:22/a.git", ref: "v1", subdir: "p" }],
  ["git://example.com/@scope/a", { url: "git://example.com/@scope/a", ref: undefined }],
  ["git:https://acme@example.com/a.git", { url: "https://acme@example.com/a.git", ref: undefined }],
  ["git:b@main", { url: join(cwd, "b"), ref: "main" }],
  ["b", { kind: "folder", path: join(cwd, "b") }],
  ["a/dist/a-v1.tar.gz", { kind: "archive" }],
])("reads %s", (text, source) => {
  expect(parse(text)).toMatchObject(source);
});

test.each([
  ["github:hello", /owner\/repo/],
  ["github:acme/..", /owner\/repo/],
  ["github:acme/hello@", /not the name of a tag/],
  ["git:", /not a git address/],
  ["git:--help", /not a git address/],
  ["git:b@--force", /not the name of a tag/],
  ["git:b#../a", /not inside the source/],
  ["git:https://me:hunter2@example.com/a.git", /^The git address holds a password or a token.$/],
  ["git:https://ghp_hunter2@example.com/a.git", /^The git address holds a password or a token.$/],
  ["https://example.com/a.git", /does not say what kind/],
  ["acme/hello", /no file or folder/],
])("refuses %s", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test("a source reads back from its text", () => {
  const address = fc.constantFrom("github:a/b.c", "git:https://me@example.com/a", "git:git@example.com:a.git");
  const word = fc.stringMatching(/^[a-z0-9]{1,4}([-./@][a-z0-9]{1,3}){0,2}$/);
  fc.assert(
    fc.property(
      address,
      fc.option(word, { nil: undefined }),
      fc.option(word, { nil: undefined }),
      (text, ref, subdir) => {
        const source = parse(text, { ref, subdir });
        expect(parse(sourceText(source))).toEqual(source);
      },
    ),
  );
});

test("versions of one package share an identity, and namesakes do not", () => {
  const identities = (...texts) => new Set(texts.map((text) => sourceIdentity(parse(text)))).size;
  expect(identities("a", one, two, "a/dist/a-v1.tar.gz")).toBe(1);
  expect(identities("github:Acme/Hello@v1", "github:acme/hello")).toBe(1);
  expect(identities("git:https://example.com/a.git@v1", "git:https://example.com/a")).toBe(1);
  expect(identities("a", "b", "github:a/b", "github:c/b", "github:a/b#c", "git:b")).toBe(6);
});

test("a missing path is offered as a repository, unless it names an archive", () => {
  const offering = expect.objectContaining({ fix: expect.stringContaining("For a GitHub release") });
  expect(() => parse("acme/hello")).toThrow(offering);
  expect(() => parse("dist/hello.tar.gz")).toThrow(expect.objectContaining({ fix: expect.stringMatching(/^Give a/) }));
});
