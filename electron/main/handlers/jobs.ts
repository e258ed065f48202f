import * as z from 'zod';
import { INDEX } from '../../files/schemas';
import { handler, type Handlers } from './handler';

export const jobHandlers = {
  runJob: handler(
    z.object({ id: INDEX, name: z.unknown(), input: z.unknown() }),
    async (request, services) => {
      const { id, input } = request;
      const controller = new AbortController();
      services.runningJobs.set(id, controller);
      try {
        // These are most of our schemas, and making them would hold up the start.
        const { JOB_INPUTS, JOB_NAME } = await import('./jobSchemas');
        const name = JOB_NAME.parse(request.name);
        return await services.pool.run(name, JOB_INPUTS[name].parse(input), {
          signal: controller.signal,
          onProgress: (fraction) => services.send('jobProgress', { id, fraction }),
        });
      } finally {
        services.runningJobs.delete(id);
      }
    },
  ),
  cancelJob: handler(INDEX, (id, { runningJobs }) => runningJobs.get(id)?.abort()),
} satisfies Partial<Handlers>;
