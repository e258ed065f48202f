import { bytesOf, type Lump } from '../archive/archive';
import type { NamedBytes } from '../base/bytes';
import type { Kind } from '../base/elements';
import { writeMap } from '../formats/codec';
import type { MapEntry } from '../formats/maps';
import type { MapDocument } from '../map/document';
import {
  sameButForBuilt,
  sameButForName,
  withFieldsOf,
  withoutTree,
  withWallsOf,
} from './mapLumps';
import { differInShape, sameShape, shapeAsRead, shapeOf, type Shape } from './shape';

/** A map's live document, and how it stands to its lumps in the archive and on the disk. */
export class MapInEditor {
  /** States of the document's history. */
  savedState: object;
  private storedState: object;
  private storedShape: Shape | undefined;
  /** The last stored lumps with the shape that was read. Their nodes may have been built since. */
  private lumpsOfFirstShape: readonly Lump[] | undefined;

  constructor(
    readonly document: MapDocument,
    /** The map's lumps in the archive. If anyone else changes them, the document is out of date. */
    public storedLumps: readonly Lump[],
    /** The nodes that it was read with were kept, though they did not fit. */
    private readonly wasOutgrown = false,
  ) {
    this.savedState = this.storedState = document.history.state;
    this.storedShape = shapeAsRead(document);
  }

  get isUnsaved(): boolean {
    return this.document.history.state !== this.savedState;
  }

  get isUnstored(): boolean {
    return this.document.history.state !== this.storedState;
  }

  /** Whether it holds anything that reading its lumps again would not give. */
  get hasPast(): boolean {
    return this.document.history.all.length > 0 || this.isUnstored;
  }

  /** Whether these lumps are the ones that it stored, even if they have been built since. */
  isStoredAs(entry: MapEntry): boolean {
    if (sameButForName(entry.lumps, this.storedLumps)) return true;
    const stored = { ...entry, lumps: this.storedLumps };
    return (
      sameButForBuilt(stored, entry) && !differInShape(stored, entry, () => this.document.game.key)
    );
  }

  /** The id of each element of the stored lumps, by its index there. */
  storedIds(kind: Kind): number[] {
    if (!this.storedShape || kind === 'thing') return this.document.ids(kind);
    return this.storedShape[kind].flatMap((record, id) => (record ? id : []));
  }

  /** For a document that was not read from `storedLumps`. */
  forgetStored(): void {
    this.savedState = this.storedState = {};
    this.storedShape = undefined;
  }

  /** Hands the map's lumps to `put`. Built lumps that no longer fit are emptied, unless kept. */
  store(keepsNodes: boolean, put: (lumps: NamedBytes[], isOutgrown?: boolean) => void): void {
    const shape = shapeOf(this.document);
    const written = writeMap(this.document);
    const first = shapeAsRead(this.document);
    if (this.storedShape && sameShape(first, this.storedShape)) {
      this.lumpsOfFirstShape = this.storedLumps;
    }
    if (this.storedShape && sameShape(shape, this.storedShape)) {
      put(withFieldsOf(bytesOf(this.storedLumps), written));
    } else if (sameShape(shape, first)) {
      put(
        this.lumpsOfFirstShape ? withFieldsOf(bytesOf(this.lumpsOfFirstShape), written) : written,
        this.wasOutgrown,
      );
    } else if (keepsNodes) {
      put(withWallsOf(bytesOf(this.storedLumps), written, this.document), true);
    } else {
      put(withoutTree(written));
    }
    this.storedState = this.document.history.state;
    this.storedShape = shape;
  }
}
