import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type ESTree, parseSync } from 'vite';

/** Something that a `.d.ts` file declares. */
export interface Declaration {
  name: string;
  /** Its doc comment as plain text. Empty if it has none. */
  comment: string;
  /** As TypeScript, without what is not public. */
  code: string;
  /** The class or interfaces that it extends, as far as the package declares them. */
  bases: Declaration[];
  /** The package's other types and constants that it names. They may name it in turn, so they are found on demand. */
  mentions(): Declaration[];
}

const NOT_PUBLIC = /^( *\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)? *(#private|private |protected ).*\n/gm;

const nameOf = (node: ESTree.ModuleExportName): string => ('name' in node ? node.name : node.value);
const fileBeside = (file: string, path: string): string => join(dirname(file), path.replace(/\.ts$/, '.d.ts'));

function parse(file: string) {
  const text = readFileSync(file, 'utf8');
  const { program, comments } = parseSync(file, text);
  return { text, comments, statements: program.body };
}

function identifierOf(node: ESTree.Node): string | undefined {
  const named = node.type === 'VariableDeclaration' ? node.declarations[0]! : node;
  return 'id' in named && named.id?.type === 'Identifier' ? named.id.name : undefined;
}

function basesOf(node: ESTree.Node): string[] {
  const heritage = node.type === 'TSInterfaceDeclaration' ? node.extends.map((base) => base.expression) : [];
  if (node.type === 'ClassDeclaration' && node.superClass) heritage.push(node.superClass);
  return heritage.flatMap((base) => (base.type === 'Identifier' ? base.name : []));
}

function capitalisedNamesIn(code: string): string[] {
  return [...new Set(code.replace(/\/\*\*[\s\S]*?\*\//g, '').match(/\b[A-Z]\w+/g))];
}

/** What a name means in a file, which either declares or imports it. */
function lookUp(file: string, name: string): Declaration[] {
  const { text, comments, statements } = parse(file);
  return statements.flatMap((statement): Declaration[] => {
    if (statement.type === 'ImportDeclaration') {
      const isHere =
        statement.source.value.startsWith('.') && statement.specifiers.some(({ local }) => local.name === name);
      return isHere ? exportsOf(fileBeside(file, statement.source.value), name) : [];
    }
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (!node || identifierOf(node) !== name) return [];
    const above = comments.find(({ end, value }) => value.startsWith('*') && end + 1 === statement.start);
    const comment = (above?.value ?? '').replace(/^ *\* ?/gm, '').trim();
    const code = text
      .slice(node.start, node.end)
      .replace(/^declare (?=function)/, '')
      .replace(NOT_PUBLIC, '')
      // The formatter keeps a small object type on one line only if it starts on one.
      .replace(/([:|=] )\{\n +(?=\w)/g, '$1{ ');
    const mentions = (): Declaration[] => capitalisedNamesIn(code).flatMap((other) => lookUp(file, other));
    return [{ name, comment, code, bases: basesOf(node).flatMap((base) => lookUp(file, base)), mentions }];
  });
}

/** Everything that a `.d.ts` file exports, or `only` what has that name. Each overload of a function is listed. */
export function exportsOf(file: string, only?: string): Declaration[] {
  const isWanted = (name: string): boolean => only === undefined || name === only;
  const found = parse(file).statements.flatMap((statement): Declaration[] => {
    if (statement.type === 'ExportAllDeclaration') return exportsOf(fileBeside(file, statement.source.value), only);
    if (statement.type !== 'ExportNamedDeclaration') return [];
    const { declaration, specifiers, source } = statement;
    if (declaration) return [identifierOf(declaration)!].filter(isWanted).flatMap((name) => lookUp(file, name));
    return specifiers
      .filter(({ exported }) => isWanted(nameOf(exported)))
      .flatMap(({ local, exported }) => {
        const meant = source ? exportsOf(fileBeside(file, source.value), nameOf(local)) : lookUp(file, nameOf(local));
        return meant.map((each) => ({ ...each, name: nameOf(exported) }));
      });
  });
  return [...new Map(found.map((each) => [each.code, each])).values()];
}
