import { type MessagePort, Worker } from 'node:worker_threads';
import { describeError, type Log } from './trial.ts';

interface Caps {
  /** The longest that one piece of work may take. */
  seconds: number;
  heapMegabytes: number;
}

/** The log that a supervised worker writes to. */
export function logTo(port: MessagePort): Log {
  const send = (kind: keyof Log) => (text: string) => port.postMessage([kind, text]);
  return { begin: send('begin'), say: send('say'), fault: send('fault') };
}

/** Runs a module in a worker, which is the only way to stop an endless loop and survive running out of memory. */
export function supervise(module: URL, workerData: unknown, caps: Caps, log: Omit<Log, 'begin'>): Promise<void> {
  const worker = new Worker(module, { workerData, resourceLimits: { maxOldGenerationSizeMb: caps.heapMegabytes } });
  let work = 'Starting';
  let patience: NodeJS.Timeout | undefined;
  const giveUp = (): void => {
    log.fault(`${work}: still running after ${caps.seconds} s`);
    void worker.terminate();
  };
  worker.on('message', ([kind, text]: [keyof Log, string]) => {
    if (kind !== 'begin') return log[kind](text);
    work = text;
    patience = patience?.refresh() ?? setTimeout(giveUp, caps.seconds * 1000);
  });
  // An error can overtake the messages before it, which have all arrived by the exit.
  worker.on('error', (error) => worker.on('exit', () => log.fault(`${work}: ${describeError(error)}`)));
  return new Promise<void>((ended) => worker.on('exit', () => ended())).finally(() => clearTimeout(patience));
}
