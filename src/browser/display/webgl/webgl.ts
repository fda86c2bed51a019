import type { Pixel } from '../../../gfx/colour.ts';
import type { DrawList } from '../../../gfx/draw-list.ts';
import type { CreatePresenter, Presenter } from '../presenter.ts';
import { linkProgram, NO_CROWD } from './shaders.ts';
import { createUploader } from './upload.ts';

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
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  return picture;
}

/** Shows a draw list with a draw call for each crowd and each run of items. No JavaScript runs for each quad. */
export const webglPresenter: CreatePresenter = (canvas, width, height) => {
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  const program = gl && linkProgram(gl);
  if (!program) return FAILED;
  const upload = createUploader(gl, program);
  const crowdUniform = gl.getUniformLocation(program, 'crowd');
  const picture = createPicture(gl, width, height);
  let quads = 0;
  let hasRoom = true;

  preferFirstCorner(gl);
  gl.viewport(0, 0, width, height);
  gl.uniform2f(gl.getUniformLocation(program, 'screen'), width, height);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.disable(gl.DITHER);
  gl.enable(gl.BLEND);
  gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);

  const reserveQuads = (count: number): void => {
    if (count <= quads) return;
    quads = count * 2;
    const indices = new Uint32Array(quads * 6).map((_, at) => Math.floor(at / 6) * 4 + QUAD[at % 6]!);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  };
  const clear = (colour: Pixel): void => {
    gl.clearColor((colour & 255) / 255, ((colour >> 8) & 255) / 255, ((colour >> 16) & 255) / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  };
  const drawQuads = (first: number, end: number, firstBitmap = NO_CROWD, tint = 0): void => {
    if (first === end) return;
    reserveQuads(end);
    gl.uniform2i(crowdUniform, firstBitmap, tint);
    gl.drawElements(gl.TRIANGLES, (end - first) * QUAD.length, gl.UNSIGNED_INT, first * QUAD.length * 4);
  };
  const drawInOrder = ({ count, crowds }: DrawList): void => {
    let item = 0;
    for (let at = 0; crowds && at < crowds.count; at++) {
      const { itemsBelow, first, end, firstBitmap, tint } = crowds.all[at]!;
      drawQuads(item, itemsBelow);
      drawQuads(first, end, firstBitmap, tint);
      item = itemsBelow;
    }
    drawQuads(item, count);
  };

  return {
    present(list: DrawList, zoom: number) {
      hasRoom &&= upload(list);
      if (!hasRoom) return;
      if (zoom > 1) gl.bindFramebuffer(gl.FRAMEBUFFER, picture);
      clear(list.background);
      drawInOrder(list);
      if (zoom === 1) return;
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
      gl.blitFramebuffer(0, 0, width, height, 0, 0, width * zoom, height * zoom, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    },
    hasFailed: () => !hasRoom || gl.isContextLost(),
    // A page may hold only a few contexts at once.
    close: () => gl.getExtension('WEBGL_lose_context')?.loseContext(),
  };
};
