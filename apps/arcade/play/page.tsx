import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { mount } from 'tamaya/browser';
import { CATALOGUE } from '../../../games/catalogue.ts';
import type { PageProps } from '../shell/pages.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { useMenu } from '../ui/use-menu.ts';

export const layout = 'bare';

export default function PlayPage({ path: [id = ''] }: PageProps): VNode {
  const screen = useRef<HTMLDivElement>(null);
  const { value: game } = useLoaded(async () => CATALOGUE.get(id)?.(), id);
  useMenu();
  useEffect(() => {
    const play = game && mount(game, screen.current!);
    return () => play?.unmount();
  }, [game]);
  return <div ref={screen} style={{ height: '100dvh' }} />;
}
