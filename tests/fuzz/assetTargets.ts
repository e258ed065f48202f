/** Pictures, textures, sound, music, and the text formats beside them. */
import { encode as encodeJpeg } from 'jpeg-js';
import type { LumpType } from '@shared/archive/lumpTypes';
import { identifyData } from '@shared/archive/identify';
import { decodeText } from '@shared/base/text';
import { readAnimated, readAnimdefs, readSwitches } from '@shared/assets/animations';
import { fallbackPalette, readPalettes } from '@shared/assets/palette';
import { rgbaOf } from '@shared/assets/picture';
import { decodePicture, measurePicture } from '@shared/assets/pictures/formats';
import { encodePatch } from '@shared/assets/pictures/patch';
import { encodePng } from '@shared/assets/pictures/png';
import { readChunks, writeChunks } from '@shared/assets/pictures/pngChunks';
import { Resources } from '@shared/assets/resources';
import { musToMidi } from '@shared/assets/sound/mus';
import { decodeDmx, decodeSpeaker, encodeDmx } from '@shared/assets/sound/sound';
import { Song } from '@shared/assets/sound/synthesizer';
import { decodeWav, encodeWav } from '@shared/assets/sound/wav';
import {
  readPatchNames,
  readTextureList,
  writePatchNames,
  writeTextureList,
} from '@shared/assets/textures/binary';
import { readTexturesText } from '@shared/assets/textures/text';
import { readDrawing } from '@shared/exchange/drawing/read';
import { withConfig } from '@shared/games/config/apply';
import { readGameConfig } from '@shared/games/config/read';
import { gameFor } from '@shared/games/games';
import { wadOf } from '../formats/fixtures';
import { concat, dword, latin1, record, type RawLump } from '../support/bytes';
import { samplesFor, type Sample, type Target } from './fuzz';

const ramp = (length: number) => Uint8Array.from({ length }, (_, i) => i * 7);
const bigEndian = (...words: number[]) => record(...words.toReversed()).reverse();

const SIZE = { width: 8, height: 8, left: 1, top: 2 };
const PICTURE = {
  ...SIZE,
  indices: ramp(64),
  mask: ramp(64).map((value) => Number(value % 3 > 0)),
};
const SOUND = {
  samplesPerSecond: 11025,
  bits: 8,
  channels: [Float32Array.from(ramp(64), (v) => v / 256)],
};
const TEXTURE = { name: 'WALL', width: 16, height: 8, patches: [{ name: 'PATCH', x: -2, y: 0 }] };

function usePicture(type: LumpType) {
  return (bytes: Uint8Array) => {
    identifyData(bytes, 'PICTURE');
    measurePicture(bytes, type);
    rgbaOf(decodePicture(bytes, type), fallbackPalette());
  };
}

/** Each chunk is damaged under a good checksum, so that the damage gets as far as the decoder. */
function pngSamples(png: Uint8Array): Sample[] {
  const chunks = readChunks(png);
  const within = chunks.map((chunk) => {
    const whole = (data: Uint8Array) =>
      writeChunks(chunks.map((other) => (other === chunk ? { ...chunk, data } : other)));
    return { bytes: chunk.data, use: (data: Uint8Array) => usePicture('png')(whole(data)) };
  });
  return [...samplesFor(usePicture('png'), png), ...within];
}

/** Reads a lump by itself, and as the views do: through a stack that promises never to throw. */
function inResources(name: string, bytes: Uint8Array, read: Sample['use']): Sample {
  const { list, patchNames } = writeTextureList([TEXTURE]);
  const valid = {
    PATCH: encodePatch(PICTURE),
    PNAMES: writePatchNames(patchNames),
    TEXTURE1: list,
  };
  const use = (data: Uint8Array) => {
    const lumps: RawLump[] = Object.entries({ ...valid, [name]: data });
    const resources = new Resources([wadOf(lumps)], gameFor({ id: 'zdoom', format: 'udmf' }));
    try {
      for (const texture of resources.textureNames().slice(0, 8)) {
        resources.texture(texture);
        resources.animationOf('texture', texture);
      }
      void resources.colormap;
    } catch (cause) {
      throw new Error(`Resources threw ${cause}`, { cause });
    }
    read(data);
  };
  return { bytes, use };
}

const asText = (read: (text: string) => unknown) => (bytes: Uint8Array) =>
  read(decodeText(bytes).text);

const TEXTURES = `WallTexture "WALL2", 16, 16 { XScale 1.5 Offset 1, 2 WorldPanning
  Patch PATCH, 1, -2 { FlipX Rotate 90 Alpha 0.5 Style Translucent } Patch "WALL", 0, 0 }
Sprite optional SPRTA0, 8, 8 { Graphic WALL2, 0, 0 }`;
const ANIMDEFS = `texture WALL pic 1 tics 8 pic WALL rand 2 9
texture optional WALL range PATCH tics 4 oscillate
warp flat X 2 switch WALL on pic PATCH tics 0`;
const MUS_SCORE = Uint8Array.of(
  0x40,
  0,
  30,
  0x90,
  0xbc,
  100,
  0x81,
  5,
  0x2f,
  64,
  0x30,
  11,
  0x80,
  60,
  9,
  0x60,
);
const MUS = record(latin1('MUS\x1a'), MUS_SCORE.length, 18, 1, 0, 1, 0, 30, MUS_SCORE);
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99" width="10cm">
<defs><g id="a"><circle cx="5" cy="5" r="4"/></g></defs><use href="#a" transform="rotate(30) scale(2)"/>
<path d="M0 0L9 0a5 5 0 0 1 9 9C1 2 3 4 5 6z"/><rect x="1" y="1" width="9" height="9" rx="2"/></svg>`;
const DXF = `0 SECTION 2 BLOCKS 0 BLOCK 2 B 0 ARC 10 0 20 0 40 5 50 0 51 90 0 ENDBLK 0 ENDSEC
0 SECTION 2 ENTITIES 0 INSERT 2 B 10 1 20 2 41 2 70 2 71 2 44 9 0 LINE 8 L 10 0 20 0 11 9 21 9
0 LWPOLYLINE 90 2 70 1 10 0 20 0 42 0.5 10 9 20 0 0 ELLIPSE 10 0 20 0 11 9 21 0 40 0.5 41 0 42 3
0 SPLINE 71 1 40 0 40 0 40 1 40 1 10 0 20 0 10 9 20 9 0 ENDSEC 0 EOF`.replaceAll(' ', '\n');

const CONFIG = `game = "Test"; formatinterface = "UniversalMapSetIO"; include("more.cfg", "inner");
enums { side { 0 = "Left"; 1 = "Right"; } } sectortypes { 9 = "Secret"; }
universalfields { sector { glow { type = 11; enum = "side"; default = 1; } } }
thingtypes { keys { title = "Keys"; width = 20; 5 { title = "Card"; sprite = "BKEYA0"; } } }
linedeftypes { doors { 1 { title = "Door"; arg0 { title = "Tag"; type = 13; } } } }`;

/** An include of any other name leads back to the file itself. */
function useConfig(data: Uint8Array) {
  const more = { path: 'more.cfg', data: latin1('inner { linedefflags { 512 = "Extra"; } }') };
  const self = { path: 'game.cfg', data };
  const config = readGameConfig(self, (name) => (name === more.path ? more : self));
  const game = withConfig(gameFor({ id: 'zdoom', format: 'udmf' }), config);
  return [game.things.get(5), game.lineSpecials.get(1), game.sectorSpecials.get(9)];
}

export const ASSET_TARGETS: Target[] = [
  { name: 'patch', samples: () => samplesFor(usePicture('patch'), encodePatch(PICTURE)) },
  {
    name: 'png',
    samples: () =>
      [PICTURE, { ...SIZE, rgba: ramp(256) }].flatMap((picture) =>
        pngSamples(encodePng(picture, fallbackPalette())),
      ),
  },
  {
    name: 'jpeg',
    samples: () => samplesFor(usePicture('jpeg'), encodeJpeg({ ...SIZE, data: ramp(256) }).data),
  },
  { name: 'midi', samples: () => samplesFor((bytes) => new Song(bytes).notes(), musToMidi(MUS)) },
  {
    name: 'console-pictures',
    samples: () => [
      ...samplesFor(usePicture('psx-picture'), record(1, 2, 8, 8, ramp(64))),
      ...samplesFor(usePicture('doom64-texture'), concat(bigEndian(1, 1, 3, 3), ramp(32 + 32))),
      ...samplesFor(usePicture('doom64-screen'), concat(bigEndian(0, 0, 8, 8), ramp(64 + 512))),
      ...samplesFor(
        usePicture('doom64-sprite'),
        concat(bigEndian(1, -1, 64, 0, 0, 8, 8, 8), ramp(64 + 512)),
      ),
    ],
  },
  {
    name: 'texture-lists',
    samples: () => [
      inResources('TEXTURE1', writeTextureList([TEXTURE, TEXTURE]).list, (data) =>
        readTextureList(data, ['PATCH']),
      ),
      inResources('PNAMES', writePatchNames(['PATCH', 'OTHER']), readPatchNames),
      inResources('PLAYPAL', ramp(768), readPalettes),
      inResources(
        'ANIMATED',
        concat(latin1('\x01WALL\0\0\0\0\0WALL\0\0\0\0\0'), dword(8), latin1('\xff')),
        readAnimated,
      ),
      inResources(
        'SWITCHES',
        record(latin1('WALL\0\0\0\0\0PATCH\0\0\0\0'), 1, new Uint8Array(20)),
        readSwitches,
      ),
    ],
  },
  {
    name: 'texture-texts',
    isText: true,
    samples: () => [
      inResources('TEXTURES', latin1(TEXTURES), asText(readTexturesText)),
      inResources('ANIMDEFS', latin1(ANIMDEFS), asText(readAnimdefs)),
    ],
  },
  {
    name: 'sound',
    samples: () => [
      ...samplesFor((bytes) => encodeWav(decodeDmx(bytes)), encodeDmx(SOUND)),
      ...samplesFor(
        (bytes) => encodeDmx(decodeWav(bytes)),
        encodeWav(SOUND),
        encodeWav({ ...SOUND, bits: 16 }),
      ),
      ...samplesFor(decodeSpeaker, record(0, 16, ramp(16))),
    ],
  },
  { name: 'game-config', isText: true, samples: () => samplesFor(useConfig, latin1(CONFIG)) },
  {
    name: 'mus',
    samples: () => samplesFor(musToMidi, MUS),
  },
  {
    name: 'drawings',
    isText: true,
    samples: () => samplesFor(readDrawing, latin1(SVG), latin1(DXF)),
  },
];
