// The fields of the forms, read from the JSON Schema of a problem file.

import { problemSchema } from "../api";
import type { Schema, TableSchema } from "../types";
import { inPageWords } from "../wording";

export const PROBLEM = await problemSchema();

export interface Field {
  key: string;
  form: "number" | "vector" | "frames" | "flag" | "choice" | "joint" | "path" | "rotations";
  /** Its tooltip. */
  about: string;
  unit?: string;
  /** The names of a choice. */
  among?: string[];
  /** What it means when it is left empty. A required field has none. */
  or?: string;
}

/** The keys that many kinds share, and that end their forms. */
const LAST_KEYS = ["frames", "ease", "space"];

/** The part of `schema` that takes a number. Gravity, for one, may also be a name. */
function numeric(schema: Schema): Schema | undefined {
  return (schema.anyOf ?? [schema]).find(({ type }) => type === "number" || type === "integer");
}

/** The names that `schema` takes. A key may take a list of them too, of which its field gives one. */
function namesOf(schema: Schema): string[] | undefined {
  return (schema.anyOf ?? [schema]).find((own) => own.enum)?.enum;
}

/** A list of numbers has no form, nor has a table of joints. */
function formOf(key: string, schema: Schema): Field["form"] | undefined {
  const { format } = schema;
  if (format === "frames" || format === "vector" || format === "joint" || format === "path") return format;
  if (key === "rotations") return key;
  if (schema.type === "boolean") return "flag";
  if (key === "animation" || schema.enum) return "choice";
  if (numeric(schema)) return "number";
  return namesOf(schema) ? "choice" : undefined;
}

/** A default that is not a value ends the description. Its first clause is taken. */
function defaultOf(schema: Schema): string {
  return String(schema.default ?? /Default: ([^,.]+)/.exec(schema.description ?? "")?.[1] ?? "–");
}

function tooltip(schema: Schema): string {
  const { minimum, maximum } = numeric(schema) ?? {};
  const range = minimum === undefined || maximum === undefined ? "" : `\nFrom ${minimum} to ${maximum}.`;
  return inPageWords(schema.description ?? "") + range;
}

/** The field for `key` of `table`, if its type has a form. */
export function fieldOf(table: TableSchema, key: string): Field | undefined {
  const schema = table.properties[key];
  const form = formOf(key, schema);
  if (!form) return undefined;
  const or = table.required?.includes(key) ? undefined : defaultOf(schema);
  return { key, form, about: tooltip(schema), unit: schema["x-unit"], among: namesOf(schema), or };
}

/** The fields of `table`, with the required ones first. */
export function fieldsOf(table: TableSchema): Field[] {
  const keys = [...new Set([...(table.required ?? []), ...Object.keys(table.properties)])];
  keys.sort((a, b) => LAST_KEYS.indexOf(a) - LAST_KEYS.indexOf(b));
  return keys.flatMap((key) => fieldOf(table, key) ?? []);
}

/** The choices for an `animation` key. One whose name does not tell it apart is chosen by its number. */
export function animationNames(animations: string[]): string[] {
  return animations.map((name, index) => (name.trim() && animations.indexOf(name) === index ? name : String(index)));
}
