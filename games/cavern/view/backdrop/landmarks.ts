import { atan2, type Colour, type Point, type Sprite, sin } from 'tamaya';
import { FIELD_BOTTOM, FIELD_TOP, SCREEN } from '../../stage/stage.ts';
import { dither, hash, noise, paint, paintedLater, ramp, shade, wrap } from '../shading.ts';
import type { Layer } from './layers.ts';

/** A sprite that starts the section at `at` and comes round again every `period` pixels of its own movement. */
export function landmark(sprite: () => Sprite, at: Point, rate: number, period = 520): Layer {
  return (gfx, travelled, alpha) => {
    const { width } = sprite();
    for (let x = wrap(at.x - travelled * rate + width, period) - width; x < gfx.width + width; x += period) {
      gfx.sprite(sprite(), { x: Math.round(x), y: at.y }, { alpha });
    }
  };
}

/** A globe lit from the top left: banded with a ring, or cratered without. */
export function planet(radius: number, colours: readonly Colour[], ringed: boolean): () => Sprite {
  const inks = ramp(colours);
  const top = inks.length - 1;
  return paintedLater(() => [
    paint(radius * 4, radius * 2, (x, y) => {
      const [u, v] = [(x + 0.5) / radius - 2, (y + 0.5) / radius - 1];
      const latitude = v + u * 0.28;
      const orbit = Math.sqrt(u * u + latitude * latitude * 22);
      const bulge = 1 - u * u - v * v;
      if (ringed && orbit > 1.3 && orbit < 1.9 && Math.abs(orbit - 1.66) > 0.04 && (latitude > 0 || bulge < 0)) {
        return dither(inks, top * (0.95 - Math.abs(orbit - 1.5) * 0.8 - u * 0.1), x, y);
      }
      if (bulge < 0) return 0;
      const marks = ringed
        ? noise(u * 1.2, latitude * 7) - 0.5
        : noise(x / 7, y / 6) + noise(x / 3, y / 3) / 3 > 0.8
          ? -0.5
          : 0.1;
      return dither(inks, top * (0.3 + Math.sqrt(bulge) * 0.4 - u * 0.35 - v * 0.25 + marks * 0.35), x, y);
    }),
  ]);
}

/** A black sun with a corona that streams outwards. */
export function eclipse(radius: number, colours: readonly Colour[]): () => Sprite {
  const inks = ramp(colours);
  return paintedLater(() => [
    paint(radius * 4, radius * 4, (x, y) => {
      const [u, v] = [x + 0.5 - radius * 2, y + 0.5 - radius * 2];
      const beyond = Math.sqrt(u * u + v * v) / radius - 1;
      if (beyond < 0) return inks[0]!;
      const rays = 0.3 + 0.7 * noise((u / (beyond + 1)) * 0.16, (v / (beyond + 1)) * 0.16);
      const glow = 1 - beyond / rays;
      return glow < hash(x, y) * 0.25 ? 0 : dither(inks, 1 + glow * glow * (inks.length - 2), x, y);
    }),
  ]);
}

/** A cone with lava running down it. `rock` and `lava` run from dark to light. */
export function volcano(rock: readonly Colour[], lava: readonly Colour[]): () => Sprite {
  const [stone, fire] = [ramp(rock), ramp(lava)];
  const plume = 44;
  const frame = (time: number) =>
    paint(240, 170, (x, y) => {
      const [u, v] = [x - 120, y - plume];
      if (v < noise(x / 4, 1) * 3) {
        const spread = u / (11 - v * 0.6);
        const heat = noise(x / 2.5, (y + time * 5) / 3) * 0.8 + y / plume - spread * spread - 0.85;
        if (heat > 0) return shade(fire, heat * 4);
        const smoke = noise(x / 9, y / 6) - spread * spread * 0.5 - 0.4 * (1 - y / plume);
        return smoke > 0.1 ? dither(stone, smoke * 2 + y / plume, x, y) : 0;
      }
      const halfWidth = 11 + v * 0.42 + v * v * 0.0034 + noise(y / 5, Math.sign(u)) * 3;
      if (Math.abs(u) > halfWidth) return 0;
      const ridge = noise((u / halfWidth) * 5 + 9, v / 30);
      const channel = wrap((u / halfWidth) * 1.7 + noise(v / 9, u / 25) * 0.5, 1);
      const flow = Math.max(0.11 - Math.abs(channel - 0.5) - v / 1100, 0.1 - v / 50);
      if (flow > 0) return shade(fire, flow * 26 + sin(v * 20 - time * 90) * 0.5);
      return dither(stone, 1 - u / halfWidth + ridge - 0.5, x, y);
    });
  return paintedLater(() => [0, 1, 2, 3].map(frame), 9);
}

/** A fall of water the whole height of the playfield. */
export function waterfall(colours: readonly Colour[]): () => Sprite {
  const inks = ramp(colours);
  const frame = (time: number) =>
    paint(30, FIELD_BOTTOM - FIELD_TOP, (x, y) => {
      const inside = 8 + y / 34 - Math.abs(x - 14.5);
      const streak = wrap(y - time * 6 + hash(x >> 1) * 36, 36) / 36;
      return inside < streak * 2 ? 0 : shade(inks, streak * 1.6 + Math.min(inside, 6) / 5);
    });
  return paintedLater(() => [0, 1, 2, 3, 4, 5].map(frame), 4);
}

/** A clump of tall crystals. */
export function crystals(colours: readonly Colour[]): () => Sprite {
  const inks = ramp(colours);
  const shards = [
    { lean: -0.7, length: 38, half: 5 },
    { lean: 0.55, length: 48, half: 6 },
    { lean: -0.1, length: 84, half: 9 },
    { lean: -0.38, length: 62, half: 7 },
    { lean: 0.25, length: 68, half: 7 },
  ];
  return paintedLater(() => [
    paint(90, 90, (x, y) => {
      const rise = 90 - y;
      for (const { lean, length, half } of shards) {
        const across = x - 45 - lean * (rise + 14);
        const toTip = length - rise - Math.abs(across) * 1.5;
        if (Math.abs(across) > half || toTip < 0) continue;
        const facet = across < -half / 3 ? 1.2 : across < half / 3 ? 0.4 : -0.6;
        return dither(inks, facet + (rise / length) * 1.8 + (toTip < 1.5 ? 1 : 0), x, y);
      }
      return 0;
    }),
  ]);
}

/** A turning fan in a round duct, lit from behind. */
export function fan(radius: number, colours: readonly Colour[]): () => Sprite {
  const inks = ramp(colours);
  const frame = (time: number) =>
    paint(radius * 2, radius * 2, (x, y) => {
      const [u, v] = [x + 0.5 - radius, y + 0.5 - radius];
      const out = Math.sqrt(u * u + v * v) / radius;
      if (out > 1) return 0;
      if (out > 0.86 || out < 0.2) return shade(inks, 1.2 - (u + v) / radius / 1.5);
      const blade = wrap(atan2(v, u) + out * 30 + time * 12, 72);
      return blade < 40 ? shade(inks, blade < 6 ? 1 : 0) : dither(inks, inks.length - 0.5 - out * 2.5, x, y);
    });
  return paintedLater(() => [0, 1, 2, 3, 4, 5].map(frame), 4);
}

/** Specks that twinkle above `lowest` and drift by `wind` each tick: stars, spores or embers. */
export function specks(count: number, lowest: number, rate: number, wind: Point, colour: Colour): Layer {
  return (gfx, travelled, alpha) => {
    for (let speck = 0; speck < count; speck++) {
      const nearness = 0.4 + hash(speck, 1);
      const x = wrap(hash(speck, 2) * SCREEN.width + (gfx.time * wind.x - travelled * rate) * nearness, SCREEN.width);
      const y = FIELD_TOP + wrap(hash(speck, 3) * lowest + gfx.time * wind.y * nearness, lowest - FIELD_TOP);
      gfx.rect(x, y, 1, 1, colour, alpha * (nearness / 2 + 0.3 * sin(gfx.time * 4 * nearness + speck * 67)));
    }
  };
}

/** Beams that sweep the sky from behind the next layer. */
export function searchlights(rate: number, colour: Colour): Layer {
  return (gfx, travelled, alpha) => {
    for (let beam = 0; beam < 3; beam++) {
      const x = wrap(beam * 190 - travelled * rate, 570) - 125;
      const aim = x + sin(gfx.time * 0.6 + beam * 130) * 100;
      const corners = [
        { x, y: FIELD_BOTTOM },
        { x: aim - 16, y: FIELD_TOP },
        { x: aim + 16, y: FIELD_TOP },
      ];
      gfx.polygon(corners, colour, alpha * 0.1);
    }
  };
}

/** A distant bolt every few seconds. It is thin, so that it lights no large area. */
export function lightning(colour: Colour): Layer {
  const [period, lasts] = [170, 14];
  return (gfx, _travelled, alpha) => {
    const [bolt, age] = [Math.floor(gfx.time / period), gfx.time % period];
    if (age >= lasts) return;
    let from = { x: 40 + hash(bolt) * 240, y: 40 };
    for (let joint = 0; joint < 12; joint++) {
      const to = { x: from.x + (hash(bolt, joint + 1) - 0.5) * 22, y: from.y + 11 };
      gfx.line(from, to, colour, 1.5, alpha * (1 - age / lasts));
      from = to;
    }
  };
}
