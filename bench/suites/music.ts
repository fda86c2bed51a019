import { songs } from '../../games/swarm/content/audio/index.ts';
import { milliseconds, percentile, type Suite } from '../suite.ts';

const SAMPLE_RATE = 48000;
const CHUNK_FRAMES = 4096;

export default (({ quick }) => {
  const [left, right] = [new Float32Array(CHUNK_FRAMES), new Float32Array(CHUNK_FRAMES)];
  const chunks = Object.values(songs).flatMap((song) => {
    const stream = song.stream(SAMPLE_RATE);
    const length = ((quick ? 5 : song.seconds) * SAMPLE_RATE) / CHUNK_FRAMES;
    return Array.from({ length }, () => milliseconds(() => stream(left.fill(0), right.fill(0))));
  });
  return [
    { name: 'Synthesising 85 ms of music, median', value: percentile(chunks, 0.5), unit: 'ms' },
    { name: 'Synthesising 85 ms of music, 99th percentile', value: percentile(chunks, 0.99), unit: 'ms' },
  ];
}) satisfies Suite;
