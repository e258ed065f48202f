import { computed, ref } from 'vue';
import { counted, NONE } from '@shared/base/elements';
import { figure } from '@shared/base/figures';
import type { Floorplan } from '@shared/builders/floorplan';
import { isRejected, rejectedShare } from '@shared/builders/read/reject';
import { sectorAt } from '@shared/geometry/locate';
import { sectorTriangles } from '@shared/geometry/triangles';
import type { MapInEditor } from '@shared/saving/mapInEditor';
import type { Explanation, Part } from './explanation';

const CHOSEN = 'map-selected';
const VISIBLE = 'success';
const HIDDEN = 'map-background';

export function explainReject(
  { sectorCount }: Floorplan,
  reject: Uint8Array,
  editor: MapInEditor,
): Explanation {
  const map = editor.document;
  const ids = editor.storedIds('sector').slice(0, sectorCount);
  const looker = ref(NONE);
  const summary = {
    text: `${(rejectedShare(reject, sectorCount) * 100).toFixed(1)}% of all pairs are rejected`,
  };
  const floorsOf = (sectors: readonly number[]): number[] =>
    sectors.flatMap((id) => [...sectorTriangles(map, id)]);

  const view = computed(() => {
    const index = looker.value;
    if (index === NONE) return undefined;
    const others = (isHidden: boolean): number[] =>
      ids.filter(
        (_, target) =>
          target !== index && isRejected(reject, sectorCount, index, target) === isHidden,
      );
    const [visible, hidden] = [others(false), others(true)];
    const parts: Part[] = [
      { text: `Sector ${ids[index]}`, colour: CHOSEN },
      { text: `may see ${counted(visible.length, 'other sector')}`, colour: VISIBLE },
      { text: `and never ${figure(hidden.length)}` },
    ];
    return {
      parts,
      own: floorsOf([ids[index]]),
      visible: floorsOf(visible),
      hidden: floorsOf(hidden),
    };
  });

  return {
    hint: 'Click a sector for what it may see.',
    parts: computed(() => view.value?.parts ?? [summary]),
    paint(painter) {
      if (!view.value) return;
      painter.triangles(view.value.hidden, { colour: HIDDEN, alpha: 0.75 });
      painter.triangles(view.value.visible, { colour: VISIBLE, alpha: 0.4 });
      painter.triangles(view.value.own, { colour: CHOSEN, alpha: 0.6 });
    },
    click(at) {
      looker.value = ids.indexOf(sectorAt(map, at));
      return true;
    },
  };
}
