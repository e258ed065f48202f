import type { FieldTables } from './profile';

// Fields that began in ZDoom and that the other UDMF engines took up, each engine some of them.

export const VERTEX_HEIGHTS: FieldTables = {
  vertex: `
# Slope
zfloor   | Floor height   | float | none
zceiling | Ceiling height | float | none`,
};

export const PLANE_EQUATIONS: FieldTables = {
  sector: `
# Floor plane
floorplane_a | A | float
floorplane_b | B | float
floorplane_c | C | float
floorplane_d | D | float
# Ceiling plane
ceilingplane_a | A | float
ceilingplane_b | B | float
ceilingplane_c | C | float
ceilingplane_d | D | float`,
};

export const FLAT_PLACEMENT: FieldTables = {
  sector: `
# Floor texture
xpanningfloor      | Offset X | float
ypanningfloor      | Offset Y | float
rotationfloor      | Rotation | angle-float
lightfloor         | Light    | integer
lightfloorabsolute | Absolute light
# Ceiling texture
xpanningceiling      | Offset X | float
ypanningceiling      | Offset Y | float
rotationceiling      | Rotation | angle-float
lightceiling         | Light    | integer
lightceilingabsolute | Absolute light`,
};

export const WALL_PLACEMENT: FieldTables = {
  sidedef: `
# Upper texture
offsetx_top | Offset X | float
offsety_top | Offset Y | float
scalex_top  | Scale X  | float | 1
scaley_top  | Scale Y  | float | 1
# Middle texture
offsetx_mid | Offset X | float
offsety_mid | Offset Y | float
scalex_mid  | Scale X  | float | 1
scaley_mid  | Scale Y  | float | 1
# Lower texture
offsetx_bottom | Offset X | float
offsety_bottom | Offset Y | float
scalex_bottom  | Scale X  | float | 1
scaley_bottom  | Scale Y  | float | 1`,
};

export const WALL_LIGHT: FieldTables = {
  sidedef: `
# Light
light         | Light | integer
lightabsolute | Absolute light
# Upper texture
light_top         | Light | integer
lightabsolute_top | Absolute light
# Middle texture
light_mid         | Light | integer
lightabsolute_mid | Absolute light
# Lower texture
light_bottom         | Light | integer
lightabsolute_bottom | Absolute light`,
};

export const MORE_TAGS: FieldTables = {
  linedef: `
# Tags
moreids | More tags | string`,
  sector: `
# Special
moreids | More tags | string`,
};

export const FLAT_SCALE: FieldTables = {
  sector: `
# Floor texture
xscalefloor | Scale X | float | 1
yscalefloor | Scale Y | float | 1
# Ceiling texture
xscaleceiling | Scale X | float | 1
yscaleceiling | Scale Y | float | 1`,
};
