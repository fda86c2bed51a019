import type { DrawList } from '../../gfx/draw-list.ts';
import { append } from '../dom.ts';
import type { Settings } from '../settings.ts';
import { hasGpu } from './has-gpu.ts';
import type { Caption } from './page-painter.ts';
import { type CreatePresenter, type Presenter, type Renderer, softwarePresenter } from './presenter.ts';

/** `auto` scaling keeps to whole pixels while they give at least this much of the fitted size. */
const LEAST_WHOLE_SHARE = 0.85;
/** Looking for a GPU holds the page up for a moment, so it waits until the first frame is on the screen. */
const PROBE_DELAY_MS = 100;

/** All that decides the picture's size and place. */
interface Layout extends Pick<Settings, 'scaling' | 'rotation' | 'scanlines'> {
  /** In the game's pixels. */
  width: number;
  height: number;
  /** The room for it, in CSS pixels. */
  clientWidth: number;
  clientHeight: number;
  ratio: number;
}

function isSame(layout: Layout, other: Layout): boolean {
  let key: keyof Layout;
  for (key in layout) if (layout[key] !== other[key]) return false;
  return true;
}

/** The picture on the page: a canvas, enlarged sharply and evenly to fill an element. */
export class Display {
  /** Holds everything. It takes the picture's shape when its parent has no height of its own. */
  readonly root: HTMLElement;
  /** The room for the picture. Touch controls make it smaller. */
  readonly frame: HTMLElement;
  /** CSS pixels for each of the game's. */
  scale = 1;
  readonly #picture: HTMLElement;
  /** Lies over the picture, for scanlines and captions. */
  readonly #glass: HTMLElement;
  #createPresenter = softwarePresenter;
  /** The back end that was asked for, until the first frame has been shown. */
  #wanted: Renderer | 'auto' | undefined;
  #canvas: HTMLCanvasElement | undefined;
  #presenter: Presenter | undefined;
  #layout: Layout | undefined;
  #zoom = 1;
  #captions = '';

  constructor(parent: HTMLElement, wanted: Renderer | 'auto' = 'auto') {
    this.root = append(
      parent,
      'div',
      'position:relative;width:100%;height:100%;max-height:100dvh;overflow:clip;outline:0;background:#11121c;' +
        'user-select:none;-webkit-user-select:none;-webkit-tap-highlight-color:#0000',
    );
    this.frame = append(this.root, 'div', 'position:absolute;inset:0');
    this.#picture = append(this.frame, 'div', 'position:absolute;left:0;top:0;transform-origin:0 0');
    this.#glass = append(this.#picture, 'div', 'position:absolute;inset:0;container-type:size;overflow:clip');
    this.#wanted = wanted;
  }

  /** The back end in use. */
  get renderer(): Renderer {
    return this.#createPresenter === softwarePresenter ? 'software' : 'webgl2';
  }

  /** Shows a list. With `changed` false it is shown again only if the layout calls for that. */
  show(list: DrawList, changed: boolean, settings: Settings): void {
    this.#present(list, changed, settings);
    if (this.#presenter!.hasFailed?.()) {
      this.#use(softwarePresenter);
      this.#present(list, true, settings);
    }
    const wanted = this.#wanted;
    this.#wanted = undefined;
    // The first frames are always drawn in software, which has nothing to load or compile.
    if (wanted && wanted !== 'software') setTimeout(() => this.#tryWebgl(wanted === 'webgl2'), PROBE_DELAY_MS);
  }

  #tryWebgl(forced: boolean): void {
    if (!this.root.isConnected || !(forced || hasGpu())) return;
    // If it cannot be fetched, software carries on.
    import('./webgl/webgl.ts').then(({ webglPresenter }) => this.#use(webglPresenter), console.warn);
  }

  /** A canvas keeps its first kind of context, so the next frame makes a new one. */
  #use(createPresenter: CreatePresenter): void {
    this.#createPresenter = createPresenter;
    this.#layout = undefined;
  }

  #present(list: DrawList, changed: boolean, { scaling, rotation, scanlines }: Settings): void {
    const { width, height } = list;
    const last = this.#layout;
    const isNewSize = last?.width !== width || last.height !== height;
    if (isNewSize) {
      this.#presenter?.close?.();
      this.#canvas?.remove();
      this.#canvas = append(this.#picture, 'canvas', 'display:block;width:100%;height:100%');
      this.#presenter = this.#createPresenter(this.#canvas, width, height);
    }
    if (isNewSize || last.rotation !== rotation) {
      this.root.style.aspectRatio = `var(--touch-shape,${rotation % 180 ? `${height}/${width}` : `${width}/${height}`})`;
    }
    // A ResizeObserver would save these reads, but it reports a frame late, and can upset the page's own observers.
    const { clientWidth, clientHeight } = this.frame;
    const layout = { width, height, clientWidth, clientHeight, ratio: devicePixelRatio, scaling, rotation, scanlines };
    if (isNewSize || !isSame(layout, last)) this.#layOut(layout);
    else if (!changed) return;
    this.#presenter!.present(list, this.#zoom);
  }

  /** Sizes and places the canvas, which leaves it blank. */
  #layOut(layout: Layout): void {
    const { width, height, clientWidth, clientHeight, ratio, scaling, rotation, scanlines } = layout;
    const [across, down] = rotation % 180 ? [height, width] : [width, height];
    const [roomX, roomY] = [clientWidth * ratio, clientHeight * ratio];
    const canvas = this.#canvas!;
    const fitted = Math.min(roomX / across, roomY / down);
    const whole = Math.floor(fitted);
    const least = { whole: 0, auto: LEAST_WHOLE_SHARE, fit: 1 }[scaling];
    const isWhole = whole > 0 && whole >= fitted * least;
    const scale = isWhole ? whole : fitted;
    // A fitted picture is enlarged by a whole number and then shrunk smoothly, which keeps its pixels equal.
    const zoom = isWhole ? 1 : whole + 1;
    const centre = (room: number, side: number): number =>
      (Math.round((room - side * scale) / 2) + (side * scale) / 2) / ratio;
    this.#layout = layout;
    this.#zoom = zoom;
    this.scale = scale / ratio;
    canvas.width = width * zoom;
    canvas.height = height * zoom;
    // A transform is not rounded to CSS pixels, as a size or a position would be.
    Object.assign(this.#picture.style, {
      width: `${canvas.width}px`,
      height: `${canvas.height}px`,
      imageRendering: isWhole ? 'pixelated' : 'auto',
      transform: `translate(${centre(roomX, across)}px,${centre(roomY, down)}px)rotate(${rotation}deg)scale(${this.scale / zoom})translate(-50%,-50%)`,
    });
    this.#glass.style.background = scanlines ? `linear-gradient(#0000 50%,#0005 0)0 0/100% ${zoom}px` : '';
  }

  /** Replaces the lines of HTML text over the picture. */
  caption(lines: readonly Caption[]): void {
    if (this.#captions === lines.join()) return;
    this.#captions = lines.join();
    this.#glass.replaceChildren();
    for (const [text, style] of lines) append(this.#glass, 'div', style).textContent = text;
  }

  close(): void {
    this.#presenter?.close?.();
    this.root.remove();
  }
}
