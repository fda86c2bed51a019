import { describe, expect, test } from 'vitest';
import { openAudioPage } from './page.ts';

async function playingMusic() {
  const opened = await openAudioPage();
  await opened.run(() => {
    window.audio = createAudio();
    audio.setSong(song);
  });
  await opened.page.keyboard.press('z');
  await opened.until(() => chunks.length > 2);
  return opened;
}

const overlaps = () => chunks.filter((next, at) => at && next.time < chunks[at - 1].time + next.duration - 1e-6).length;

describe('a live page', () => {
  test('nothing is made or queued before the first gesture', async () => {
    const { page, run, until, errors } = await openAudioPage();
    const made = await run(async () => {
      window.audio = createAudio();
      audio.setSong(song);
      audio.setVolumes({ effects: 1, music: 0.5 });
      audio.play('explosion');
      dispatchEvent(new KeyboardEvent('keydown'));
      // Timers fire in order, so the music's has had its turn.
      await new Promise((done) => setTimeout(done, 100));
      return contexts.length;
    });
    expect(made).toBe(0);
    await page.mouse.click(5, 5);
    await until(() => chunks.length > 0 && (audio.play('hit') ?? effects.length > 0));
    expect(await run(() => [effects.length, effects[0].duration < 0.1, song.starts])).toEqual([1, true, 1]);
    expect(errors).toEqual([]);
  });

  test('a resume() that never settles holds nothing up, and sounds are dropped meanwhile', async () => {
    const { page, run, until } = await playingMusic();
    await until(() => audio.play('hit') ?? effects.length > 0);
    await run(() => {
      contexts[0].resume = () => new Promise(() => {});
      return contexts[0].suspend();
    });
    await page.keyboard.press('z');
    const calls = () => [audio.setPaused(true), audio.setPaused(false), audio.play('shot')].filter(Boolean).length;
    expect(await run(calls)).toBe(0);
    expect(await run(() => effects.length)).toBe(1);
  });

  test.each(['suspended', 'interrupted'])('%s, it resumes at a gesture with one copy of the music', async (state) => {
    const { page, run, until } = await playingMusic();
    const before = await run(async (reported) => {
      const [context] = contexts;
      await context.suspend();
      Object.defineProperty(context, 'state', { value: reported, configurable: true });
      context.resume = () => delete context.state && AudioContext.prototype.resume.call(context);
      return chunks.length;
    }, state);
    for (const key of 'zx') await page.keyboard.press(key);
    await until((count) => chunks.length > count + 4, before);
    expect([await run(() => song.starts), await run(overlaps)]).toEqual([1, 0]);
  });

  test('a pause outlasts gestures, and the music carries on in place', async () => {
    const { page, run, until } = await playingMusic();
    await run(() => audio.setPaused(true));
    await until(() => contexts[0].state === 'suspended');
    const before = await run(() => chunks.length);
    await page.keyboard.press('z');
    const paused = await run(() => audio.play('hit') ?? [contexts[0].state, chunks.length, effects.length]);
    expect(paused).toEqual(['suspended', before, 0]);
    await run(() => audio.setPaused(false) ?? audio.setSong(song));
    await until((count) => chunks.length > count + 4, before);
    expect([await run(() => song.starts), await run(overlaps)]).toEqual([1, 0]);
    expect(await run(() => Math.max(...chunks.map((chunk) => chunk.ahead)))).toBeLessThanOrEqual(0.5);
    await run(() => audio.setSong(undefined) ?? audio.setSong(song));
    await until(() => song.starts === 2);
  });

  test('finished nodes are released, and closing leaves no listener or running context', async () => {
    const { run, until, devtools, errors } = await playingMusic();
    const nodes = new Set();
    devtools.on('WebAudio.audioNodeCreated', ({ node }) => nodes.add(node.nodeId));
    devtools.on('WebAudio.audioNodeWillBeDestroyed', ({ nodeId }) => nodes.delete(nodeId));
    await devtools.send('WebAudio.enable');
    await until(() => {
      audio.play('hit');
      audio.setSong(undefined);
      audio.setSong(song);
      return song.starts > 20;
    });
    expect(nodes.size).toBeGreaterThan(10);
    const survivors = () => devtools.send('HeapProfiler.collectGarbage').then(() => nodes.size);
    await run(() => audio.setSong(undefined));
    // The destination, the limiter's two, two volumes, and the last four hits.
    await expect.poll(survivors, { timeout: 30_000 }).toBeLessThanOrEqual(9);

    const { result } = await devtools.send('Runtime.evaluate', { expression: 'window' });
    const listenerCount = async () => {
      const { listeners } = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
      return listeners.length;
    };
    expect(await listenerCount()).toBeGreaterThan(0);
    await run(() => audio.close() ?? audio.close() ?? audio.play('hit'));
    expect(await listenerCount()).toBe(0);
    await until(() => contexts[0].state === 'closed' && contexts.every(({ state }) => state !== 'running'));
    expect(errors).toEqual([]);
  });
});

describe('the mix', () => {
  test('fifty hits in a tick are one hit, and every sound at once over music does not clip', async () => {
    const { run } = await openAudioPage();
    const [one, fifty, everything] = await run(async () => {
      const hits = (count) =>
        mix({ sounds: { hit: [1, 0] }, seconds: 0.2 }, (mixer) => Array(count).fill('hit').forEach(mixer.play));
      const { sounds, songs } = games.swarm;
      const din = await mix({ sounds, seconds: 1.5, interval: 1 / 60 }, (mixer) => {
        mixer.feed(songs.finalBoss);
        Object.keys(sounds).forEach(mixer.play);
      });
      return [await hits(1), await hits(50), din].map((samples) => levels(samples).peak);
    });
    expect(one).toBeGreaterThan(-12);
    expect(fifty).toBe(one);
    expect(everything).toBeLessThan(0);
    expect(everything).toBeGreaterThan(-6);
  });

  test.each([44100, 48000])('chunks of music join with no click at %i Hz', async (sampleRate) => {
    const { run } = await openAudioPage();
    const { peak, jerk } = await run(async (rate) => {
      const text = '[instrument lead]\nwave: sine\necho: 0\nvibrato: 0\n[a]\nlead: a4';
      const tone = readSong({ name: 'tone.song', text });
      const all = await mix({ seconds: 1.5, sampleRate: rate, interval: 0.03 }, (mixer) => mixer.feed(tone));
      const held = all.subarray(rate / 5);
      const bends = held.subarray(2).map((sample, at) => sample - 2 * held[at + 1] + held[at]);
      return { peak: levels(held).peak, jerk: levels(bends).peak };
    }, sampleRate);
    // A pure 440 Hz tone's second difference lies 48 dB below it.
    expect(jerk - peak).toBeLessThan(-45);
  });

  test('each volume silences its own sounds only', async () => {
    const { run } = await openAudioPage();
    const heard = await run(async () => {
      const results = [];
      for (const muted of ['effects', 'music']) {
        for (const play of [(mixer) => mixer.play('hit'), (mixer) => mixer.feed(song)]) {
          const samples = await mix({ seconds: 0.2 }, (mixer) => {
            mixer[muted].value = 0;
            play(mixer);
          });
          results.push(samples.some(Boolean));
        }
      }
      return results;
    });
    expect(heard).toEqual([false, true, true, false]);
  });

  test('a sound file plays, and a missing one is reported without silencing the rest', async () => {
    const { run, errors } = await openAudioPage();
    // The header of a second of 8-bit mono at 8 kHz, then a square wave.
    const header = '52494646641f000057415645666d74201000000001000100401f0000401f00000100080064617461401f0000';
    const wave = Buffer.from(header + 'a0a0a0a060606060'.repeat(1000), 'hex').toString('base64');
    const sounds = { beep: `data:audio/wav;base64,${wave}`, lost: 'lost.ogg' };
    const { peak } = await run(
      async (sounds) => levels(await mix({ sounds, seconds: 0.3 }, (mixer) => ['lost', 'beep'].forEach(mixer.play))),
      sounds,
    );
    expect(peak).toBeGreaterThan(-12);
    expect(errors.join()).toContain('The sound "lost" could not be loaded');
  });

  test.each(['builtIn', 'cavern', 'swarm'])(
    'the effects of %s are audible, and frequent ones are soft',
    async (game) => {
      const { run } = await openAudioPage();
      const measured = await run(async (name) => {
        const { sounds } = games[name];
        const names = Object.keys(sounds);
        const slot = 2.5;
        const all = await mix({ sounds, seconds: names.length * slot, interval: slot }, (mixer, at) =>
          mixer.play(names[at]),
        );
        return names.map((name, at) => ({ name, ...levels(all.subarray(at * slot * 44100, (at + 1) * slot * 44100)) }));
      }, game);
      for (const { name, peak, loudness } of measured) {
        const frequent = ['shot', 'hit', 'armour', 'graze', 'enemyShot'].includes(name);
        expect.soft(peak, name).toBeLessThan(-1);
        expect.soft(loudness, name).toBeGreaterThan(frequent ? -33 : -27);
        expect.soft(loudness, name).toBeLessThan(frequent ? -21 : -8);
      }
    },
  );
});
