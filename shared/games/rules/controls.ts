/** Line specials that change how other sectors and lines look: 3D floors and transfers. */
import type { Linedef, Sidedef } from '../../base/elements';
import { tagFieldOf } from '../doom/lines';
import { numberOf, type Game } from '../game';
import { fofInUdmf } from '../srb2/fofs';
import { numberedLineCalls } from '../zdoom/numberedLines';

export interface Blend {
  readonly opacity: number;
  readonly isAdditive?: boolean;
}

export interface SlabStyle extends Blend {
  readonly isSolid: boolean;
  readonly hasPlanes: boolean;
  readonly hasSides: boolean;
  /** Its faces are also seen from within, as water's are. */
  readonly hasInsides: boolean;
  /** Where its control sector's light falls. */
  readonly light: 'below' | 'within' | 'nowhere';
  /** Only its top is there. */
  readonly isThin?: boolean;
  /** The control sector's floor is its top. */
  readonly isUpsideDown?: boolean;
  /** A sloped one is opaque, whatever its line says. */
  readonly isOpaqueWhenSloped?: boolean;
  /** Its sides wear this texture of the line that they are on, not the control line's middle. */
  readonly sideTexture?: 'texturetop' | 'texturebottom';
}

type Effect =
  | { readonly action: 'slab'; readonly style: SlabStyle }
  | { readonly action: 'heights'; readonly isFloorOnly?: boolean }
  | { readonly action: 'floor-light' | 'ceiling-light' | 'sky' | 'horizon' }
  /** With a `sourceTag` it lends the colours of the first sector with that tag, not its own. */
  | { readonly action: 'colormap'; readonly sourceTag: number }
  | { readonly action: 'blend'; readonly blend: Blend };

/** `tag` names sectors, or for a blend, lines. A blend with no tag is for its own line. */
export type Control = Effect & { readonly tag: number };

interface ControlLine {
  readonly special: number;
  readonly front: Sidedef | undefined;
  readonly back: Sidedef | undefined;
  readonly record: Linedef;
  readonly game: Game;
  arg(index: number): number;
}

const SOLID: SlabStyle = {
  opacity: 1,
  isSolid: true,
  hasPlanes: true,
  hasSides: true,
  hasInsides: false,
  light: 'below',
};
const WATER: SlabStyle = { ...SOLID, isSolid: false, hasInsides: true };
const UNSEEN: SlabStyle = { ...SOLID, isSolid: false, hasPlanes: false, hasSides: false };

const slab = (style: SlabStyle): Effect => ({ action: 'slab', style });
const blend = (opacity: number, isAdditive = false): Effect => ({
  action: 'blend',
  blend: { opacity, isAdditive },
});

const BOOM: Record<number, Effect | undefined> = {
  213: { action: 'floor-light' },
  242: { action: 'heights' },
  260: blend(0.66),
  261: { action: 'ceiling-light' },
  271: { action: 'sky' },
  272: { action: 'sky' },
};

function zdoomSlab({ arg }: ControlLine): SlabStyle {
  const [kind, flags] = [arg(1) & 3, arg(2)];
  const isFog = Boolean(flags & 4);
  return {
    opacity: Math.min(arg(3), 255) / 255,
    isAdditive: Boolean(flags & 64),
    isSolid: kind < 2,
    hasPlanes: !isFog,
    hasSides: !isFog,
    hasInsides: kind === 2 || Boolean(arg(1) & 4),
    light: flags & 1 ? 'nowhere' : flags & 2 ? 'within' : 'below',
    isThin: Boolean(flags & 8),
    isUpsideDown: kind === 0,
    isOpaqueWhenSloped: true,
    sideTexture: flags & 16 ? 'texturetop' : flags & 32 ? 'texturebottom' : undefined,
    ...(kind === 0 && { opacity: 1 }),
  };
}

const EDGE_OF_WORLD: Control = { action: 'horizon', tag: 0 };

function zdoomControl(line: ControlLine): Control | undefined {
  const { special, arg } = line;
  const tag = arg(0);
  if (special === 9) return EDGE_OF_WORLD;
  if (special === 190 && arg(1) === 255) return { action: 'sky', tag };
  if (special === 208) return { ...blend(arg(1) / 255, arg(2) === 1), tag };
  if (special === 209) return { action: 'heights', isFloorOnly: Boolean(arg(1) & 2), tag };
  if (special === 210) return { action: 'floor-light', tag };
  if (special === 211) return { action: 'ceiling-light', tag };
  if (special !== 160) return undefined;
  const highByte = line.game.format === 'hexen' && !(arg(1) & 8) ? arg(4) * 256 : 0;
  return { ...slab(zdoomSlab(line)), tag: tag + highByte };
}

/** The bits of SRB2's `ffloortype_e` that decide what a custom FOF looks like. */
function customSlab(bits: number, look: Blend): SlabStyle {
  return {
    ...(bits & 0x1000 ? look : { opacity: 1 }),
    isSolid: Boolean(bits & 2),
    hasSides: Boolean(bits & 8) && !(bits & 0x2000),
    hasPlanes: Boolean(bits & 0x10) && !(bits & 0x2000),
    hasInsides: Boolean(bits & 0x1c400),
    light: bits & 0x40 ? 'nowhere' : bits & 0x20000 ? 'within' : 'below',
  };
}

function srb2Slab({ special, arg }: ControlLine): SlabStyle | undefined {
  const look = { opacity: Math.min(arg(1), 255) / 255, isAdditive: arg(2) === 1 };
  const flags = arg(3);
  if (special === 100 || special === 190 || special === 220) {
    return {
      ...look,
      isSolid: special !== 220 && !(arg(4) & 4),
      hasPlanes: !(flags & 1),
      hasSides: !(flags & 2),
      hasInsides: Boolean(flags & 12) !== (special === 220),
      light: flags & 16 ? 'nowhere' : 'below',
    };
  }
  const styles: Record<number, SlabStyle | undefined> = {
    120: { ...WATER, ...look, hasSides: !(flags & 1), light: flags & 2 ? 'within' : 'below' },
    150: SOLID,
    160: SOLID,
    170: {
      ...SOLID,
      ...look,
      isSolid: !(flags & 4),
      hasInsides: Boolean(flags & 7) && look.opacity === 1 && !(arg(4) & 16),
      light: arg(4) & 1 ? 'nowhere' : 'below',
    },
    200: { ...UNSEEN, light: arg(1) ? 'below' : 'within' },
    202: { ...UNSEEN, light: 'within' },
    223: { ...UNSEEN, light: 'nowhere' },
    250: arg(1) & 2 ? UNSEEN : SOLID,
    251: SOLID,
    254: { ...SOLID, ...look },
    257: WATER,
    258: { ...WATER, ...look, light: 'nowhere' },
    259: customSlab(flags, look),
  };
  return styles[special];
}

function srb2BinarySlab(line: ControlLine): SlabStyle | undefined {
  const fof = fofInUdmf(line.record, line.front, line.back);
  const arg = (index: number): number => Number(fof?.[`arg${index}`] ?? 0);
  return fof && srb2Slab({ ...line, special: Number(fof.special), arg });
}

function srb2Effect(line: ControlLine): Effect | undefined {
  const { special, game, arg } = line;
  const isBinary = game.format !== 'udmf';
  const style = isBinary ? srb2BinarySlab(line) : srb2Slab(line);
  if (style) return slab(style);
  if (special === 41) return EDGE_OF_WORLD;
  if (special === 63) return { action: 'heights' };
  if (special === 606) return { action: 'colormap', sourceTag: isBinary ? 0 : arg(1) };
  if (special === 600)
    return { action: !isBinary && arg(1) === 1 ? 'ceiling-light' : 'floor-light' };
  return isBinary && special === 601 ? { action: 'ceiling-light' } : undefined;
}

function srb2Control(line: ControlLine): Control | undefined {
  const { special, game, record, arg } = line;
  if (game.format === 'udmf' || special < 900) {
    const effect = srb2Effect(line);
    return effect && { ...effect, tag: game.format === 'udmf' ? arg(0) : (record.id ?? 0) };
  }
  if (special < 909) return { ...blend((909 - special) / 10), tag: 0 };
  return special >= 910 && special <= 939
    ? { ...blend(1 - (special % 10) / 10, special < 920), tag: 0 }
    : undefined;
}

export function controlOf(
  game: Game,
  record: Linedef,
  front: Sidedef | undefined,
  back: Sidedef | undefined,
): Control | undefined {
  const { special } = record;
  if (!special || ['vanilla', 'psx', 'doom64'].includes(game.engine)) return undefined;
  const arg = (index: number): number => numberOf(game, 'linedef', record, `arg${index}`);
  const line = { special, front, back, record, game, arg };
  if (game.engine === 'srb2' || game.engine === 'ringracers') return srb2Control(line);
  if (game.hasArguments) return zdoomControl(line);
  const tag = Math.max(numberOf(game, 'linedef', record, tagFieldOf(game)), 0);
  const call = game.engine === 'zdoom' ? numberedLineCalls().get(special) : undefined;
  if (call)
    return zdoomControl({ ...line, special: call[0], arg: (n) => (n ? (call[n] ?? 0) : tag) });
  const effect = BOOM[special];
  return effect && { ...effect, tag };
}
