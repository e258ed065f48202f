import { cancellation } from '@shared/base/errors';
import type { JobControl, JobInput, JobName, JobOutput } from '@shared/bridge/jobs';
import { onMainEvent, request, sendAhead } from './bridge';

let lastJobId = 0;

/** Runs a job in one of the main process's workers. */
export async function runJob<N extends JobName>(
  name: N,
  input: JobInput<N>,
  { signal, onProgress }: JobControl = {},
): Promise<JobOutput<N>> {
  if (signal?.aborted) throw cancellation();
  const id = ++lastJobId;
  const cancel = (): void => void request('cancelJob', id);
  const stopListening = onMainEvent('jobProgress', (progress) => {
    if (progress.id === id) onProgress?.(progress.fraction);
  });
  try {
    const output = request('runJob', { id, name, input: await sendAhead(input) });
    // Even a job that was cancelled on its way is started, since that frees what was sent.
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);
    return (await output) as JobOutput<N>;
  } finally {
    stopListening();
  }
}
