import { translated } from './language.ts';

/** The words that every page shares. */
export const useShellWords = translated(
  {
    pages: { front: 'Arcade', scores: 'Scores', replays: 'Replays', workshop: 'Workshop', settings: 'Settings' },
    site: 'Site',
    otherLanguage: '日本語',
    close: 'Close',
    loading: 'Loading…',
    lost: 'There is nothing at this address',
    failed: 'This could not be loaded',
    failedWhy: 'You may be offline, or the site may have been updated.',
    reload: 'Reload',
    home: 'Back to the arcade',
    cannotSave: 'This browser can’t save here. You can still play, but export anything you want to keep from Settings.',
    updateReady: 'A new version of Tamaya is ready.',
    update: 'Update',
  },
  {
    pages: { front: 'ゲーム', scores: 'スコア', replays: 'リプレイ', workshop: '工房', settings: '設定' },
    site: 'サイト内',
    otherLanguage: 'English',
    close: '閉じる',
    loading: '読み込み中…',
    lost: 'ページが見つかりません',
    failed: '読み込めませんでした',
    failedWhy: 'オフラインになっているか、サイトが更新された可能性があります。',
    reload: '再読み込み',
    home: 'トップへ戻る',
    cannotSave: 'このブラウザーには保存できません。そのまま遊べますが、残したい記録は「設定」から書き出してください。',
    updateReady: '新しいバージョンがあります。',
    update: '更新する',
  },
);
