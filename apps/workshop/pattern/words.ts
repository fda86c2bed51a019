import { translated } from '../../arcade/shell/language.ts';

export const usePatternWords = translated(
  {
    hint: 'Drag in the picture to move the target. Type < or $ for suggestions, or fire, repeat or wait for a whole command.',
    rank: 'Rank',
    trails: 'Trails',
    target: 'Target: drag it, or use the arrow keys',
    bullets: (count: number) => `${count.toLocaleString('en')} ${count === 1 ? 'bullet' : 'bullets'}`,
    variables: { $rank: 'difficulty, 0 to 1', $rand: 'random, 0 to 1', $1: 'first <param>', $2: 'second <param>' },
    commands: {
      fire: 'shoot a bullet',
      repeat: 'do it several times',
      wait: '60 ticks make a second',
      changeSpeed: 'speed up or slow down',
      changeDirection: 'turn',
    },
  },
  {
    hint: '画面をドラッグすると標的が動きます。< や $ で候補が、fire・repeat・wait で命令のひな形が出ます。',
    rank: 'ランク',
    trails: '軌跡',
    target: '標的：ドラッグか矢印キーで移動',
    bullets: (count) => `弾 ${count.toLocaleString('ja')} 発`,
    variables: { $rank: '難易度（0〜1）', $rand: '乱数（0〜1）', $1: '1 番目の <param>', $2: '2 番目の <param>' },
    commands: {
      fire: '弾を撃つ',
      repeat: '繰り返す',
      wait: '待つ（60 で 1 秒）',
      changeSpeed: '速さを変える',
      changeDirection: '向きを変える',
    },
  },
);
