export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Packs rectangles into rows, each as tall as the first that it took. */
export class Shelves {
  private readonly shelves: { y: number; height: number; filled: number }[] = [];
  usedHeight = 0;

  constructor(
    private readonly width: number,
    private readonly mostHeight: number,
  ) {}

  /** Undefined when there is no room. */
  place(width: number, height: number): Spot | undefined {
    const fitting = this.shelves
      .filter((shelf) => shelf.height >= height && shelf.filled + width <= this.width)
      .sort((a, b) => a.height - b.height);
    let shelf = fitting.at(0);
    const isWasteful = !shelf || shelf.height > Math.max(height * 4, 128);
    if (isWasteful && this.usedHeight + height <= this.mostHeight) {
      shelf = { y: this.usedHeight, height, filled: 0 };
      this.shelves.push(shelf);
      this.usedHeight += height;
    }
    if (!shelf) return undefined;
    shelf.filled += width;
    return { x: shelf.filled - width, y: shelf.y };
  }
}
