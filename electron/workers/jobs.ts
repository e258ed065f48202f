import type { JobInput, JobName, JobOutput } from '@shared/bridge/jobs';

type Report = (fraction: number) => void;

/** Each loads its code when it is first run, so a worker that only builds starts quickly. */
const JOBS: { [N in JobName]: (input: JobInput<N>, report: Report) => Promise<JobOutput<N>> } = {
  async build({ map, options }, report) {
    const { buildMap } = await import('@shared/builders/build');
    return buildMap(map, options, report);
  },
  async check(request) {
    const { reportOn } = await import('@shared/checks/report/mapReport');
    return reportOn(request);
  },
  async previewImport(request) {
    const { previewImport } = await import('@shared/exchange/preview');
    return previewImport(request);
  },
  async compare(sides) {
    const { readArchive } = await import('@shared/archive/container');
    const { compareArchives } = await import('@shared/exchange/compare/archives');
    const [before, after] = [sides.before, sides.after].map(({ name, data }) =>
      readArchive(name, data),
    );
    return compareArchives(before, after);
  },
  async convert({ map, to }) {
    const { readMap } = await import('@shared/formats/codec');
    const { convertMap } = await import('@shared/formats/convert/convert');
    return convertMap(readMap(map), to);
  },
  async heat({ map, request }, report) {
    const { heatOf } = await import('@shared/checks/limits/heat');
    return heatOf(map, request, report);
  },
  async verify(map) {
    const { verifyMap } = await import('@shared/builders/verify/verify');
    return verifyMap(map);
  },
};

/** Does a job on the calling thread. */
export function performJob<N extends JobName>(
  name: N,
  input: JobInput<N>,
  report: Report,
): Promise<JobOutput<N>> {
  return JOBS[name](input, report);
}
