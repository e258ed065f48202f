/** A binary map's FOFs, in UDMF's terms. */
import type { Fields, Linedef, Sidedef } from '../../base/elements';
import { once, remembered } from '../../base/remembered';
import { follow, parseRecipes, type Readings } from './formulas';
import { FOF_RECIPES } from './recipes';

const CUSTOM = { translucent: 0x1000, sandOrBreakable: 0x1800000, unmoved: 0x7ffffff };

const fofRecipes = once(() => parseRecipes(FOF_RECIPES));

/** A FOF's opacity is spelt as in `#127`, which is one short, and its blending as a fourth digit. */
export function fofLook(front: Sidedef | undefined, back: Sidedef | undefined): Readings {
  const [, digits, blend = '0'] = /^#(\d{3})(\d)?/.exec(front?.texturetop ?? '') ?? [];
  const alpha = digits ? Number(digits) + 1 : 0;
  const custom = parseInt(back?.texturetop ?? '', 16) || 0;
  return {
    alpha,
    isFullAlpha: alpha === 256,
    blend: Number(blend),
    // The top two flags moved down by three, over those that said how a FOF breaks.
    customFlags: (custom & CUSTOM.unmoved) | ((custom >>> 30) << 27),
    isCustomTranslucent: Boolean(custom & CUSTOM.translucent),
    isCustomSandOrBreakable: Boolean(custom & CUSTOM.sandOrBreakable),
  };
}

/** A map has thousands of FOFs, but few kinds. */
const kinds = new Map<string, Fields>();

/** The special, and those arguments that do not depend on the line's length or tag. */
export function fofInUdmf(
  line: Linedef,
  front: Sidedef | undefined,
  back: Sidedef | undefined,
): Fields | undefined {
  const recipe = fofRecipes().get(line.special ?? 0);
  if (!recipe) return undefined;
  const flags = Object.keys(line).filter((field) => line[field] === true);
  const kind = `${line.special} ${flags} ${front?.texturetop} ${back?.texturetop}`;
  return remembered(kinds, kind, () => ({
    ...follow(recipe, { ...line, ...fofLook(front, back) }).fields,
    special: recipe.number,
  }));
}
