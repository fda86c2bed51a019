const TRIGONOMETRY = 'Import sin, cos, atan2, directionTo or velocity from "tamaya", which work in degrees.';

/** The functions of `Math` whose results vary, with what to use in their place. */
const ADVICE: Readonly<Record<string, string>> = {
  random: 'Use the random that create and step are given, as in random.between(0, 1).',
  'sin cos tan asin acos atan atan2': TRIGONOMETRY,
  hypot: 'Import distance from "tamaya", or use Math.sqrt.',
  'pow exp expm1 log log2 log10 log1p cbrt sinh cosh tanh asinh acosh atanh': 'Use + - * / and Math.sqrt.',
};

/** Runs `work` while `Math.random`, and the functions of `Math` that browsers disagree on, throw and say what to use. */
export function forbidInexact<Result>(work: () => Result): Result {
  const maths = Math as unknown as Record<string, unknown>;
  const originals: Record<string, unknown> = {};
  for (const [names, advice] of Object.entries(ADVICE)) {
    for (const name of names.split(' ')) {
      originals[name] = maths[name];
      maths[name] = (): never => {
        const varies = name === 'random' ? 'each time' : 'in each browser';
        throw new Error(`Math.${name} gives different results ${varies}, so replays would go wrong. ${advice}`);
      };
    }
  }
  try {
    return work();
  } finally {
    Object.assign(maths, originals);
  }
}
