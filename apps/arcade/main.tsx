import { render } from 'preact';
import { App } from './shell/app.tsx';
import { keepOffline } from './shell/updates.ts';

render(<App />, document.body.appendChild(document.createElement('div')));

// Insecure pages and some private windows have no service workers. The site then simply needs the network.
if (import.meta.env.PROD) addEventListener('load', () => keepOffline().catch(() => undefined));
