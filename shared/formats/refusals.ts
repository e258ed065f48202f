import type { ElementRef, FieldValue, Kind, MapFormat } from '../base/elements';
import { InputError } from '../base/errors';
import { figure } from '../base/figures';
import { centreOf } from '../map/boxes';
import type { MapStore } from '../map/store';

export const FORMAT_TITLES: Readonly<Record<MapFormat, string>> = {
  doom: 'Doom',
  hexen: 'Hexen',
  udmf: 'UDMF',
  psx: 'PlayStation Doom',
  'psx-final': 'PlayStation Final Doom',
  doom64: 'Doom 64',
};

/** Why a value cannot be saved. Both parts follow the field's name and value in a sentence. */
export interface Misfit {
  readonly cause: string;
  readonly wayOut: string;
}

export const BEYOND_THE_EDGE: Misfit = {
  cause: 'is outside -32768..32767',
  wayOut: 'move it back inside, or move the whole map nearer to the origin',
};

const NAMED_ELEMENTS = 8;

/** "vertex 3", or "vertices 3, 4, 9 and 20 more". */
export function nameElements(kind: Kind, ids: readonly number[]): string {
  const noun = ids.length === 1 ? kind : kind === 'vertex' ? 'vertices' : `${kind}s`;
  const more = ids.length - NAMED_ELEMENTS;
  const rest = more > 0 ? ` and ${figure(more)} more` : '';
  return `${noun} ${ids.slice(0, NAMED_ELEMENTS).join(', ')}${rest}`;
}

interface Refusal {
  readonly kind: Kind;
  readonly ids: number[];
  readonly sentence: string;
}

/** Collects all that a format cannot hold, so that one message can name it all. */
export class Refusals {
  private readonly byCause = new Map<string, Refusal>();

  constructor(private readonly map: MapStore) {}

  add({ kind, id }: ElementRef, field: string, value: FieldValue, misfit: Misfit): void {
    const key = `${kind} ${field} ${misfit.cause}`;
    const spelled = typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : value;
    const refusal = this.byCause.get(key) ?? {
      kind,
      ids: [],
      sentence: `${field} = ${spelled} ${misfit.cause}; ${misfit.wayOut}`,
    };
    refusal.ids.push(id);
    this.byCause.set(key, refusal);
  }

  throwIfAny(): void {
    const all = [...this.byCause.values()];
    if (all.length === 0) return;
    const elements = all.flatMap(({ kind, ids }) => ids.map((id) => ({ kind, id })));
    const parts = all
      .slice(0, NAMED_ELEMENTS)
      .map(({ kind, ids, sentence }) => `${nameElements(kind, ids)}: ${sentence}`);
    if (all.length > parts.length) parts.push(`There are ${all.length - parts.length} more causes`);
    const box = this.map.boxOf(elements[0].kind, elements[0].id);
    const reason = `the ${FORMAT_TITLES[this.map.format]} format cannot hold ${parts.join('. ')}`;
    throw new InputError(reason, { elements, at: box && centreOf(box) });
  }
}
