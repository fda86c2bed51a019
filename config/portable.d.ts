// The two bundler features that games use. `vite/client` declares them too, but it brings the DOM with it.
declare module '*?raw' {
  const text: string;
  export default text;
}

interface ImportMeta {
  glob<Module>(patterns: string | string[], options?: { import?: string }): Record<string, () => Promise<Module>>;
  glob<Module>(
    patterns: string | string[],
    options: { eager: true; import?: string; query?: string },
  ): Record<string, Module>;
}
