import type { Lump } from '../../archive/archive';
import { NO_BYTES, viewOf } from '../../base/bytes';
import type { MapFormat } from '../../base/elements';
import { unlessFaulty } from '../../base/errors';

const RECORD_BYTES = {
  psx: { sidedef: 30, sector: 28 },
  'psx-final': { sidedef: 12, sector: 16 },
} as const;

/** Tells the binary formats apart by the lumps after a map's marker. */
export function binaryFormatOf(lumps: readonly Lump[]): MapFormat {
  const named = (name: string): Lump | undefined =>
    lumps.find((lump) => lump.name.toUpperCase() === name);
  if (named('BEHAVIOR')) return 'hexen';
  if (named('MACROS') || (named('LEAFS') && named('LIGHTS'))) return 'doom64';
  if (!named('LEAFS')) return 'doom';
  const [sidedefs, sectors] = [named('SIDEDEFS'), named('SECTORS')];
  if (!sidedefs || !sectors) return 'psx';
  const [plain, final] = (['psx', 'psx-final'] as const).map((format) =>
    soundness(format, sidedefs, sectors),
  );
  return final > plain ? 'psx-final' : 'psx';
}

/** The share of sidedefs that name a sector that exists, or -1 if the sizes rule the format out. */
function soundness(format: 'psx' | 'psx-final', sidedefs: Lump, sectors: Lump): number {
  const step = RECORD_BYTES[format].sidedef;
  const sectorCount = sectors.size / RECORD_BYTES[format].sector;
  if (sidedefs.size % step !== 0 || !Number.isInteger(sectorCount)) return -1;
  // Damage is reported when this map is opened; it must not hide the others.
  const view = viewOf(unlessFaulty(() => sidedefs.read()) ?? NO_BYTES);
  let sound = 0;
  for (let end = step; end <= view.byteLength; end += step) {
    if (view.getUint16(end - 2, true) < sectorCount) sound++;
  }
  return sound / Math.max(1, sidedefs.size / step);
}
