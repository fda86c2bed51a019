export type { CreatePresenter, Presenter } from './display/presenter.ts';
export type { HostOptions } from './host.ts';
export type { Action, Bindings } from './input/bindings.ts';
export { mount } from './mount.ts';
export type { MountOptions, Play } from './play.ts';
export { type Playback, type WatchOptions, watch } from './playback.ts';
export type { Phase, Prompts } from './screens.ts';
export { defaultSettings, type Settings } from './settings.ts';
export { showError } from './show-error.ts';
