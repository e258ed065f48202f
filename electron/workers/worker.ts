import { parentPort } from 'node:worker_threads';
import { packError } from '@shared/base/errors';
import type { JobInput, JobName } from '@shared/bridge/jobs';
import { performJob } from './jobs';
import type { JobReply, JobRequest } from './pool';
import { tidyWhenIdle } from './tidy';

/** Each report crosses two processes, and no bar shows finer steps. */
const SMALLEST_STEP = 0.02;

function reply(message: JobReply): void {
  parentPort?.postMessage(message);
}

parentPort?.on('message', async ({ name, input }: JobRequest) => {
  try {
    let reported = 0;
    const report = (progress: number): void => {
      if (Math.abs(progress - reported) >= SMALLEST_STEP)
        reply({ progress: (reported = progress) });
    };
    reply({ output: await performJob(name, input as JobInput<JobName>, report) });
  } catch (error) {
    reply({ error: packError(error) });
  }
  tidyWhenIdle();
});
