export function installPackages(folder?: string): void;
export function shell(command: string, env?: Record<string, string>): void;
