import { language } from '../shell/language.ts';

const DATES = { en: dateFormat('en'), ja: dateFormat('ja') };

/** English dates follow the player's own region. */
function dateFormat(tongue: string): Intl.DateTimeFormat {
  const tag = navigator.languages.find((other) => new RegExp(`^${tongue}-[A-Z]{2}$`).test(other));
  return new Intl.DateTimeFormat(tag ?? tongue, { dateStyle: 'medium' });
}

export const formatDate = (date: number): string => DATES[language()].format(date);

export const formatScore = (score: number): string => score.toLocaleString('en');

export { formatTime } from '../../../src/browser/format-time.ts';
