import { counted } from '../../../base/elements';
import type { BrokenTexture } from '../../brokenTextures';
import type { Fault, Rule } from '../../rule';
import type { MapSurvey } from '../../survey';
import { faultsByTexture } from './byTexture';

const MOST_NAMED = 3;

export const missingPatch: Rule = {
  id: 'missing-patch',
  severity: 'error',
  title: 'A texture is made of a patch that is missing or damaged',
  needsIwad: true,
  *check(survey) {
    const { brokenTextures } = survey.assets;
    if (brokenTextures.length === 0) return;
    const byName = new Map(brokenTextures.map((broken) => [broken.name, broken]));
    const parts = survey.walls().textured((name) => byName.has(name));
    const shown = new Set(parts.map(({ texture }) => texture));
    const fatal = brokenTextures.filter(({ stopsGame }) => stopsGame);
    if (fatal.length > 0) yield stopping(survey, fatal, shown);
    const others = parts.filter(({ texture }) => !byName.get(texture)?.stopsGame);
    const faults = faultsByTexture(others, (texture, lines) => {
      const cause = causeOf(byName.get(texture) as BrokenTexture);
      return `${cause}, and is on ${lines}. Players will see a gap or noise, or the game will crash.`;
    });
    for (const fault of faults) yield { ...fault, severity: 'warning' };
  },
};

function causeOf({ name, patch, isDamaged }: BrokenTexture): string {
  return `${name} needs the patch ${patch}, which is ${isDamaged ? 'damaged' : 'missing'}`;
}

function stopping(
  { assets }: MapSurvey,
  fatal: readonly BrokenTexture[],
  shown: ReadonlySet<string>,
): Fault {
  const causes = fatal.slice(0, MOST_NAMED).map(causeOf);
  const left = fatal.length - causes.length;
  if (left > 0) causes.push(`so it is with ${counted(left, 'more texture')}`);
  // The IWAD that the archive was made for may have patches that the one we found lacks.
  const isSure = assets.iwad === 'chosen' || fatal.some(({ name }) => shown.has(name));
  return {
    message: `${causes.join('; ')}. The game will not start, even if no wall has the texture.`,
    severity: isSure ? 'error' : 'warning',
  };
}
