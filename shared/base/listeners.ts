export type Unsubscribe = () => void;

/** Those who want to hear of one kind of event. */
export class Listeners<Event = void> {
  private readonly all = new Set<(event: Event) => void>();

  get isEmpty(): boolean {
    return this.all.size === 0;
  }

  add(listener: (event: Event) => void): Unsubscribe {
    this.all.add(listener);
    return () => void this.all.delete(listener);
  }

  tell(event: Event): void {
    for (const listener of [...this.all]) listener(event);
  }
}
