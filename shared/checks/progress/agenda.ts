/**
 * What cannot be done yet waits for a change in a sector that the attempt looked at. Trying it all
 * again after each switch would make a long chain of switches take quadratic time.
 */

/** Notes the sectors that an attempt looks at, and tells when one of them changes. */
export class Watch {
  private readonly listeners: ((() => void)[] | undefined)[];
  private readonly lastAttempts: Int32Array;
  private attempt = 1;
  private readonly noted: number[] = [];

  constructor(sectorCount: number) {
    this.listeners = new Array(sectorCount).fill(undefined);
    this.lastAttempts = new Int32Array(sectorCount);
  }

  beginAttempt(): void {
    this.attempt++;
    this.noted.length = 0;
  }

  note(sector: number): void {
    if (this.lastAttempts[sector] === this.attempt) return;
    this.lastAttempts[sector] = this.attempt;
    this.noted.push(sector);
  }

  /** For the next change in each sector that the latest attempt noted. */
  listen(listener: () => void): void {
    for (const sector of this.noted) (this.listeners[sector] ??= []).push(listener);
  }

  /** Its floor or ceiling can go further, or more of it has been reached. */
  changed(sector: number): void {
    const listeners = this.listeners[sector];
    if (!listeners) return;
    this.listeners[sector] = undefined;
    for (const listener of listeners) listener();
  }
}

interface Task<T> {
  readonly item: T;
  readonly order: number;
  isWaiting: boolean;
}

/** Things to do as soon as they can be done. */
export class Agenda<T> {
  private readonly tasks: Task<T>[] = [];
  private due: Task<T>[] = [];

  /** `isPossible` must note with `watch` every sector that its answer rests on. */
  constructor(
    private readonly watch: Watch,
    private readonly isPossible: (item: T) => boolean,
    items: Iterable<T> = [],
  ) {
    for (const item of items) this.add(item);
  }

  add(item: T): void {
    const task = { item, order: this.tasks.length, isWaiting: false };
    this.tasks.push(task);
    this.due.push(task);
  }

  /** Those that have become possible, in the order in which they were added. Each comes once. */
  takePossible(): T[] {
    const due = this.due.sort((a, b) => a.order - b.order);
    this.due = [];
    return due.filter((task) => this.attempt(task)).map(({ item }) => item);
  }

  /** For a change that lies in no sector, such as a new key. */
  retryAll(): void {
    for (const task of this.tasks) this.wake(task);
  }

  private attempt(task: Task<T>): boolean {
    this.watch.beginAttempt();
    if (this.isPossible(task.item)) return true;
    task.isWaiting = true;
    this.watch.listen(() => this.wake(task));
    return false;
  }

  private wake(task: Task<T>): void {
    if (task.isWaiting) this.due.push(task);
    task.isWaiting = false;
  }
}
