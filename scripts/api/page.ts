import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { type Declaration, exportsOf } from './declarations.ts';

export const API_PAGE = 'docs/api.md';

const INTRODUCTION = `# API reference

Every export of the package. \`npm run api\` writes this page from the comments in the source. To begin, read the
[maker's guide](making.md).`;

/** The exports of `tamaya` and each of its subpaths, from the built types. Run it in the package's folder. */
export function publicModules(): Map<string, Declaration[]> {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as {
    exports: Record<string, { types?: string }>;
  };
  const byName = (a: Declaration, b: Declaration): number => a.name.localeCompare(b.name, 'en');
  return new Map(
    Object.entries(exports).flatMap(([subpath, { types }]) =>
      types ? [[`tamaya${subpath.slice(1)}`, exportsOf(types).sort(byName)] as const] : [],
    ),
  );
}

/** The text of the API reference. */
export function apiPage(modules: Map<string, Declaration[]>): string {
  const exported = new Set([...modules.values()].flat().map(({ code }) => code));
  // A base that is not exported has no entry of its own, and its members would otherwise be missing.
  const withBases = (declaration: Declaration): Declaration[] => [
    declaration,
    ...declaration.bases.filter(({ code }) => !exported.has(code)).flatMap(withBases),
  ];
  // Any other type with no entry follows the first export that names it.
  const shown = new Set(
    [...modules.values()]
      .flat()
      .flatMap(withBases)
      .map(({ code }) => code),
  );
  const withMentions = ({ code, mentions }: Declaration): string[] => [
    code,
    ...mentions().flatMap((other) => {
      if (shown.has(other.code)) return [];
      shown.add(other.code);
      return withMentions(other);
    }),
  ];
  const codeOf = (declaration: Declaration): string => withBases(declaration).flatMap(withMentions).join('\n\n');
  const anchors = new Map<string, number>();
  const link = (heading: string): string => {
    const anchor = heading.toLowerCase().replace('/', '');
    const earlier = anchors.get(anchor) ?? 0;
    anchors.set(anchor, earlier + 1);
    return `[\`${heading}\`](#${anchor}${earlier ? `-${earlier}` : ''})`;
  };
  const index = [...modules].map(
    ([module, all]) => `**${link(module)}**: ${all.map(({ name }) => link(name)).join(', ')}`,
  );
  const sections = [...modules].flatMap(([module, all]) => [
    `## ${module}`,
    ...all.map((each) => `### ${each.name}\n\n${each.comment}\n\n\`\`\`ts\n${codeOf(each)}\n\`\`\``),
  ]);
  const input = [INTRODUCTION, ...index, ...sections].join('\n\n');
  return execSync(`npm exec --no -- biome format --stdin-file-path=${API_PAGE}`, { input, encoding: 'utf8' });
}
