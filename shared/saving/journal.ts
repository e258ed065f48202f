/** Describes unsaved work, to be written to the disk every few seconds, and brings it back. */
import { newLump, withLumps, type Archive } from '../archive/archive';
import { joinBytes, sameBytes, type NamedBytes } from '../base/bytes';
import { InputError } from '../base/errors';
import { readMap } from '../formats/codec';
import { findMaps } from '../formats/maps';
import { editsOf, replayEdits } from '../map/edits';
import { ArchiveDocument } from './archiveDocument';
import { archiveFrom, contentOf } from './content';
import type { Blob, Journal, NamedBlob } from './journalFormat';
import { sameLumps } from './mapLumps';

/** Describes one archive again and again, sending each blob only when it is first named. */
export class JournalWriter {
  private sent = new Map<object, number>();
  private lastBlobId = 0;

  /** Call this when a journal was not written after all, or was deleted. */
  forgetSent(): void {
    this.sent = new Map();
  }

  describe(document: ArchiveDocument): { journal: Journal; blobs: Blob[] } {
    const named = new Map<object, number>();
    const blobs: Blob[] = [];
    const blobFor = (source: object, read: () => Uint8Array): number => {
      let id = named.get(source) ?? this.sent.get(source);
      if (id === undefined) {
        id = ++this.lastBlobId;
        blobs.push({ id, data: read() });
      }
      named.set(source, id);
      return id;
    };
    const journal = describe(document, blobFor);
    this.sent = named;
    return { journal, blobs };
  }
}

type BlobFor = (source: object, read: () => Uint8Array) => number;

function describe(document: ArchiveDocument, blobFor: BlobFor): Journal {
  const { archiveWithDraft: archive, saved, openMaps } = document;
  const keys = findMaps(archive).map((entry) => entry.key);
  const unstored = [...openMaps].filter(([, editor]) => editor.isUnstored);
  const isFolder = saved.container === 'folder';
  return {
    name: archive.name,
    base: blobFor(saved, () => asOneBlob(saved)),
    baseFiles: isFolder ? saved.lumps.map(({ name, size }) => ({ name, size })) : undefined,
    lumps: archive.lumps === saved.lumps ? undefined : describeLumps(archive, saved, blobFor),
    maps: unstored.map(([key, { document }]) => ({
      position: keys.indexOf(key),
      game: document.game.key,
      origin: document.origin.lumps.map(({ name, data }) => ({
        name,
        blob: blobFor(data, () => data),
      })),
      ...editsOf(document),
    })),
  };
}

function asOneBlob(archive: Archive): Uint8Array {
  const content = contentOf(archive);
  return 'bytes' in content ? content.bytes : joinBytes(content.files.map((file) => file.data));
}

function describeLumps(archive: Archive, saved: Archive, blobFor: BlobFor): Journal['lumps'] {
  const indices = new Map(saved.lumps.map((lump, index) => [lump, index]));
  return archive.lumps.map(
    (lump) => indices.get(lump) ?? { name: lump.name, blob: blobFor(lump, () => lump.read()) },
  );
}

/** The archive as it was being worked on, with each map's unstored edits as one undo step. */
export function recover(journal: Journal, blobs: readonly Blob[]): ArchiveDocument {
  const byId = new Map(blobs.map(({ id, data }) => [id, data]));
  const present = <T>(part: T | undefined): T => {
    if (part !== undefined) return part;
    throw new InputError('a part of its recovery journal is missing', { file: journal.name });
  };
  const unpack = ({ name, blob }: NamedBlob): NamedBytes => ({
    name,
    data: present(byId.get(blob)),
  });

  const saved = baseOf(journal, present(byId.get(journal.base)));
  const lumps = journal.lumps?.map((lump) =>
    typeof lump === 'number' ? present(saved.lumps[lump]) : newLump(lump.name, unpack(lump).data),
  );
  const document = new ArchiveDocument(lumps ? withLumps(saved, lumps) : saved, saved);
  for (const { position, game, origin, ...edits } of journal.maps) {
    const entry = present(findMaps(document.archive)[position]);
    const map = readMap({ name: entry.name, game, lumps: origin.map(unpack) });
    replayEdits(map, edits, 'Recovered edits');
    document.adoptMap(entry, map);
  }
  document.markUnsaved();
  return document;
}

export function sameFile(one: Archive, other: Archive): boolean {
  // Not by their lumps, since a zip may hold some that cannot be unpacked.
  if (one.container !== 'folder') return sameBytes(asOneBlob(one), asOneBlob(other));
  // A folder's files have no order on the disk.
  const filesOf = ({ lumps }: Archive): Archive['lumps'] =>
    lumps.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return sameLumps(filesOf(one), filesOf(other));
}

function baseOf({ name, baseFiles }: Journal, bytes: Uint8Array): Archive {
  if (!baseFiles) return archiveFrom(name, { bytes });
  let at = 0;
  const files = baseFiles.map((file) => ({
    name: file.name,
    data: bytes.subarray(at, (at += file.size)),
  }));
  return archiveFrom(name, { files });
}
