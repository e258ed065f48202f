import { namesUsed } from '../../namesUsed';
import type { Rule } from '../../rule';
import type { MapSurvey } from '../../survey';

/** With more of its names unknown than this, a map is taken to be made for other resources. */
const MOST_UNKNOWN_SHARE = 0.3;
const FEWEST_UNKNOWN = 4;

export function hasUsableIwad({ map, assets }: MapSurvey): boolean {
  if (assets.iwad !== 'found') return assets.iwad === 'chosen';
  const known = Object.values(assets.textures);
  const unknown =
    known.filter((facts) => !facts).length + namesUsed(map, 'flat').length - assets.flats.length;
  return (
    unknown < FEWEST_UNKNOWN || unknown <= (known.length + assets.flats.length) * MOST_UNKNOWN_SHARE
  );
}

export const noIwad: Rule = {
  id: 'no-iwad',
  severity: 'note',
  title: 'The rules on texture names and pictures did not run',
  *check(survey) {
    if (hasUsableIwad(survey)) return;
    const cause =
      survey.assets.iwad === 'none'
        ? 'No IWAD is at hand'
        : 'The IWAD that was found lacks many of these textures';
    yield {
      message: `${cause}, so the rules on texture names and pictures did not run. Add the resources that the map is made for.`,
    };
  },
};
