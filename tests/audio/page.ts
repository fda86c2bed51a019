import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { buildPage, newPage, STRICT_POLICY, serve } from '../support/browser.ts';

const folder = await buildPage(fileURLToPath(new URL('fixtures/page', import.meta.url)));
const url = await serve(folder, { policy: `${STRICT_POLICY}; connect-src 'self' data:` });

/** Opens the fixture. Its `run` is no gesture, whereas Playwright's own `evaluate` counts as one. */
export async function openAudioPage() {
  const { page, context, errors } = await newPage();
  await page.goto(url);
  const devtools = await context.newCDPSession(page);
  async function run(code, argument?) {
    const expression = `(${code})(${JSON.stringify(argument)})`;
    const reply = await devtools.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception.description);
    return reply.result.value;
  }
  const until = (code, argument?) => expect.poll(() => run(code, argument), { timeout: 60_000 }).toBe(true);
  return { page, errors, run, until, devtools };
}
