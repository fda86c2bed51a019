// What each release has stored, for every later one to open. No script writes these samples, and none may be edited or
// recorded again: a failure here means that players would lose something. A new version of a format adds a new folder.
import { readFileSync } from 'node:fs';
import { readSong, readSprites, Session, toPixel } from 'tamaya';
import { decodeReplay, readReplayHeader, verifyReplay } from 'tamaya/replay';
import { describe, expect, test, vi } from 'vitest';
import { unpack } from '../../apps/arcade/saves/packed.ts';
import { listProjects } from '../../apps/arcade/saves/projects.ts';
import { readSave } from '../../apps/arcade/saves/save-file.ts';
import { lastUnfinished } from '../../apps/arcade/saves/unfinished.ts';
import { unpackLink } from '../../apps/workshop/projects/link.ts';
import { CATALOGUE } from '../../games/catalogue.ts';
import { Saves } from '../../src/browser/saves/saves.ts';
import { readScore } from '../../src/sound/read-song.ts';

const bytesOf = (name) => readFileSync(new URL(`fixtures/0.1.0/${name}`, import.meta.url));
const fileOf = (name) => ({ name, text: bytesOf(name).toString() });

async function playBack(bytes) {
  const game = await CATALOGUE.get(readReplayHeader(bytes).game)();
  return verifyReplay(game, decodeReplay(bytes, game));
}

async function contentWith(id, name) {
  const game = await CATALOGUE.get(id)();
  return new Session(game, { content: game.withStage(game.content, fileOf(name)) }).content;
}

describe('files from 0.1.0', () => {
  test.each([
    ['cavern.replay', { tick: 10_958, score: 17_920, section: 6 }],
    ['swarm.replay', { tick: 8920, outcome: 'won', score: 313_050 }],
  ])('%s', async (name, summary) => {
    expect(await playBack(bytesOf(name))).toMatchObject({ ok: true, summary });
  });

  test('a Cavern stage', async () => {
    const { course } = await contentWith('cavern', 'stage.cavern');
    expect(course.objects.map(({ kind }) => kind)).toEqual(['rocket', 'tank', 'mystery', 'base']);
    expect(course.sections).toMatchObject([
      { title: 'Hills', threat: 'rockets', width: 320, start: { y: 186 } },
      { title: 'Vault', threat: 'ufos', palette: 'base', sign: 'KEEP OUT', width: 192 },
    ]);
  });

  test('a Swarm stage', async () => {
    const [{ name, scenery, cues, attacks }] = (await contentWith('swarm', 'stage.swarm')).stages;
    expect([name, scenery, cues.length]).toEqual(['Back Garden', 'pond', 19]);
    expect(attacks.map(({ tick, boss, index }) => [tick, boss.attacks[index].name])).toEqual([
      [720, 'Pinwheel'],
      [720, 'Second Wind'],
    ]);
  });

  test('a sprite sheet', () => {
    const { ship, wing } = readSprites(fileOf('sheet.sprites'));
    expect(ship).toMatchObject({ width: 4, height: 3, ticks: [2, 4] });
    expect([...wing.frames[0].pixels.slice(5)]).toEqual(['#00f', '#e33', '#40c06080', '#e33', '#00f'].map(toPixel));
  });

  test('a song', () => {
    const { order, loopFrom } = readScore(fileOf('tune.song'));
    const tune = order.at(-1).notes.filter(({ instrument }) => instrument.wave === 'triangle');
    expect(tune.map(({ pitch }) => pitch)).toEqual([71, 74, 74, 79]);
    expect([readSong(fileOf('tune.song')).seconds, loopFrom]).toEqual([9, 1]);
  });

  test('an exported save', async () => {
    const { settings, profile, recordings, projects } = readSave(fileOf('save.json'));
    expect(settings).toMatchObject({ musicVolume: 0.3, rotation: 90, keyLabels: { KeyJ: 'j' } });
    expect(profile).toMatchObject({ name: 'たま', language: 'ja' });
    expect(projects).toEqual([{ kind: 'cavern', name: 'Two rooms', text: fileOf('stage.cavern').text }]);
    expect(recordings).toMatchObject([{ run: { game: 'ship', kind: 'fair', score: 50 } }]);
    expect(await playBack(recordings[0].bytes)).toMatchObject({ ok: true, summary: { tick: 445 } });
  });

  test('a share link', async () => {
    const parts = fileOf('link.txt').text.trim().replace('#/workshop/link/', '').split('/');
    expect(await unpackLink(parts)).toEqual({ kind: 'cavern', name: 'Two rooms', text: fileOf('stage.cavern').text });
  });
});

describe("a browser's storage from 0.1.0", () => {
  const stored = JSON.parse(fileOf('local-storage.json').text);
  vi.stubGlobal('localStorage', Object.assign(Object.create({ getItem: (key) => stored[key] }), stored));
  vi.stubGlobal('addEventListener', () => {});

  test("a mounted game's settings and scores", () => {
    const saves = new Saves('ship', () => {});
    expect(saves.settings.read()).toMatchObject({
      scanlines: true,
      bindings: [{ fire: ['KeyJ', 'Pad0', 'Pad7'] }, {}],
    });
    expect(saves.scores({}).map(([, score]) => score)).toMatchObject([{ score: 50, tick: 445, won: false }]);
  });

  test("the arcade's settings and profile", async () => {
    const { settings, profile } = await import('../../apps/arcade/saves/preferences.ts');
    expect(settings.value.autofire).toBe(true);
    expect(profile.value).toMatchObject({ name: 'たま', options: { swarm: { difficulty: 'hard' } } });
  });

  test('a run that was left in progress', async () => {
    const [, run] = lastUnfinished('ship');
    expect(run).toMatchObject({ kind: 'practice', practiceSpeed: 0.5 });
    expect(await playBack(unpack(run).bytes)).toMatchObject({ ok: true, summary: { tick: 150, outcome: 'playing' } });
  });

  test('a workshop project', () => {
    expect(listProjects()).toMatchObject([{ id: 'two-rooms', kind: 'cavern', text: fileOf('stage.cavern').text }]);
  });
});
