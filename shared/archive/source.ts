import type { Archive, Lump } from './archive';

/** An archive that remembers the file it was read from, so that a save can leave it alone. */
interface ReadArchive extends Archive {
  readonly source: { readonly bytes: Uint8Array; readonly archive: Archive };
}

export function withSource(archive: Archive, bytes: Uint8Array): ReadArchive {
  return { ...archive, source: { bytes, archive } };
}

export function sourceOf(archive: Archive | ReadArchive): ReadArchive['source'] | undefined {
  return 'source' in archive ? archive.source : undefined;
}

/** Finds what a lump was when its archive was read, though it has since been given new contents. */
export function predecessorsIn(archive: Archive): (lump: Lump) => Lump {
  const byId = new Map(sourceOf(archive)?.archive.lumps.map((lump) => [lump.id, lump]));
  return (lump) => byId.get(lump.id) ?? lump;
}

/** Unpacks once, and again only if memory ran short in between. */
export function weaklyKept(unpack: () => Uint8Array): () => Uint8Array {
  let last: WeakRef<Uint8Array> | undefined;
  return () => {
    const data = last?.deref() ?? unpack();
    last = new WeakRef(data);
    return data;
  };
}
