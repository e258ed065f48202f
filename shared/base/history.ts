/** A step that has been done. `weight` is roughly the bytes that remembering it costs. */
export interface Step {
  readonly label: string;
  readonly weight: number;
}

const DEFAULT_BUDGET_BYTES = 256 * 1024 * 1024;

const moments = new WeakMap<Step, number>();
let lastMoment = 0;

/** Orders the steps of all histories by when each was last done, undone or redone. */
export function momentOf(step: Step | undefined): number {
  return (step && moments.get(step)) ?? 0;
}

/** The undo and redo stacks of a map or an archive. The owner applies the steps it is handed. */
export class History<S extends Step> {
  private steps: S[] = [];
  private doneCount = 0;
  private weight = 0;
  /** Stands for the state before the oldest step that is still remembered. */
  private floor: object = {};

  constructor(private readonly budgetBytes = DEFAULT_BUDGET_BYTES) {}

  get all(): readonly S[] {
    return this.steps;
  }

  /** Whether the oldest steps were dropped to stay within the budget. */
  get hasForgotten(): boolean {
    return 'label' in this.floor;
  }

  /** How many of `all` are in effect; the rest can be redone. */
  get position(): number {
    return this.doneCount;
  }

  get nextUndo(): S | undefined {
    return this.steps[this.doneCount - 1];
  }

  get nextRedo(): S | undefined {
    return this.steps[this.doneCount];
  }

  /** A token that is the same whenever the owner is in the same state, as when it was saved. */
  get state(): object {
    return this.nextUndo ?? this.floor;
  }

  record(step: S): void {
    for (const dropped of this.steps.splice(this.doneCount)) this.weight -= dropped.weight;
    this.steps.push(step);
    moments.set(step, ++lastMoment);
    this.weight += step.weight;
    while (this.weight > this.budgetBytes && this.steps.length > 1) {
      const [oldest] = this.steps.splice(0, 1);
      this.weight -= oldest.weight;
      this.floor = oldest;
    }
    this.doneCount = this.steps.length;
  }

  stepBack(): S | undefined {
    const step = this.nextUndo;
    if (!step) return undefined;
    this.doneCount--;
    moments.set(step, ++lastMoment);
    return step;
  }

  stepForward(): S | undefined {
    const step = this.nextRedo;
    if (!step) return undefined;
    this.doneCount++;
    moments.set(step, ++lastMoment);
    return step;
  }
}
