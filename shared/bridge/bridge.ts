/** All that the sandboxed window can ask of the main process, and all that it is told. */
import type { NamedBytes } from '../base/bytes';
import type { PackedError } from '../base/errors';
import type { GameConfig } from '../games/game';
import type { PortId } from '../games/rules/ports';
import type { ArchiveContent } from '../saving/content';
import type { Blob, Journal } from '../saving/journalFormat';
import type { JobName } from './jobs';
import type { Piece } from './parcels';
import type { Offer, Reading } from './reading';
import type { Playtest, PlaytestOutcome, PortListing } from './playtest';

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A file or folder that the user chose. The window names it by `handle`; `path` is for show. */
export interface FileRef {
  readonly handle: number;
  readonly name: string;
  readonly path: string;
}

export interface FileFilter {
  readonly name: string;
  readonly extensions: readonly string[];
}

/** What is remembered about one archive. */
export interface FileOptions {
  readonly values: Record<string, Json>;
  /** The IWAD and texture packs to layer under it, lowest first. */
  readonly resources: readonly FileRef[];
}

export interface Backup {
  readonly file: FileRef;
  readonly savedAt: number;
  readonly size: number;
}

/** Unsaved work that outlived a crash. */
export interface Recovery {
  readonly id: string;
  readonly name: string;
  readonly file?: FileRef;
  readonly writtenAt: number;
}

export interface Startup {
  readonly platform: string;
  readonly version: string;
  readonly preferences: Record<string, Json>;
  readonly keyBindings: Record<string, string[]>;
  /** Named on the command line. */
  readonly files: readonly FileRef[];
  readonly recent: readonly FileRef[];
  readonly iwads: readonly FileRef[];
  readonly recoveries: readonly Recovery[];
  readonly sample: FileRef;
  /** Stored files that were damaged and set aside. */
  readonly notices: readonly string[];
}

export type SaveOutcome = 'saved' | 'changed-on-disk';

/** Each takes at most one argument. Through the bridge, each returns a promise. */
export interface Requests {
  startup(): Startup;
  /** Goes ahead of the request that it belongs to. */
  addPiece(piece: Piece): void;
  startReading(reading: Reading): ArchiveContent<Offer>;
  readPiece(piece: { id: number; index: number }): Uint8Array;
  endReading(id: number): void;

  chooseFiles(options: {
    title: string;
    filters?: readonly FileFilter[];
    multiple?: boolean;
  }): FileRef[];
  /** Only with `forWriting` can files be written into the folder. */
  chooseFolder(options: { title: string; forWriting?: boolean }): FileRef | undefined;
  chooseSaveFile(options: {
    title: string;
    name: string;
    filters?: readonly FileFilter[];
  }): FileRef | undefined;
  /** Reads a Doom Builder `.cfg` with what it includes. */
  readGameConfig(handle: number): GameConfig;
  writeFile(request: { handle: number; bytes: Uint8Array }): void;
  writeFiles(request: { handle: number; files: readonly NamedBytes[] }): void;

  /** The window now works on what it last read of this archive, so outside changes are reported. */
  adoptArchive(handle: number): void;
  /** Ends the watch on an archive that was read for work. */
  closeArchive(handle: number): void;
  saveArchive(request: {
    handle: number;
    content: ArchiveContent;
    /** Go ahead although another program has changed the file. */
    overwrite: boolean;
  }): SaveOutcome;
  listBackups(handle: number): Backup[];
  rememberRecent(handle: number): FileRef[];
  fileOptions(handle: number): FileOptions;
  setFileOptions(request: {
    handle: number;
    values: Record<string, Json>;
    resources: readonly number[];
  }): void;
  addIwad(handle: number): FileRef[];
  /** The one that was last chosen, or else one of the system's. */
  findSoundFont(): FileRef | undefined;
  rememberSoundFont(handle: number): void;

  setPreference(request: { name: string; value: Json }): void;
  setKeyBindings(bindings: Record<string, string[]>): void;

  writeJournal(request: {
    id: string;
    handle?: number;
    journal: Journal;
    /** The blobs that were not sent before. */
    blobs: readonly Blob[];
  }): void;
  readJournal(id: string): { journal: Journal; blobs: Blob[] };
  dropJournal(id: string): void;

  runJob(request: { id: number; name: JobName; input: unknown }): unknown;
  cancelJob(id: number): void;

  listPorts(): PortListing[];
  /** Asks the user where the port's program is. */
  choosePort(port: PortId): PortListing[];
  forgetPort(port: PortId): PortListing[];
  /** Answers when the port has ended. */
  playtest(test: Playtest): PlaytestOutcome;

  /** `MenuEntry[]` as JSON. Most edits change the menu, and text crosses the bridge far quicker. */
  setMenu(json: string): void;
  setAppearance(appearance: { theme: 'system' | 'dark' | 'light'; scale: number }): void;
  /** Until the window says otherwise, closing it needs no question. */
  setUnsaved(hasUnsavedWork: boolean): void;
  closeWindow(): void;
}

export type RequestName = keyof Requests;
export type RequestInput<N extends RequestName> = Parameters<Requests[N]>[0];
export type RequestOutput<N extends RequestName> = ReturnType<Requests[N]>;

/** The preload script exposes exactly these. */
export const REQUEST_NAMES = Object.keys({
  startup: true,
  addPiece: true,
  startReading: true,
  readPiece: true,
  endReading: true,
  chooseFiles: true,
  chooseFolder: true,
  chooseSaveFile: true,
  readGameConfig: true,
  writeFile: true,
  writeFiles: true,
  adoptArchive: true,
  closeArchive: true,
  saveArchive: true,
  listBackups: true,
  rememberRecent: true,
  fileOptions: true,
  setFileOptions: true,
  addIwad: true,
  findSoundFont: true,
  rememberSoundFont: true,
  setPreference: true,
  setKeyBindings: true,
  writeJournal: true,
  readJournal: true,
  dropJournal: true,
  runJob: true,
  cancelJob: true,
  listPorts: true,
  choosePort: true,
  forgetPort: true,
  playtest: true,
  setMenu: true,
  setAppearance: true,
  setUnsaved: true,
  closeWindow: true,
} satisfies Record<RequestName, true>) as RequestName[];

export interface Events {
  /** A menu item was chosen. */
  command: string;
  /** A second launch or the desktop handed us files. */
  openFiles: readonly FileRef[];
  /** Another program changed the archive with this handle. */
  fileChanged: number;
  jobProgress: { id: number; fraction: number };
  /** The user wants to close a window that holds unsaved work. */
  closeRequested: undefined;
}

export type AnyEvent = { [N in keyof Events]: { name: N; payload: Events[N] } }[keyof Events];

export type Reply<T> = { value: T } | { error: PackedError };

/** `window.wadwright`. `DroppedFile` is the DOM's File, which a page cannot forge a path for. */
export type Bridge<DroppedFile> = {
  [N in RequestName]: (input: RequestInput<N>) => Promise<Reply<RequestOutput<N>>>;
} & {
  adoptDropped(files: DroppedFile[]): Promise<Reply<FileRef[]>>;
  /** Unless it fails, a `Delivery` is posted to the page. */
  deliver(offer: Offer): Promise<Reply<void>>;
  listen(listener: (event: AnyEvent) => void): void;
};

export const EVENT_CHANNEL = 'event';
/** Carries paths, so only the preload script uses it, with those of files that were dropped. */
export const DROP_CHANNEL = 'dropped';
