// Turns the selected sectors, or else all under open sky, into rolling terrain.
// Needs a game that reads vertex heights: GZDoom, SRB2 or Ring Racers.

const SPACING = 96;
const HEIGHT = 48;
const WAVELENGTH = 640;

/** @type {import('wadwright').Script} */
export default function (map) {
  const outdoors = (id) => map.get('sector', id).textureceiling === 'F_SKY1';
  const selected = map.selected('sector');
  const ground = selected.length > 0 ? selected : map.ids('sector').filter(outdoors);
  if (ground.length === 0) console.log(`${map.name} has no open sky; select the sectors to shape`);
  const triangles = new Set(map.triangulate(ground, { spacing: SPACING }));

  // Vertices on the edge stay where they are, so the terrain still meets its doors and paths.
  const isOurs = (side) => triangles.has(map.get('sidedef', side)?.sector);
  const edge = map.convert('sector', triangles, 'linedef').filter((id) => {
    const { sidefront, sideback } = map.get('linedef', id);
    return !isOurs(sidefront) || !isOurs(sideback);
  });
  const fixed = new Set(map.convert('linedef', edge, 'vertex'));

  const wave = (distance) => Math.sin((2 * Math.PI * distance) / WAVELENGTH);
  const heights = map
    .convert('sector', triangles, 'vertex')
    .filter((id) => !fixed.has(id))
    .map((id) => {
      const { x, y } = map.get('vertex', id);
      const swell = (wave(x) * wave(y) + wave(0.7 * (x + y)) + 2) / 4;
      return [id, map.heightsAt([x, y]).floor + Math.round(HEIGHT * swell)];
    });
  map.slope('floor', heights);
}
