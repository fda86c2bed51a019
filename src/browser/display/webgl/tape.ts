/** A tape's texture is 4,096 texels wide. */
export const ROW_BITS = 12;
const ROW = 1 << ROW_BITS;

/** For each kind of texel: the texture's format, the format and type of what is sent, and how many numbers that takes. */
const TEXELS = {
  pixel: ['RGBA8', 'RGBA', 'UNSIGNED_BYTE', 4],
  fourIntegers: ['RGBA32I', 'RGBA_INTEGER', 'INT', 4],
  twoIntegers: ['RG32I', 'RG_INTEGER', 'INT', 2],
  integer: ['R32I', 'RED_INTEGER', 'INT', 1],
  shortInteger: ['R16UI', 'RED_INTEGER', 'UNSIGNED_SHORT', 1],
} as const;

export type Texel = keyof typeof TEXELS;

/**
 * A growing array on the GPU, wound row by row into a texture. Bitmaps lie along it end to end, so that they need no
 * packing and leave no gaps.
 */
export class Tape {
  readonly #gl: WebGL2RenderingContext;
  readonly #unit: number;
  readonly #storage: GLenum;
  readonly #format: GLenum;
  readonly #type: GLenum;
  readonly #numbersPerTexel: number;
  #texture: WebGLTexture | null = null;
  #rows = 0;

  constructor(gl: WebGL2RenderingContext, unit: number, texel: Texel) {
    const [storage, format, type, numbers] = TEXELS[texel];
    this.#gl = gl;
    this.#unit = gl.TEXTURE0 + unit;
    this.#storage = gl[storage];
    this.#format = gl[format];
    this.#type = gl[type];
    this.#numbersPerTexel = numbers;
    // A shader's every sampler needs a texture of its own kind, even in a frame that does not read it.
    gl.activeTexture(this.#unit);
    this.#grow(1);
  }

  /** Writes `count` texels from texel `start` on. It returns false if the GPU has no room for them. */
  write(start: number, data: ArrayBufferView, count: number): boolean {
    if (count === 0) return true;
    const gl = this.#gl;
    gl.activeTexture(this.#unit);
    if (start + count > this.#rows * ROW && !this.#grow(Math.ceil((start + count) / ROW))) return false;
    // At most three rectangles: the rest of the first row, whole rows, and the start of the last.
    for (let done = 0; done < count; ) {
      const x = (start + done) % ROW;
      const width = Math.min(count - done, ROW - x);
      const rows = width === ROW ? (count - done) >> ROW_BITS : 1;
      const y = (start + done) >> ROW_BITS;
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        x,
        y,
        width,
        rows,
        this.#format,
        this.#type,
        data,
        done * this.#numbersPerTexel,
      );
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
    gl.texStorage2D(gl.TEXTURE_2D, 1, this.#storage, ROW, rows);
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
