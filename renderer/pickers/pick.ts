/** Dialogs that choose something of the map in front. Each gives undefined if it is cancelled. */
import type { SurfaceKind } from '@shared/assets/animations';
import type { SpecialSpec, Table, ThingSpec } from '@shared/games/game';
import type { MapStore } from '@shared/map/store';
import { showDialog } from '../ui/dialogs';
import type { OpenMap } from '../workspace/openMap';
import { useWorkspace } from '../workspace/workspace';
import { IN_THIS_MAP, type PickOption } from './options';

interface Picker {
  readonly title: string;
  readonly options: readonly PickOption[];
  readonly hasPictures: boolean;
  unlisted(query: string): PickOption | undefined;
}

async function pick<Value>(
  describe: (map: OpenMap) => Picker,
  current?: Value,
): Promise<Value | undefined> {
  const map = useWorkspace().activeMap;
  if (!map) return undefined;
  const { hasPictures, ...picker } = describe(map);
  const palette = hasPictures ? map.resources.value.palette : undefined;
  return showDialog<Value>(import('./PickerDialog.vue'), { ...picker, current, palette });
}

function namesInUse(map: MapStore, kind: SurfaceKind): Set<string> {
  const names = new Set<string | undefined>();
  if (kind === 'flat')
    map.each('sector', (sector) => names.add(sector.texturefloor).add(sector.textureceiling));
  else
    map.each('sidedef', (side) =>
      names.add(side.texturetop).add(side.texturemiddle).add(side.texturebottom),
    );
  return new Set([...names].flatMap((name) => (name && name !== '-' ? asStored(name) : [])));
}

/** Short names are in upper case; a path keeps the case that it was given. */
export function asStored(name: string): string {
  return name.length <= 8 ? name.toUpperCase() : name;
}

function surfacePicker(
  { document, resources: { value: resources } }: OpenMap,
  kind: SurfaceKind,
): Picker {
  const used = namesInUse(document, kind);
  const groups: [string, Set<string>][] = [[IN_THIS_MAP, used]];
  const mixes = resources.rules.flatsOnWalls !== 'never';
  if (kind === 'texture' || mixes) groups.push(['Textures', new Set(resources.textureNames())]);
  if (kind === 'flat' || mixes) groups.push(['Flats', new Set(resources.flatNames())]);
  const optionOf = (name: string): PickOption => ({
    value: name,
    title: name,
    categories: groups.filter(([, names]) => names.has(name)).map(([title]) => title),
    picture: () => resources.picture(kind, name),
    detail() {
      const size = resources.sizeOf(kind, name);
      return size ? `${size.width} × ${size.height}` : name === '-' ? 'none' : 'not found';
    },
  });
  const names = [...new Set(groups.flatMap(([, group]) => [...group]))].sort();
  return {
    title: `Choose a ${kind}`,
    options: [...(kind === 'texture' ? ['-'] : []), ...names].map(optionOf),
    hasPictures: true,
    unlisted: (query) => (/^\S+$/.test(query) ? optionOf(asStored(query)) : undefined),
  };
}

function thingPicker({ document, resources: { value: resources } }: OpenMap): Picker {
  const { things } = document.game;
  const used = new Set(document.table('thing').map((thing) => thing?.type));
  const optionOf = (type: number, spec: ThingSpec | undefined = things.get(type)): PickOption => ({
    value: type,
    title: spec?.title ?? 'Unknown thing',
    categories: [...(used.has(type) ? [IN_THIS_MAP] : []), spec?.category ?? 'Unknown'],
    picture: () => (spec?.sprite ? resources.sprite(spec.sprite) : undefined),
    detail: () => String(type),
  });
  const listed = new Set(things.all.map(({ type }) => type));
  const others = [...used].flatMap((type) => (type === undefined || listed.has(type) ? [] : type));
  return {
    title: 'Choose a thing',
    options: [...listed, ...others].map((type) => optionOf(type)),
    hasPictures: true,
    unlisted: (query) => (/^\d{1,5}$/.test(query) ? optionOf(Number(query)) : undefined),
  };
}

function specialPicker(specials: Table<SpecialSpec>): Picker {
  const optionOf = (special: number): PickOption => {
    const { title = special === 0 ? 'None' : 'Unknown special', category } =
      specials.get(special) ?? {};
    return { value: special, title, categories: category ? [category] : [] };
  };
  return {
    title: 'Choose a special',
    options: [0, ...specials.all.map(({ special }) => special)].map(optionOf),
    hasPictures: false,
    unlisted: (query) => (/^\d{1,5}$/.test(query) ? optionOf(Number(query)) : undefined),
  };
}

export function pickTexture(current?: string): Promise<string | undefined> {
  return pick((map) => surfacePicker(map, 'texture'), current && asStored(current));
}

export function pickFlat(current?: string): Promise<string | undefined> {
  return pick((map) => surfacePicker(map, 'flat'), current && asStored(current));
}

export function pickThingType(current?: number): Promise<number | undefined> {
  return pick(thingPicker, current);
}

export function pickSpecial(
  specials: Table<SpecialSpec>,
  current?: number,
): Promise<number | undefined> {
  return pick(() => specialPicker(specials), current);
}
