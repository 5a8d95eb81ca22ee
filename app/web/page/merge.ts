function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Their JSON, with each value that I changed from `base` and they did not. */
export function merged(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (!isObject(mine) || !isObject(theirs)) return JSON.stringify(theirs) === JSON.stringify(base) ? mine : theirs;
  const keys = new Set([...Object.keys(theirs), ...Object.keys(mine)]);
  return Object.fromEntries(
    [...keys].map((key) => [key, merged(isObject(base) ? base[key] : undefined, mine[key], theirs[key])]),
  );
}
