import { isWad, type Archive, type Lump } from '../../archive/archive';
import { readArchive } from '../../archive/container';
import {
  casedShortName,
  isFolderEntry,
  isMarkerName,
  layoutOf,
  type Namespace,
} from '../../archive/namespaces';
import { unlessFaulty } from '../../base/errors';
import { remembered } from '../../base/remembered';

/** A lump as an engine knows it. */
export interface Filed {
  readonly file: FileIndex;
  readonly lump: Lump;
  /** Its short name in upper case. */
  readonly name: string;
  readonly casedName: string;
  readonly namespace: Namespace;
  /** Its place in its file. */
  readonly index: number;
}

/** One loaded file's lumps, by the names that an engine asks for. No lump is read to make it. */
export class FileIndex {
  /** Every lump but maps, markers and folders. */
  readonly all: Filed[] = [];
  private readonly byName = new Map<string, Filed[]>();
  private readonly byNamespace = new Map<Namespace, Filed[]>();

  private readonly byPath = new Map<string, Filed>();

  constructor(readonly archive: Archive) {
    const { namespaces, mapMarkers } = layoutOf(archive);
    archive.lumps.forEach((lump, index) => {
      if (mapMarkers[index] >= 0 || isFolderEntry(archive, lump)) return;
      if (isWad(archive) && isMarkerName(lump.name)) return;
      const casedName = casedShortName(archive, lump);
      const filed = {
        file: this,
        lump,
        name: casedName.toUpperCase(),
        casedName,
        namespace: namespaces[index],
        index,
      };
      this.all.push(filed);
      remembered(this.byName, filed.name, () => []).push(filed);
      remembered(this.byNamespace, filed.namespace, () => []).push(filed);
      if (!isWad(archive)) this.byPath.set(lump.name.toUpperCase(), filed);
    });
  }

  /** Every lump of this upper-case name in these namespaces, in the file's order. */
  named(name: string, namespaces: readonly Namespace[] = ['global']): Filed[] {
    return this.byName.get(name)?.filter((filed) => namespaces.includes(filed.namespace)) ?? [];
  }

  within(namespace: Namespace): readonly Filed[] {
    return this.byNamespace.get(namespace) ?? [];
  }

  atPath(path: string): Filed | undefined {
    return this.byPath.get(path.toUpperCase());
  }
}

const indexed = new WeakMap<readonly Lump[], readonly FileIndex[]>();
const embedded = new WeakMap<Lump, FileIndex | undefined>();

function embeddedWad(lump: Lump): FileIndex | undefined {
  return remembered(embedded, lump, () =>
    unlessFaulty(() => new FileIndex(readArchive(lump.name, lump.read()))),
  );
}

/** The files that loading an archive amounts to: itself, then the WADs in a PK3's root. */
export function filesOf(archive: Archive): readonly FileIndex[] {
  return remembered(indexed, archive.lumps, () => {
    const wads = isWad(archive)
      ? []
      : archive.lumps.filter(({ name }) => /^[^/]+\.wad$/i.test(name));
    return [new FileIndex(archive), ...wads.flatMap((lump) => embeddedWad(lump) ?? [])];
  });
}

/** The lump that wins among files loaded in this order. */
export function newest(
  files: readonly FileIndex[],
  name: string,
  namespaces?: readonly Namespace[],
): Filed | undefined {
  for (let i = files.length - 1; i >= 0; i--) {
    const found = files[i].named(name, namespaces).at(-1);
    if (found) return found;
  }
  return undefined;
}

export function newestAtPath(files: readonly FileIndex[], path: string): Filed | undefined {
  return files.findLast((file) => file.atPath(path))?.atPath(path);
}
