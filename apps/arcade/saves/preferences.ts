import { defaultSettings, readSettings, type Settings } from 'tamaya/browser';
import * as v from 'valibot';
import { Preferences } from '../../../src/browser/saves/preferences.ts';
import { Watched } from '../shell/watched.ts';
import { PREFIX, reportFailure } from './health.ts';
import { PROFILE, type Profile } from './profile.ts';

export const storedSettings = new Preferences<Settings>(`${PREFIX}settings:`, readSettings, reportFailure);
export const storedProfile = new Preferences<Profile>(
  `${PREFIX}profile:`,
  (data) => v.parse(PROFILE, data),
  reportFailure,
);

/** The player's settings, as `mount` and `watch` take them. */
export const settings = new Watched(defaultSettings());
export const profile = new Watched<Profile>({});

function reread(): void {
  settings.value = { ...defaultSettings(), ...storedSettings.read() };
  profile.value = storedProfile.read();
}

export function changeSettings(changes: Partial<Settings>): void {
  storedSettings.change(changes);
  reread();
}

export function changeProfile(changes: Profile): void {
  storedProfile.change(changes);
  reread();
}

reread();
addEventListener('storage', ({ key }) => /:(settings|profile):/.test(key ?? '') && reread());
