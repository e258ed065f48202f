export type LumpFamily = 'map' | 'picture' | 'table' | 'sound' | 'music' | 'text' | 'other';

interface LumpTypeSpec {
  readonly title: string;
  readonly family: LumpFamily;
  /** Of a file that holds the lump's bytes as they are. */
  readonly extension: string;
}

function type(title: string, family: LumpFamily, extension = 'lmp'): LumpTypeSpec {
  return { title, family, extension };
}

export const LUMP_TYPES = {
  map: type('Map', 'map'),
  'map-data': type('Map data', 'map'),
  textmap: type('UDMF map', 'map', 'txt'),
  wad: type('WAD', 'map', 'wad'),
  patch: type('Picture', 'picture'),
  flat: type('Flat', 'picture'),
  screen: type('Raw screen', 'picture'),
  png: type('PNG', 'picture', 'png'),
  jpeg: type('JPEG', 'picture', 'jpg'),
  'psx-picture': type('PSX picture', 'picture'),
  'doom64-texture': type('Doom 64 texture', 'picture'),
  'doom64-sprite': type('Doom 64 sprite', 'picture'),
  'doom64-screen': type('Doom 64 screen', 'picture'),
  palette: type('Palettes', 'table'),
  colormap: type('Colour map', 'table'),
  lights: type('Light colours', 'table'),
  endoom: type('Text screen', 'table'),
  'texture-list': type('Texture list', 'table'),
  'patch-names': type('Patch names', 'table'),
  animated: type('Animations', 'table'),
  switches: type('Switches', 'table'),
  dmx: type('DMX sound', 'sound'),
  speaker: type('PC speaker', 'sound'),
  wav: type('WAV', 'sound', 'wav'),
  ogg: type('Ogg', 'sound', 'ogg'),
  flac: type('FLAC', 'sound', 'flac'),
  mp3: type('MP3', 'sound', 'mp3'),
  mus: type('MUS', 'music', 'mus'),
  midi: type('MIDI', 'music', 'mid'),
  module: type('Tracker music', 'music'),
  text: type('Text', 'text', 'txt'),
  acs: type('Compiled ACS', 'other', 'o'),
  demo: type('Demo', 'other'),
  genmidi: type('OPL instruments', 'other'),
  font: type('Font', 'other'),
  zip: type('Zip', 'other', 'zip'),
  marker: type('Marker', 'other'),
  folder: type('Folder', 'other'),
  empty: type('Empty', 'other'),
  damaged: type('Damaged', 'other'),
  unknown: type('Unknown', 'other'),
} as const satisfies Record<string, LumpTypeSpec>;

export type LumpType = keyof typeof LUMP_TYPES;
