import type { Options, OptionValue } from 'tamaya';
import { translated } from '../shell/language.ts';

type Names = Readonly<Record<string, string>>;

const en = {
  titles: {
    cavern: 'Cavern',
    swarm: 'Swarm',
    bugs: 'Bugs',
    ship: 'Ship',
    inertia: 'Inertia',
    jumper: 'Jumper',
  } as Names,
  blurbs: {
    cavern: 'Fly low, bomb the fuel tanks, reach the base.',
    swarm: 'One beetle against the whole hive.',
    bugs: 'A whole game, built in the tutorial',
    ship: 'Sprites from text, and shooting',
    inertia: 'Movement that has weight',
    jumper: 'The loop, objects and the pad',
  } as Names,
  options: {
    mode: 'Mode',
    difficulty: 'Difficulty',
    players: 'Players',
    ship: 'Ship',
    ship2: 'Player 2’s ship',
    inertia: 'Inertia',
    loop: 'Loop',
  } as Names,
  /** By `option value` where that is listed, and otherwise by the value alone. */
  values: {
    campaign: 'Campaign',
    daily: 'Daily',
    easy: 'Easy',
    normal: 'Normal',
    hard: 'Hard',
    scarab: 'Scarab',
    tiger: 'Tiger',
    true: 'On',
    false: 'Off',
    'players 1': '1 player',
    'players 2': '2 players',
  } as Names,
  kinds: { fair: 'Ranked', practice: 'Practice', custom: 'Custom', opened: 'From a file' },
  actions: {
    up: 'Up',
    down: 'Down',
    left: 'Left',
    right: 'Right',
    move: 'Move',
    fire: 'Fire',
    bomb: 'Bomb',
    focus: 'Focus',
    pause: 'Pause',
    start: 'Start',
    rewind: 'Rewind',
    overlay: 'Hitboxes',
    climb: 'Climb',
    dive: 'Dive',
    accelerate: 'Accelerate',
  } as Names,
  stick: 'Stick',
  nameless: 'Player',
  cleared: 'Cleared',
};

/** The names of the games, their options and their controls. */
export const useGameWords = translated(en, {
  titles: {
    cavern: 'キャバーン',
    swarm: 'スウォーム',
    bugs: 'バグズ',
    ship: 'シップ',
    inertia: 'イナーシャ',
    jumper: 'ジャンパー',
  },
  blurbs: {
    cavern: '低空飛行で燃料を奪い、最深部の基地を叩け。',
    swarm: 'たった一匹の甲虫が、虫の大群に挑む。',
    bugs: 'チュートリアルで作るゲーム',
    ship: '文字で描くドット絵とショット',
    inertia: '慣性のある動き',
    jumper: 'ゲームループとパッド入力',
  },
  options: {
    mode: 'モード',
    difficulty: '難易度',
    players: '人数',
    ship: '自機',
    ship2: '2P の自機',
    inertia: '慣性',
    loop: '周回',
  },
  values: {
    campaign: '本編',
    daily: 'デイリー',
    easy: 'イージー',
    normal: 'ノーマル',
    hard: 'ハード',
    scarab: 'コガネムシ',
    tiger: 'ハンミョウ',
    true: 'あり',
    false: 'なし',
    'players 1': '1人',
    'players 2': '2人',
  },
  kinds: { fair: '通常', practice: '練習', custom: 'カスタム', opened: 'ファイルから' },
  actions: {
    up: '上',
    down: '下',
    left: '左',
    right: '右',
    move: '移動',
    fire: 'ショット',
    bomb: 'ボム',
    focus: '低速移動',
    pause: 'ポーズ',
    start: 'スタート',
    rewind: '巻き戻し',
    overlay: '当たり判定',
    climb: '上昇',
    dive: '下降',
    accelerate: '加速',
    walk: '歩く',
    jump: 'ジャンプ',
    mode: 'モード',
  },
  stick: 'スティック',
  nameless: 'ななし',
  cleared: 'クリア',
});

/** The name in a list. The key may come from a file, and stands for itself if it has none. */
export const nameIn = (names: Names, key: string, otherwise = key): string =>
  Object.hasOwn(names, key) ? names[key]! : otherwise;

export const titleOf = (game: string): string => nameIn(useGameWords.now().titles, game);

/** A game's word for what a button does, in the player's language. */
export const actionName = (word: string): string => nameIn(useGameWords.now().actions, word.toLowerCase(), word);

export function valueName(option: string, value: OptionValue): string {
  const { values } = useGameWords.now();
  return nameIn(values, `${option} ${value}`, nameIn(values, `${value}`));
}

/** Mode, difficulty and players, as in "Daily 2027-01-04 · Hard". One player goes without saying. */
export function describeOptions({ options, seed }: { options: Options; seed: number }): string {
  const { mode, difficulty, players } = options;
  const day = mode === 'daily' ? ` ${seed}`.replace(/(\d\d)(\d\d)$/, '-$1-$2') : '';
  return [
    mode && valueName('mode', mode) + day,
    difficulty && valueName('difficulty', difficulty),
    players === 2 && valueName('players', 2),
  ]
    .filter(Boolean)
    .join(' · ');
}
