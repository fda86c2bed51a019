import type { Settings } from '../settings.ts';
import type { Page } from './page.ts';
import { button, choice, slider } from './widgets.ts';

type Named<Value> = { [Name in keyof Settings]: Settings[Name] extends Value ? Name : never }[keyof Settings];

export const settingsPage: Page = ({ play, configure }) => {
  const pick = <Name extends Named<string | number | boolean>>(
    text: string,
    name: Name,
    ...values: Settings[Name][]
  ): Node => choice(text, values, play.settings[name], (value) => configure({ [name]: value }));
  const toggle = (text: string, name: Named<boolean>): Node => pick(text, name, false, true);
  const level = (text: string, name: Named<number>, range: [number, number, number] = [0, 1, 0.1]): Node =>
    slider(text, range, play.settings[name], (value) => configure({ [name]: value }));
  const toggleFullScreen = (): Promise<void> =>
    document.fullscreenElement ? document.exitFullscreen() : play.element.requestFullscreen();
  const body = [
    level('Sound', 'effectsVolume'),
    level('Music', 'musicVolume'),
    toggle('Autofire', 'autofire'),
    level('Stick dead zone', 'deadZone', [0.1, 0.9, 0.05]),
    play.game.drag && level('Touch speed', 'touchSensitivity', [0.25, 4, 0.25]),
    toggle('Left-handed touch', 'leftHanded'),
    pick('Scaling', 'scaling', 'auto', 'whole', 'fit'),
    pick('Rotation', 'rotation', 0, 90, 180, 270),
    toggle('Scanlines', 'scanlines'),
    toggle('Flashes', 'flash'),
    toggle('Shake', 'shake'),
    level('Dim background', 'dim'),
    document.fullscreenEnabled && button('Full screen', toggleFullScreen),
  ];
  return { title: 'Settings', className: 'wide', body: body.filter((item) => !!item) };
};
