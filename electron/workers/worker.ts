import { parentPort } from 'node:worker_threads';
import { packError } from '@shared/base/errors';
import type { JobInput, JobName } from '@shared/bridge/jobs';
import { performJob } from './jobs';
import type { JobReply, JobRequest } from './pool';

function reply(message: JobReply): void {
  parentPort?.postMessage(message);
}

parentPort?.on('message', async ({ name, input }: JobRequest) => {
  try {
    const report = (progress: number): void => reply({ progress });
    reply({ output: await performJob(name, input as JobInput<JobName>, report) });
  } catch (error) {
    reply({ error: packError(error) });
  }
});
