import { harness } from "tenon/testing";
import { expect, test } from "vitest";
import extension from "../src/index.ts";

test("lists the models in the file", async () => {
  expect(await harness(extension).models()).toMatchObject([
    { source_id: "extension:my-extension", provider_id: "local", model_id: "example-large" },
    { model_id: "example-small" },
  ]);
});

test("marks which models the server offers, and adds its others", async () => {
  const MODELS_URL = `data:,${JSON.stringify({ data: [{ id: "example-small" }, { id: "extra" }] })}`;
  expect(await harness(extension, { settings: { MODELS_URL } }).models()).toMatchObject([
    { model_id: "example-large", available: false },
    { model_id: "example-small", available: true },
    { model_id: "extra", available: true },
  ]);
});
