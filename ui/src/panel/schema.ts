// The fields of the forms, read from the JSON Schema of a problem file.

import { problemSchema } from "../api";
import type { Schema, TableSchema } from "../types";
import { inPageWords } from "../wording";

export const PROBLEM = await problemSchema();

export interface Field {
  key: string;
  form: "number" | "vector" | "frames" | "flag" | "choice" | "joint";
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

/** A path has no form, as the server opens no file for the page. Nor has a list. */
function formOf(schema: Schema): Field["form"] | undefined {
  if (schema.format === "frames" || schema.format === "vector" || schema.format === "joint") return schema.format;
  if (schema.enum) return "choice";
  if (schema.type === "boolean") return "flag";
  return numeric(schema) ? "number" : undefined;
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
  const form = formOf(schema);
  if (!form) return undefined;
  const or = table.required?.includes(key) ? undefined : defaultOf(schema);
  return { key, form, about: tooltip(schema), unit: schema["x-unit"], among: schema.enum, or };
}

/** The fields of `table`, with the required ones first. */
export function fieldsOf(table: TableSchema): Field[] {
  const keys = [...new Set([...(table.required ?? []), ...Object.keys(table.properties)])];
  keys.sort((a, b) => LAST_KEYS.indexOf(a) - LAST_KEYS.indexOf(b));
  return keys.flatMap((key) => fieldOf(table, key) ?? []);
}
