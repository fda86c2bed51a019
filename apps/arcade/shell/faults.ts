import { FileError } from 'tamaya';
import { language } from './language.ts';
import { notify } from './notices.tsx';
import { useShellWords } from './words.ts';

/** The readers explain faults in English. The first of these that matches gives the Japanese. */
const IN_JAPANESE: readonly (readonly [RegExp, string])[] = [
  [/is empty/, 'ファイルが空です。'],
  [/not a Tamaya replay/, 'Tamaya のリプレイファイルではありません。'],
  [/not a Tamaya save/, 'Tamaya のセーブデータではありません。'],
  [/newer Tamaya/, '新しいバージョンの Tamaya で作られたファイルです。更新してから開いてください。'],
  [/larger than the limit of (\d+ MB)/, 'ファイルが大きすぎます（上限 $1）。'],
  [/damaged at (\S+)\./, 'データの一部（$1）が壊れています。もう一度書き出してください。'],
  [/cut short/, 'ファイルが途中で切れているか、壊れています。もう一度コピーしてください。'],
  [/damaged/, 'ファイルが壊れているか、書き換えられています。'],
  [/UTF-16/, '文字コードが UTF-16 になっています。UTF-8 で保存し直してください。'],
  [/no room/, 'このブラウザーには保存できる空きがありません。'],
  [/of "(.*)", which is not/, 'このサイトにないゲーム「$1」のリプレイです。'],
  [/^(.*)$/, 'このファイルは開けません（$1）'],
];

/** What is wrong, in the player's language. An error that is not about a file means that a download failed. */
export function describeFault(error: unknown): string {
  if (!(error instanceof FileError)) return useShellWords.now().failedWhy;
  if (language() === 'en') return error.message;
  const [pattern, japanese] = IN_JAPANESE.find(([test]) => test.test(error.reason))!;
  return error.message.replace(error.reason, () => pattern.exec(error.reason)![0].replace(pattern, japanese));
}

/** Tells the player what is wrong. */
export function notifyFault(error: unknown): void {
  notify({ text: describeFault(error), fault: true });
}
