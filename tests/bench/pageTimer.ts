import type { App } from '../support/launch';

/** Times the page's scripts, or all its work, from an input event through the frames that show its outcome. */
export async function pageTimer(
  app: App,
  metric: 'ScriptDuration' | 'TaskDuration' = 'ScriptDuration',
) {
  const devtools = await app.page.context().newCDPSession(app.page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spentMs = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === metric)!.value * 1000;
  };
  return async (input: () => Promise<unknown>) => {
    await app.frames();
    const before = await spentMs();
    await input();
    await app.frames();
    return (await spentMs()) - before;
  };
}
