export function onPath(...names: string[]): string | undefined;
export function findBrowser(): string | undefined;
