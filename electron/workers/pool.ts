import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { cancellation, InputError, unpackError, type PackedError } from '@shared/base/errors';
import type { JobControl, JobInput, JobName, JobOutput } from '@shared/bridge/jobs';

export interface JobRequest {
  readonly name: JobName;
  readonly input: unknown;
}

export type JobReply = { progress: number } | { output: unknown } | { error: PackedError };

interface Job extends JobRequest, JobControl {
  hasLostWorker?: boolean;
  resolve(output: unknown): void;
  reject(error: Error): void;
}

/** Beside this bundle, wherever the app or the package is installed. */
const WORKER_SCRIPT = new URL('./worker.js', import.meta.url);

/**
 * Warm workers and a queue. It is our own because jobs report progress, and because a pool
 * library's start-up would cost a good part of a whole build.
 */
export class WorkerPool {
  private readonly idle: Worker[] = [];
  private readonly busy = new Map<Worker, Job>();
  private readonly queue: Job[] = [];

  constructor(
    private readonly size = availableParallelism(),
    private readonly script: URL = WORKER_SCRIPT,
  ) {}

  run<N extends JobName>(
    name: N,
    input: JobInput<N>,
    control: JobControl = {},
  ): Promise<JobOutput<N>> {
    return new Promise((resolve, reject) => {
      if (control.signal?.aborted) return reject(cancellation());
      const job: Job = { name, input, ...control, resolve, reject };
      control.signal?.addEventListener('abort', () => this.cancel(job));
      this.queue.push(job);
      this.dispatch();
    });
  }

  close(): void {
    for (const job of [...this.queue, ...this.busy.values()]) this.cancel(job);
    for (const worker of this.idle.splice(0)) void worker.terminate();
  }

  private dispatch(): void {
    while (this.busy.size < this.size) {
      const job = this.queue.shift();
      if (!job) return;
      const worker = this.idle.pop() ?? this.spawn();
      this.busy.set(worker, job);
      worker.ref();
      worker.postMessage({ name: job.name, input: job.input } satisfies JobRequest);
    }
  }

  private spawn(): Worker {
    const worker = new Worker(this.script);
    worker.on('message', (reply: JobReply) => this.hear(worker, reply));
    worker.on('error', (error) => this.bury(worker, error.message));
    worker.on('exit', () => this.bury(worker, 'it stopped'));
    return worker;
  }

  private hear(worker: Worker, reply: JobReply): void {
    const job = this.busy.get(worker);
    if (!job) return;
    if ('progress' in reply) return job.onProgress?.(reply.progress);
    this.busy.delete(worker);
    this.idle.push(worker);
    // An idle worker must not keep the command line from ending.
    worker.unref();
    if ('error' in reply) job.reject(unpackError(reply.error));
    else job.resolve(reply.output);
    this.dispatch();
  }

  /** A fresh worker takes the dead one's place and its job, unless that job has now killed two. */
  private bury(worker: Worker, cause: string): void {
    if (this.idle.includes(worker)) this.idle.splice(this.idle.indexOf(worker), 1);
    const job = this.busy.get(worker);
    this.busy.delete(worker);
    if (job && !job.hasLostWorker) {
      job.hasLostWorker = true;
      this.queue.unshift(job);
    } else {
      job?.reject(new InputError(`the worker died during the ${job.name}: ${cause}`));
    }
    this.dispatch();
  }

  /** Jobs never yield, so the only way to stop a running one is to end its worker. */
  private cancel(job: Job): void {
    job.reject(cancellation());
    if (this.queue.includes(job)) this.queue.splice(this.queue.indexOf(job), 1);
    for (const [worker, running] of this.busy) {
      if (running !== job) continue;
      this.busy.delete(worker);
      void worker.terminate();
    }
    this.dispatch();
  }
}
