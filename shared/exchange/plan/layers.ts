import { InputError, locating } from '../../base/errors';
import type { Drawing } from '../drawing/drawing';
import { groupBy } from '../../base/groups';
import { matchesName, styleFromRules, type LayerRule } from './mapping';
import { merged, parseStyle, styleFromName, type Role, type Style } from './styles';

export interface Layer extends Style {
  readonly name: string;
  readonly role: Role;
  readonly shapes: number;
  /** Its name or a rule says that it is walls, so even a single line of it bars the way. */
  readonly isSurelyWalls: boolean;
}

export interface LayerChoice {
  readonly mapping?: readonly LayerRule[];
  /** Patterns of the only layers to import. */
  readonly layers?: readonly string[];
  /** Roles by exact name, which overrule all else. */
  readonly roles?: Readonly<Record<string, Role>>;
}

function chosenStyle(drawing: Drawing, name: string, choice: LayerChoice): Style {
  const label = drawing.labels.get(name);
  const own = label
    ? locating({ lump: `layer ${name}` }, () => parseStyle(label))
    : styleFromName(name);
  const isOff = drawing.hiddenLayers.has(name) || own.role === 'ignore';
  const ruled = styleFromRules(choice.mapping ?? [], name);
  const isListed = choice.layers?.some((pattern) => matchesName(pattern, name));
  const isWanted = isListed ?? (ruled !== undefined || !isOff);
  const style = merged({ ...own, role: own.role === 'ignore' ? undefined : own.role }, ruled ?? {});
  const picked = choice.roles && Object.hasOwn(choice.roles, name) ? choice.roles[name] : undefined;
  return { ...style, role: picked ?? (isWanted ? style.role : 'ignore') };
}

/**
 * Settles what each layer is for. One that nothing speaks for is walls, unless other layers are
 * named as walls or it gives heights or textures to what it encloses.
 */
export function resolveLayers(drawing: Drawing, choice: LayerChoice): Map<string, Layer> {
  const shapes = groupBy(drawing.shapes, (shape) => shape.layer);
  const names = [...new Set([...shapes.keys(), ...drawing.marks.map((mark) => mark.layer)])];
  for (const pattern of choice.layers ?? []) {
    if (names.some((name) => matchesName(pattern, name))) continue;
    throw new InputError(
      `no layer matches "${pattern}"; the layers are ${names.slice(0, 30).join(', ')}`,
    );
  }
  const styles = names.map((name) => chosenStyle(drawing, name, choice));
  const hasWalls = styles.some((style, i) => style.role === 'walls' && shapes.has(names[i]));
  // Names are only a guess, and a wrong one must not throw the whole drawing away.
  const isAllGuessedAway =
    !choice.layers &&
    !choice.mapping?.length &&
    !choice.roles &&
    styles.every(({ role }) => role === 'ignore');
  return new Map(
    styles.map((style, i) => {
      const name = names[i];
      const fallback = hasWalls || style.sectorFields ? 'outlines' : 'walls';
      const role = isAllGuessedAway ? 'walls' : (style.role ?? fallback);
      const count = shapes.get(name)?.length ?? 0;
      return [name, { ...style, name, role, shapes: count, isSurelyWalls: style.role === 'walls' }];
    }),
  );
}
