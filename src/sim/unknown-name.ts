const MAX_NAMES_LISTED = 20;

/** The message for a misspelt name. Names that start alike come first, since a long list is cut short. */
export function unknownName(kind: string, name: unknown, known: readonly unknown[]): string {
  const typed = String(name).toLowerCase();
  const likeness = (other: unknown): number => [...String(other)].filter((letter, at) => letter === typed[at]).length;
  const names = known.length > MAX_NAMES_LISTED ? [...known].sort((a, b) => likeness(b) - likeness(a)) : known;
  const choices = names.length ? `Use one of: ${names.slice(0, MAX_NAMES_LISTED).join(', ')}` : 'None is defined';
  return `Unknown ${kind} ${JSON.stringify(name)}. ${choices}.`;
}
