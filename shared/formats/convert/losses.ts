import type { Kind } from '../../base/elements';
import { nameElements } from '../refusals';

/** One thing that a conversion cannot carry over, with every element that it concerns. */
export interface Loss {
  /** Absent for a lump or a top-level field. */
  readonly kind?: Kind;
  readonly ids: readonly number[];
  /** As in "zfloor is dropped". */
  readonly what: string;
}

/** Told what one record loses. */
export type NoteLoss = (what: string) => void;

export class Losses {
  private readonly byCause = new Map<string, Loss & { ids: number[] }>();

  get all(): Loss[] {
    return [...this.byCause.values()];
  }

  ofMap(what: string): void {
    this.byCause.set(what, { ids: [], what });
  }

  of(kind: Kind, id: number): NoteLoss {
    return (what) => {
      const key = `${kind} ${what}`;
      const loss = this.byCause.get(key) ?? { kind, ids: [], what };
      if (loss.ids.at(-1) !== id) loss.ids.push(id);
      this.byCause.set(key, loss);
    };
  }
}

export function describeLoss({ kind, ids, what }: Loss): string {
  return kind ? `${what} (${nameElements(kind, ids)})` : what;
}
