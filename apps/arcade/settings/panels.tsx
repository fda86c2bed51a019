import './settings.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Settings } from 'tamaya/browser';
import { changeSettings, settings } from '../saves/preferences.ts';
import { useWatched, Watched } from '../shell/watched.ts';
import { Choice, Slider, Toggle } from '../ui/fields.tsx';
import { BindingsEditor } from './bindings.tsx';
import { useSettingsWords } from './words.ts';

type Words = ReturnType<typeof useSettingsWords>;

const fullScreen = new Watched(!!document.fullscreenElement);
addEventListener('fullscreenchange', () => {
  fullScreen.value = !!document.fullscreenElement;
});

/** A browser may refuse when only a pad has been pressed, and the switch then stays as it was. */
function setFullScreen(wanted: boolean): void {
  (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => undefined);
}

/** Every setting, for the settings page and for a paused game. `children` follow the last panel of switches. */
export function SettingsPanels({ children }: { children?: ComponentChildren }): VNode {
  const words = useSettingsWords();
  const chosen = useWatched(settings);
  const isFullScreen = useWatched(fullScreen);
  const field = <Name extends keyof Settings & keyof Words>(name: Name) => ({
    label: words[name],
    value: chosen[name],
    onChange: (value: Settings[Name]) => changeSettings({ [name]: value }),
  });
  return (
    <div class="settings">
      <div class="stack">
        <section class="panel fields">
          <h2>{words.sound}</h2>
          <Slider {...field('effectsVolume')} />
          <Slider {...field('musicVolume')} />
        </section>
        <section class="panel fields">
          <h2>{words.picture}</h2>
          {document.fullscreenEnabled && (
            <Toggle label={words.fullScreen} value={isFullScreen} onChange={setFullScreen} />
          )}
          <Choice
            {...field('scaling')}
            values={['auto', 'whole', 'fit'] as const}
            nameOf={(way) => words.scalings[way]}
          />
          <Choice {...field('rotation')} values={[0, 90, 180, 270] as const} nameOf={(degrees) => `${degrees}°`} />
          <Toggle {...field('scanlines')} />
          <Toggle {...field('flash')} />
          <Toggle {...field('shake')} />
          <Slider {...field('dim')} />
        </section>
        <section class="panel fields">
          <h2>{words.play}</h2>
          <Toggle {...field('autofire')} />
          <Slider {...field('deadZone')} min={0.1} max={0.9} />
          <Slider {...field('touchSensitivity')} min={0.25} max={4} step={0.25} />
          <Toggle {...field('leftHanded')} />
        </section>
      </div>
      <div class="stack">
        <BindingsEditor />
        {children}
      </div>
    </div>
  );
}
