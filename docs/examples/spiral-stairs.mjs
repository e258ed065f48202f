// Builds a spiral staircase around the selected thing, or else around the map's origin.

const STEPS = 14;
const RISE = 12;
const TURN_DEGREES = 315;
const [INNER, OUTER] = [48, 176];
const HEADROOM = 96;

/** @type {import('wadwright').Script} */
export default function (map) {
  const [marker] = map.selected('thing');
  const { x, y } = marker === undefined ? { x: 0, y: 0 } : map.get('thing', marker);
  const at = (step, radius) => {
    const angle = ((step / STEPS) * TURN_DEGREES * Math.PI) / 180;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  };

  for (let step = 0; step < STEPS; step++) {
    const corners = [at(step, INNER), at(step + 1, INNER), at(step + 1, OUTER), at(step, OUTER)];
    map.draw(corners, { close: true });
  }
  for (let step = 0; step < STEPS; step++) {
    const sector = map.sectorAt(at(step + 0.5, (INNER + OUTER) / 2));
    map.raise([sector], 'floor', RISE * (step + 1));
    const { heightfloor, heightceiling } = map.get('sector', sector);
    map.raise([sector], 'ceiling', Math.max(0, heightfloor + HEADROOM - heightceiling));
  }
}
