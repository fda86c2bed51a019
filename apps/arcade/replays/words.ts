import { translated } from '../shell/language.ts';

export const useReplayWords = translated(
  {
    title: 'Replays', open: 'Open a file', dropHint: 'You can also drop replay files on this page.', game: 'Game', all: 'All',
    empty: 'Every run you finish is kept here.',
    demo: (game: string) => `Watch the ${game} demo`,
    damaged: (records: number) => `${records} stored ${records === 1 ? 'record is' : 'records are'} damaged. Nothing else is affected.`,
    save: 'Save to a file', delete: 'Delete', undo: 'Undo',
    deleted: (run: string) => `Deleted ${run}.`,
    newer: 'Newer', older: 'Older',
    play: 'Play', pause: 'Pause', stepBack: 'One tick back', stepOn: 'One tick on', position: 'Position', speed: 'Speed',
    overlay: 'Inputs and hitboxes', takeOver: 'Take over from here', race: 'Race this ghost', gif: 'Save a GIF', jumpTo: 'Jump to',
    mark: (label: string) => label,
    differs: 'This replay does not end as it claims. It has been altered, or the game’s rules have changed.',
    clipFrom: (time: string) => `The clip starts at ${time}.`,
    length: 'Length',
    seconds: (seconds: number) => `${seconds} s`,
    size: 'Size', make: 'Make the GIF', making: 'Making the GIF', cancel: 'Cancel', gifFailed: 'The GIF could not be made.',
  },
  {
    title: 'リプレイ', open: 'ファイルを開く', dropHint: 'このページにリプレイファイルをドロップしても開けます。', game: 'ゲーム', all: 'すべて',
    empty: '遊んだ記録は、すべてここに残ります。',
    demo: (game) => `${game}のデモを見る`,
    damaged: (records) => `${records}件の記録が壊れています。ほかの記録に影響はありません。`,
    save: 'ファイルに保存', delete: '削除', undo: '元に戻す',
    deleted: (run) => `${run} を削除しました。`,
    newer: '前へ', older: '次へ',
    play: '再生', pause: '一時停止', stepBack: 'コマ戻し', stepOn: 'コマ送り', position: '再生位置', speed: '再生速度',
    overlay: '入力と当たり判定', takeOver: 'ここから自分で操作', race: 'ゴーストと競う', gif: 'GIF を保存', jumpTo: '場面へ移動',
    mark: (label) =>
      label.replace('Life lost', 'ミス').replace(/loop (\d+),?/i, '$1周目').replace(/stage /i, 'ステージ').replace(/section /i, 'エリア'),
    differs: '記録された結果と再生結果が一致しません。ファイルが書き換えられたか、ゲームのルールが変わっています。',
    clipFrom: (time) => `${time} から切り出します。`,
    length: '長さ',
    seconds: (seconds) => `${seconds}秒`,
    size: '大きさ', make: 'GIF を作る', making: 'GIF を作成中', cancel: 'キャンセル', gifFailed: 'GIF を作れませんでした。',
  },
);
