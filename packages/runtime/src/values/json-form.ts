import { TenonError } from "@tenon/contract/error";
import type { Json } from "@tenon/contract/json";
import { pathText } from "./schema.ts";

/**
 * A value as plain JSON, where `JSON.stringify` would throw or lose data in silence: a bigint becomes its digits, a Set
 * an array, a Map an object. What has no JSON form is an error that names its place under `name`.
 */
export function toJson(value: unknown, name: string): Json {
  const path: PropertyKey[] = [name];
  const ancestors: object[] = [];

  function refuse(what: string): never {
    throw new TenonError("no_json_form", `${pathText(path)} is ${what}, which has no JSON form.`);
  }

  function member(key: PropertyKey, item: unknown): Json {
    path.push(key);
    const json = convert(item);
    path.pop();
    return json;
  }

  function convert(item: unknown): Json {
    if (typeof item === "string" || typeof item === "boolean") return item;
    if (typeof item === "number") return Number.isFinite(item) ? item : refuse(String(item));
    if (item === null || item === undefined) return null;
    if (typeof item === "bigint") return String(item);
    if (typeof item !== "object") return refuse(`a ${typeof item}`);
    if (ancestors.includes(item)) refuse("a circular reference");
    ancestors.push(item);
    const json = convertObject(item);
    ancestors.pop();
    return json;
  }

  function convertObject(item: object): Json {
    if (Array.isArray(item) || item instanceof Set) return Array.from(item, (element, index) => member(index, element));
    if (ArrayBuffer.isView(item) || item instanceof ArrayBuffer) refuse("binary data");
    if (item instanceof Promise) refuse("a promise that was not awaited");
    if ("toJSON" in item && typeof item.toJSON === "function") return convert(item.toJSON());
    if (item instanceof Error) return { name: item.name, message: item.message };
    const source = (item instanceof Map ? fieldsOfMap(item) : item) as Record<string, unknown>;
    // Spreading keeps a member named __proto__ as data.
    const fields = { ...source };
    for (const key of Object.keys(fields)) {
      if (fields[key] === undefined) delete fields[key];
      else fields[key] = member(key, fields[key]);
    }
    return fields as Json;
  }

  function fieldsOfMap(map: Map<unknown, unknown>): object {
    if ([...map.keys()].some((key) => typeof key === "object")) refuse("a Map with objects for keys");
    return Object.fromEntries(map);
  }

  return convert(value);
}
