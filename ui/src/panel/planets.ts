// The names that a problem file may give for gravity.

export const PLANETS: Record<string, number> = { moon: 1.62, mars: 3.71, earth: 9.81 };

/** A number as a problem file may give it. */
export function numberOf(value: unknown): number {
  return PLANETS[String(value).toLowerCase()] ?? Number(value);
}
