// Gives a Doom map that was balanced for Ultra-Violence its easier skills, by thinning out each
// kind of monster evenly. The first of each kind always stays, so that no boss goes missing.

const MONSTERS = [7, 9, 16, 58, 64, 65, 66, 67, 68, 69, 71, 84, 3001, 3002, 3003, 3004, 3005, 3006];
const SHARE_ON_EASY = 0.5;
const SHARE_ON_MEDIUM = 0.75;

/** @type {import('wadwright').Script} */
export default function (map) {
  const things = map.ids('thing').map((id) => ({ id, fields: map.get('thing', id) }));
  let total = 0;
  for (const type of MONSTERS) {
    const ofType = things.filter(({ fields }) => fields.type === type && fields.skill4);
    ofType.forEach(({ id }, index) => {
      const stays = (share) => Math.ceil((index + 1) * share) > Math.ceil(index * share);
      const easy = stays(SHARE_ON_EASY);
      map.set('thing', id, { skill1: easy, skill2: easy, skill3: easy || stays(SHARE_ON_MEDIUM) });
    });
    total += ofType.length;
  }
  console.log(`${map.name}: spread ${total} monsters over the skills`);
}
