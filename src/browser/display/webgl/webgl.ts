import type { Atlas, DrawList } from '../../../gfx/draw-list.ts';
import type { CreatePresenter, Presenter } from '../presenter.ts';
import { linkProgram } from './shaders.ts';
import { Tape } from './tape.ts';

/** The two triangles of a quad, whose corners are numbered in reading order. */
const QUAD = [0, 1, 2, 2, 1, 3];

/** For a machine that cannot run the back end at all. */
const FAILED: Presenter = { present() {}, hasFailed: () => true };

/** Direct3D and Metal take a flat value from a triangle's first corner, and are slow to imitate anything else. */
function preferFirstCorner(gl: WebGL2RenderingContext): void {
  const extension = gl.getExtension('WEBGL_provoking_vertex');
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

/** The picture is drawn at the game's own size and then enlarged, so a large window costs no more for each sprite. */
function createPicture(gl: WebGL2RenderingContext, width: number, height: number): WebGLFramebuffer {
  const picture = gl.createFramebuffer();
  const storage = gl.createRenderbuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, storage);
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
  gl.bindFramebuffer(gl.FRAMEBUFFER, picture);
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, storage);
  gl.viewport(0, 0, width, height);
  return picture;
}

/** Shows a draw list with one upload and one draw call. No JavaScript runs for each item. */
export const webglPresenter: CreatePresenter = (canvas, width, height) => {
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  const program = gl && linkProgram(gl);
  if (!program) return FAILED;
  const tape = (name: string, unit: number, holds: 'pixels' | 'integers'): Tape => {
    gl.uniform1i(gl.getUniformLocation(program, name), unit);
    return new Tape(gl, unit, holds);
  };
  const pixels = tape('pixels', 0, 'pixels');
  /** For each bitmap: where it starts in `pixels`, its width and its height. */
  const entries = tape('entries', 1, 'integers');
  const items = tape('items', 2, 'integers');
  const picture = createPicture(gl, width, height);
  let sent = { atlas: undefined as Atlas | undefined, bitmaps: 0, pixels: 0 };
  let quads = 0;
  let hasRoom = true;

  preferFirstCorner(gl);
  gl.uniform2f(gl.getUniformLocation(program, 'screen'), width, height);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.disable(gl.DITHER);
  gl.enable(gl.BLEND);
  gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
  gl.clearColor(0, 0, 0, 1);

  const sendNewBitmaps = (atlas: Atlas): boolean => {
    if (atlas !== sent.atlas) sent = { atlas, bitmaps: 0, pixels: 0 };
    for (; sent.bitmaps < atlas.bitmaps.length; sent.bitmaps++) {
      const bitmap = atlas.bitmaps[sent.bitmaps]!;
      const area = bitmap.width * bitmap.height;
      const entry = Int32Array.of(sent.pixels, bitmap.width, bitmap.height, 0);
      if (!pixels.write(sent.pixels, bitmap.pixels, area) || !entries.write(sent.bitmaps, entry, 1)) return false;
      sent.pixels += area;
    }
    return true;
  };
  const reserveQuads = (count: number): void => {
    if (count <= quads) return;
    quads = count * 2;
    const indices = new Uint32Array(quads * 6).map((_, at) => Math.floor(at / 6) * 4 + QUAD[at % 6]!);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  };

  return {
    present(list: DrawList, zoom: number) {
      hasRoom &&= sendNewBitmaps(list.atlas) && items.write(0, list.items, list.count);
      if (!hasRoom) return;
      reserveQuads(list.count);
      gl.bindFramebuffer(gl.FRAMEBUFFER, picture);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.drawElements(gl.TRIANGLES, list.count * 6, gl.UNSIGNED_INT, 0);
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
      // The picture's first row is its top, and the canvas's is its bottom.
      gl.blitFramebuffer(0, 0, width, height, 0, height * zoom, width * zoom, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    },
    hasFailed: () => !hasRoom || gl.isContextLost(),
    // A page may hold only a few contexts at once.
    close: () => gl.getExtension('WEBGL_lose_context')?.loseContext(),
  };
};
