const SOFTWARE_RASTERISERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

let answer: boolean | undefined;

/** Whether WebGL2 runs on real hardware. Asking takes a while, so it is done once. */
export function hasGpu(): boolean {
  if (answer === undefined) {
    const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
    // That flag is not enough: Chromium can grant a context on its software rasteriser in spite of it.
    const names = gl?.getExtension('WEBGL_debug_renderer_info');
    answer = !!names && !SOFTWARE_RASTERISERS.test(gl!.getParameter(names.UNMASKED_RENDERER_WEBGL));
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
  }
  return answer;
}
