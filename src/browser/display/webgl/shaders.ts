import { FAR_OFF, LEAST_DRAWN } from '../../../gfx/crowds.ts';
import { FILL } from '../../../gfx/draw-list.ts';
import { ROW_BITS } from './tape.ts';

/** The `crowd` uniform is a crowd's first place in `bitmaps`, and its tint. While items are drawn, its `x` is this. */
export const NO_CROWD = -1;

const PREAMBLE = `#version 300 es
precision highp float;
precision highp int;
precision highp isampler2D;
precision highp usampler2D;
#define READ(tape, at) texelFetch(tape, ivec2((at) & ${(1 << ROW_BITS) - 1}, (at) >> ${ROW_BITS}), 0)
`;

/**
 * There are no vertex buffers: each corner reads its item or bullet from the draw list itself. `source` gives the place in the
 * atlas of any pixel of the screen, as a start, a step for each column and a step for each row. WebGL counts rows
 * from the bottom. A centre is tested by its bits because GPUs differ over NaN.
 */
const VERTEX = `
uniform isampler2D items, entries, centres, bitmaps;
uniform usampler2D looks;
uniform vec2 screen;
uniform ivec2 crowd;
flat out ivec3 source;
flat out vec4 tint;
void main() {
  int quad = gl_VertexID >> 2;
  ivec4 entry;
  ivec2 corner, size, steps;
  int rgba;
  if (crowd.x == ${NO_CROWD}) {
    ivec4 item = READ(items, quad);
    bool isFill = item.x == ${FILL};
    entry = READ(entries, item.x);
    corner = ivec2(item.y << 16, item.y) >> 16;
    size = isFill ? ivec2(item.w & 65535, item.w >> 16) : entry.yz;
    steps = isFill ? ivec2(0) : ivec2(1, size.x);
    rgba = item.z;
  } else {
    int look = crowd.x + int(READ(looks, quad).x);
    int index = READ(bitmaps, look).x;
    ivec2 bits = READ(centres, quad).xy;
    bool isNear = max(bits.x & 0x7fffffff, bits.y & 0x7fffffff) < floatBitsToInt(${FAR_OFF}.);
    entry = READ(entries, max(index, 0));
    size = index >= ${LEAST_DRAWN} && isNear ? entry.yz : ivec2(0);
    corner = (ivec2(intBitsToFloat(bits)) - size) >> 1;
    steps = ivec2(1, size.x);
    rgba = crowd.y;
  }
  int bottomRow = int(screen.y) - 1;
  source = ivec3(entry.x - corner.x * steps.x + (bottomRow - corner.y) * steps.y, steps.x, -steps.y);
  tint = vec4(ivec4(rgba) >> ivec4(0, 8, 16, 24) & 255);
  vec2 position = vec2(corner + size * (ivec2(gl_VertexID, gl_VertexID >> 1) & 1));
  gl_Position = vec4((position / screen * 2. - 1.) * vec2(1, -1), 0, 1);
}`;

/** It rounds the tinted pixel to bytes before it is blended, as the software renderer does. */
const FRAGMENT = `
uniform highp sampler2D pixels;
flat in ivec3 source;
flat in vec4 tint;
out vec4 colour;
void main() {
  int at = source.x + int(gl_FragCoord.x) * source.y + int(gl_FragCoord.y) * source.z;
  colour = round(READ(pixels, at) * tint) / 255.;
}`;

/** Builds and selects the one program. It gives nothing if the driver refuses it. */
export function linkProgram(gl: WebGL2RenderingContext): WebGLProgram | undefined {
  const program = gl.createProgram();
  const attach = (type: GLenum, source: string): void => {
    const shader = gl.createShader(type);
    if (!shader) return;
    gl.shaderSource(shader, PREAMBLE + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  };
  if (gl.isContextLost()) return undefined;
  attach(gl.VERTEX_SHADER, VERTEX);
  attach(gl.FRAGMENT_SHADER, FRAGMENT);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return undefined;
  gl.useProgram(program);
  return program;
}
