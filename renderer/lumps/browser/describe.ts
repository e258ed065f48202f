/** How a row of the browser looks. Only rows in sight are described, so only their lumps are read. */
import {
  Bookmark,
  File,
  FileArchive,
  FileText,
  FileWarning,
  Folder,
  Image,
  Map as MapIcon,
  Music,
  Table2,
  Volume2,
} from '@lucide/vue';
import type { Component } from 'vue';
import { identifyLumps } from '@shared/archive/identify';
import { LUMP_TYPES, type LumpFamily, type LumpType } from '@shared/archive/lumpTypes';
import { figure } from '@shared/base/figures';
import { findMaps, type MapEntry } from '@shared/formats/maps';
import { FORMAT_TITLES } from '@shared/formats/refusals';
import { overriddenBy } from '@shared/workshop/overrides';
import { formatBytes } from '../../ui/format';
import { archivesUnder } from '../surroundings';
import { isFiltering, type Row } from './state';

export interface RowLook {
  readonly title: string;
  readonly icon: Component;
  readonly tone?: LumpFamily;
  readonly type?: string;
  /** A lump's size, or how many entries a group has. */
  readonly amount: string;
  /** The name of the file whose lump this one overrides. */
  readonly overrides?: string;
}

const FAMILY_ICONS: Record<LumpFamily, Component> = {
  map: Table2,
  picture: Image,
  table: Table2,
  sound: Volume2,
  music: Music,
  text: FileText,
  other: File,
};

const TYPE_ICONS: Partial<Record<LumpType, Component>> = {
  map: MapIcon,
  wad: FileArchive,
  textmap: FileText,
  marker: Bookmark,
  folder: Folder,
  damaged: FileWarning,
};

export function iconOf(type: LumpType): Component {
  return TYPE_ICONS[type] ?? FAMILY_ICONS[LUMP_TYPES[type].family];
}

/** The map that a row stands for, as a marker or as a WAD in a zip. */
export function mapOfRow({ open, entry }: Row): MapEntry | undefined {
  const lump = entry && open.archive.lumps[entry.index];
  return lump && open.maps.find(({ lumpId }) => lumpId === lump.id);
}

export function describeRow(row: Row): RowLook {
  const { open, entry } = row;
  const { archive } = open;
  if (!entry)
    return {
      title: open.name,
      icon: FileArchive,
      amount: figure(archive.lumps.length),
    };
  const { title, index, children = [] } = entry;
  if (index < 0)
    return {
      title,
      icon: Folder,
      amount: isFiltering.value ? '' : figure(children.length),
    };
  const map = mapOfRow(row);
  if (map) {
    const under = archivesUnder(open).findLast((each) =>
      findMaps(each).some(({ name }) => name === map.name),
    );
    const amount = formatBytes(map.lumps.reduce((total, lump) => total + lump.size, 0));
    return {
      title,
      icon: MapIcon,
      tone: 'map',
      type: FORMAT_TITLES[map.format],
      amount,
      overrides: under?.name,
    };
  }
  const type = identifyLumps(archive)(index);
  const { family } = LUMP_TYPES[type];
  const { size } = archive.lumps[index];
  return {
    title,
    icon: iconOf(type),
    tone: family === 'map' ? undefined : family,
    type: LUMP_TYPES[type].title,
    amount: size > 0 ? formatBytes(size) : '',
    overrides: overriddenBy(archive, index, archivesUnder(open))?.file.archive.name,
  };
}
