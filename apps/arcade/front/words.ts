import { translated } from '../shell/language.ts';

export const useFrontWords = translated(
  {
    tagline: 'Light up the night.',
    about: '“Tamaya!” is what the crowd calls out when a firework opens. Here, the fireworks are aimed at you.',
    play: 'Play',
    carryOn: 'Continue',
    options: 'Options',
    practice: 'Practice',
    best: 'Best',
    titleOf: (game: string) => `${game}: title screen`,
    lessons: 'Lessons',
    lessonsHint: 'Four small games to learn from',
    controls: 'Controls',
    touch: 'Steer with one thumb and fire with the other. In Swarm, drag anywhere: it fires by itself.',
    barrage: 'How many bullets can your device draw?',
  },
  {
    tagline: '夜空に、弾幕の花を。',
    about: '「たまや〜！」は、花火が開いたときの掛け声。ただし、ここの花火はこちらへ飛んできます。',
    play: 'あそぶ',
    carryOn: 'つづきから',
    options: 'モード',
    practice: '練習',
    best: 'ベスト',
    titleOf: (game) => `${game}のタイトル画面`,
    lessons: 'レッスン',
    lessonsHint: '作り方を学べる小さなゲーム',
    controls: '操作方法',
    touch: '片方の親指で移動、もう片方で攻撃。スウォームは画面をなぞるだけで、ショットは自動です。',
    barrage: 'この端末で何発の弾を描ける？',
  },
);
