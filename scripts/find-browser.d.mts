export function onPath(...names: string[]): string | undefined;
export function findBrowser(): string | undefined;
export const QUIET_FLAGS: string[];
export const WEBGL_FLAGS: string[];
