import type { UserConfig } from 'vite';

export const root: string;
export const fromSource: Pick<UserConfig, 'cacheDir' | 'resolve'>;
