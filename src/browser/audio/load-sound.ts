/// <reference path="./zzfx.d.ts" />
import type { Sound } from '../../sound/sound.ts';

/** The samples of a sound, at its exact pitch. */
export async function loadSound(context: BaseAudioContext, sound: Sound): Promise<AudioBuffer> {
  if (typeof sound === 'string') return context.decodeAudioData(await (await fetch(sound)).arrayBuffer());
  // Importing ZzFX makes an AudioContext, which has to wait for a gesture and which we leave idle.
  const { ZZFX } = await import('zzfx');
  void ZZFX.audioContext.suspend();
  // A task for each sound, so that frames are drawn in between.
  await new Promise((resolve) => setTimeout(resolve));
  const samples = ZZFX.buildSamples(sound[0], 0, ...sound.slice(2));
  const buffer = context.createBuffer(1, samples.length, ZZFX.sampleRate);
  buffer.getChannelData(0).set(samples);
  return buffer;
}
