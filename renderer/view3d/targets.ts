/** What the view highlights, and what a command acts on. */
import { NONE, SIDES } from '@shared/base/elements';
import { PLANE_PARTS } from '@shared/games/rules/slopes';
import type { Surface } from '@shared/map/selection';
import { WALL_PARTS } from '@shared/geometry/walls';
import { codeOf, type Target } from '@shared/scene/mesh';
import type { OpenMap } from '../workspace/openMap';

export function hoveredTarget({ hover }: OpenMap): Target | undefined {
  const { value } = hover;
  if (value?.kind === 'thing') return { kind: 'thing', id: value.id };
  return value && 'part' in value ? value : undefined;
}

function selectedThings({ selection }: OpenMap): Target[] {
  return selection.ids('thing').map((id) => ({ kind: 'thing', id }));
}

/** An element that was chosen in 2D counts with all its surfaces. */
export function selectedTargets(map: OpenMap): Target[] {
  const { selection } = map;
  const inPart = new Set(selection.surfaces.map(({ kind, id }) => `${kind} ${id}`));
  const whole = (kind: Surface['kind']): number[] =>
    selection.ids(kind).filter((id) => !inPart.has(`${kind} ${id}`));
  return [
    ...selection.surfaces,
    ...selectedThings(map),
    ...whole('sector').flatMap((id) =>
      PLANE_PARTS.map((part) => ({ kind: 'sector', id, part }) as const),
    ),
    ...whole('linedef').flatMap((id) =>
      SIDES.flatMap((side) =>
        WALL_PARTS.map((part) => ({ kind: 'linedef', id, side, part }) as const),
      ),
    ),
  ];
}

export function hasOperands(map: OpenMap): boolean {
  return (
    map.selection.surfaces.length > 0 ||
    Boolean(hoveredTarget(map)) ||
    selectedThings(map).length > 0
  );
}

/**
 * The selection, or else what is pointed at. Pointing at one of several elements that were chosen
 * in 2D stands for that same part of them all.
 */
function operandsOf(map: OpenMap): Target[] {
  const chosen = [...map.selection.surfaces, ...selectedThings(map)];
  const hovered = hoveredTarget(map);
  if (!hovered) return chosen;
  if (!map.selection.has(hovered.kind, hovered.id)) return chosen.length > 0 ? chosen : [hovered];
  const inPart = new Set(chosen.flatMap(({ kind, id }) => (kind === hovered.kind ? id : [])));
  const whole = map.selection.ids(hovered.kind).filter((id) => !inPart.has(id));
  return [...chosen, ...whole.map((id) => ({ ...hovered, id }))];
}

export function surfacesOf(map: OpenMap): Surface[] {
  return operandsOf(map).filter((target) => target.kind !== 'thing');
}

export function thingsOf(map: OpenMap): number[] {
  return operandsOf(map).flatMap(({ kind, id }) => (kind === 'thing' ? id : []));
}

/** The surface to copy or to start from: the one pointed at, or else the first selected. */
export function sourceOf(map: OpenMap): Surface | undefined {
  const hovered = hoveredTarget(map);
  return hovered && hovered.kind !== 'thing' ? hovered : map.selection.surfaces.at(0);
}

/** The selected sectors, or else the one that is pointed at in either view. */
export function sectorsOf({ selection, hover, document }: OpenMap): number[] {
  const selected = selection.ids('sector');
  const { value } = hover;
  if (selected.length > 0 || !value) return selected;
  const id =
    value.kind === 'sector'
      ? value.id
      : 'side' in value
        ? document.sectorOf(value.id, value.side)
        : NONE;
  return id === NONE ? [] : [id];
}

/** The selected vertices, or else the one that is pointed at. */
export function verticesOf({ selection, hover }: OpenMap): number[] {
  const selected = selection.ids('vertex');
  return selected.length === 0 && hover.value?.kind === 'vertex' ? [hover.value.id] : selected;
}

export function isSelected(map: OpenMap, target: Target): boolean {
  if (target.kind === 'thing') return map.selection.has('thing', target.id);
  return map.selection.surfaces.some((surface) => codeOf(surface) === codeOf(target));
}

/** Adds to, or takes from, the surfaces and things that are selected. */
export function setSelected(map: OpenMap, targets: readonly Target[], isChosen: boolean): void {
  const codes = new Set(targets.map(codeOf));
  const others = [...map.selection.surfaces, ...selectedThings(map)].filter(
    (target) => !codes.has(codeOf(target)),
  );
  map.selection.setElements(isChosen ? [...others, ...targets] : others);
}
