import * as z from 'zod';
import { InputError } from '@shared/base/errors';
import type { PortListing } from '@shared/bridge/playtest';
import { PORT_IDS, PORTS, type PortId } from '@shared/games/rules/ports';
import { findPort, playInPort, programAt } from '../../files/ports';
import { BYTES, GAME_KEY, INDEX } from '../../files/schemas';
import type { Services } from '../services';
import { askForPaths } from './files';
import { handler, NO_INPUT, type Handlers } from './handler';

const PORT = z.enum(PORT_IDS);

const PLAYTEST = z.object({
  preferredPort: PORT.optional(),
  game: GAME_KEY,
  mapName: z.string(),
  skill: INDEX.min(1).max(5),
  hasMonsters: z.boolean(),
  name: z.string(),
  bytes: BYTES,
  iwad: z.union([INDEX, z.literal('self')]).optional(),
  resources: z.array(INDEX),
});

function listPorts({ settings }: Services): PortListing[] {
  const chosen = settings.files.value.ports;
  return PORT_IDS.map((id) => {
    const path = findPort(id, chosen);
    return { id, path, isChosen: path !== undefined && path === chosen[id] };
  });
}

function remember(id: PortId, program: string | undefined, { settings }: Services): void {
  const others = Object.entries(settings.files.value.ports).filter(([port]) => port !== id);
  settings.files.update({
    ports: Object.fromEntries(program ? [...others, [id, program]] : others),
  });
}

export const portHandlers = {
  listPorts: handler(NO_INPUT, (_, services) => listPorts(services)),

  // It takes no handle, or any file that was ever opened could be made the program.
  choosePort: handler(PORT, async (id, services) => {
    const title = `Choose the program of ${PORTS[id].title}`;
    const [path] = await askForPaths({ title, properties: ['openFile'] }, services);
    const program = path && programAt(path);
    if (path && !program) throw new InputError('it is not a program', { file: path });
    if (program) remember(id, program, services);
    return listPorts(services);
  }),

  forgetPort: handler(PORT, (id, services) => {
    remember(id, undefined, services);
    return listPorts(services);
  }),

  playtest: handler(PLAYTEST, (test, { settings, handles }) =>
    playInPort(test, settings.files.value.ports, (handle) => handles.pathOf(handle)),
  ),
} satisfies Partial<Handlers>;
