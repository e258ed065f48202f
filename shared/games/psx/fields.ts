import type { FieldTables, FlagTables } from '../profile';

export const PSX_FIELDS: FieldTables = {
  linedef: `
# Flags
midmasked        | Masked middle
midtranslucent   | Translucent middle
blockprojectiles | Blocks missiles
midfixedheight   | Middle is 128 high`,
  sector: `
# Light
color | Colour | light-index
# Flags
noreverb | No reverb`,
  thing: `
# Flags
blended       | Blended
blendadd      | Blend: adds
blendsubtract | Blend: subtracts`,
};

export const PSX_BITS: FlagTables = {
  linedef: `
0x0200 | midmasked
0x0400 | midtranslucent
0x0800 | blockprojectiles
0x1000 | midfixedheight`,
  sector: `
0x0001 | noreverb`,
  thing: `
0x0020 | blended
0x0040 | blendadd
0x0080 | blendsubtract`,
};
