import type { Fields } from '../../base/elements';

const ON_THE_FLOOR = { triggerline_plane: true };

/**
 * UDMF's fields for each digit of a binary sector's special. One that is not here has none.
 * A trigger's `triggertag` is the sector's own tag.
 */
export const SECTOR_EFFECTS: Readonly<Record<number, Fields | undefined>> = {
  0x0: {},
  0x1: { damagetype: 'Generic' },
  0x2: { damagetype: 'Water' },
  0x3: { damagetype: 'Fire' },
  0x4: { damagetype: 'Electric' },
  0x5: { damagetype: 'Spike' },
  0x6: { damagetype: 'DeathPitTilt' },
  0x7: { damagetype: 'DeathPitNoTilt' },
  0x8: { damagetype: 'Instakill' },
  0xb: { damagetype: 'SpecialStage' },
  0xc: { outerspace: true },
  0xd: { doublestepup: true },
  0xe: { nostepdown: true },
  0x10: { triggerer: 'Mobj', ...ON_THE_FLOOR },
  0x20: { triggerer: 'AllPlayers' },
  0x30: { triggerer: 'AllPlayers', ...ON_THE_FLOOR },
  0x40: { triggerer: 'Player' },
  0x50: { triggerer: 'Player', ...ON_THE_FLOOR },
  0x80: { triggerline_mobj: true },
  // The game has long ignored these four.
  0x100: {},
  0x200: {},
  0x300: {},
  0x400: {},
  0x500: { speedpad: true },
  0x600: { jumpflip: true },
  0x1000: { starpostactivator: true },
  0x2000: { exit: true, specialstagepit: true, returnflag: true },
  0x3000: { redteambase: true },
  0x4000: { blueteambase: true },
  0x5000: { fan: true },
  0x6000: { supertransform: true },
  0x7000: { forcespin: true },
  0x8000: { zoomtubestart: true },
  0x9000: { zoomtubeend: true },
  0xa000: { finishline: true },
  0xb000: { ropehang: true },
  0xc000: { noclipcamera: true },
};
