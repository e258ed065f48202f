import { cancellation } from '@shared/base/errors';
import type { JobControl, JobInput, JobName, JobOutput } from '@shared/bridge/jobs';
import { onMainEvent, request } from './bridge';

let lastJobId = 0;

/** Runs a job in one of the main process's workers. */
export async function runJob<N extends JobName>(
  name: N,
  input: JobInput<N>,
  { signal, onProgress }: JobControl = {},
): Promise<JobOutput<N>> {
  if (signal?.aborted) throw cancellation();
  const id = ++lastJobId;
  signal?.addEventListener('abort', () => void request('cancelJob', id));
  const stopListening = onMainEvent('jobProgress', (progress) => {
    if (progress.id === id) onProgress?.(progress.fraction);
  });
  try {
    return (await request('runJob', { id, name, input })) as JobOutput<N>;
  } finally {
    stopListening();
  }
}
