/** A tape's texture is 4,096 texels wide. */
export const ROW_BITS = 12;
const ROW = 1 << ROW_BITS;

/**
 * A growing array on the GPU, wound row by row into a texture. Bitmaps lie along it end to end, so that they need no
 * packing and leave no gaps.
 */
export class Tape {
  readonly #gl: WebGL2RenderingContext;
  readonly #unit: number;
  readonly #holdsPixels: boolean;
  #texture: WebGLTexture | null = null;
  #rows = 0;

  /** A texel is one RGBA pixel, or else four integers. */
  constructor(gl: WebGL2RenderingContext, unit: number, holds: 'pixels' | 'integers') {
    this.#gl = gl;
    this.#unit = unit;
    this.#holdsPixels = holds === 'pixels';
  }

  /** Writes `count` texels from texel `start` on. It returns false if the GPU has no room for them. */
  write(start: number, data: Int32Array, count: number): boolean {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + this.#unit);
    if (start + count > this.#rows * ROW && !this.#grow(Math.ceil((start + count) / ROW))) return false;
    const [format, type, view] = this.#holdsPixels
      ? [gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(data.buffer, data.byteOffset)]
      : [gl.RGBA_INTEGER, gl.INT, data];
    // At most three rectangles: the rest of the first row, whole rows, and the start of the last.
    for (let done = 0; done < count; ) {
      const x = (start + done) % ROW;
      const width = Math.min(count - done, ROW - x);
      const rows = width === ROW ? (count - done) >> ROW_BITS : 1;
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, (start + done) >> ROW_BITS, width, rows, format, type, view, done * 4);
      done += width * rows;
    }
    return true;
  }

  /** The GPU copies the old texture itself, since sending megabytes again would drop frames. */
  #grow(needed: number): boolean {
    const gl = this.#gl;
    const rows = Math.min(Math.max(needed, this.#rows * 2, 16), gl.getParameter(gl.MAX_TEXTURE_SIZE));
    const old = this.#texture;
    this.#texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.#texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, this.#holdsPixels ? gl.RGBA8 : gl.RGBA32I, ROW, rows);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
      gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
    }
    if (old) {
      const reader = gl.createFramebuffer();
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, reader);
      gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, old, 0);
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, ROW, this.#rows);
      gl.deleteFramebuffer(reader);
      gl.deleteTexture(old);
    }
    this.#rows = rows;
    return rows >= needed && gl.getError() === gl.NO_ERROR;
  }
}
