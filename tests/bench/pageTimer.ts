/** Both time the page's own thread, from an input event through the frames that show its outcome. */
import type { App } from '../support/launch';

type Input = () => Promise<unknown>;

interface Span {
  name: string;
  ts: number;
  dur?: number;
  /** Of the processor's time, in microseconds. */
  tdur?: number;
  pid: number;
  tid: number;
}

/** All of its work, layout and painting included. */
export async function taskTimer(app: App) {
  const devtools = await app.page.context().newCDPSession(app.page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spentMs = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const secondsOf = (wanted: string) => metrics.find(({ name }) => name === wanted)!.value;
    return (secondsOf('TaskDuration') - secondsOf('DevToolsCommandDuration')) * 1000;
  };
  return async (input: Input) => {
    await app.frames();
    const before = await spentMs();
    await input();
    await app.frames();
    return (await spentMs()) - before;
  };
}

/** From a trace, since Chromium's own sum leaves out promise callbacks, and so all of Vue's work. */
export async function scriptTimer(app: App) {
  const devtools = await app.page.context().newCDPSession(app.page);
  let spans: Span[] = [];
  devtools.on('Tracing.dataCollected', ({ value }) => spans.push(...(value as never as Span[])));
  return async (input: Input) => {
    spans = [];
    await app.frames();
    const traceConfig = { includedCategories: ['devtools.timeline', 'v8.execute'] };
    await devtools.send('Tracing.start', { traceConfig });
    await input();
    await app.frames();
    const ended = new Promise((resolve) => devtools.once('Tracing.tracingComplete', resolve));
    await Promise.all([devtools.send('Tracing.end'), ended]);
    return scriptMsIn(spans);
  };
}

function scriptMsIn(spans: Span[]) {
  const page = spans.find(({ name }) => name === 'FireAnimationFrame')!;
  const scripts = spans
    .filter(({ pid, tid }) => pid === page.pid && tid === page.tid)
    .filter(({ name }) => name === 'FunctionCall' || name === 'RunMicrotasks')
    .sort((a, b) => a.ts - b.ts);
  let [total, end] = [0, 0];
  for (const { ts, dur = 0, tdur = 0 } of scripts) {
    if (ts < end) continue;
    total += tdur;
    end = ts + dur;
  }
  return total / 1000;
}
