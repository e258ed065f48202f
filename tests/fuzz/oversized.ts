/** Real files that lie past each input limit, and a way to give them to the command line. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, deflateRawSync } from 'node:zlib';
import { crc32 } from '@shared/base/crc32';
import { compressed, concat, dword, latin1, rawWad, record, type RawLump } from '../support/bytes';
import { CLI } from '../support/cli';

const MIB = 2 ** 20;
const HEAP_MIB = 256;
/** Buffers lie outside the heap, so the whole process has a cap too. */
export const PEAK_MIB = 512;

export interface Oversized {
  readonly what: string;
  readonly name: string;
  /** Bytes, text, or the size of a sparse file. */
  readonly contents: () => Uint8Array | string | number;
  readonly refusal: RegExp;
  /** `info` on the file unless given. */
  readonly args?: readonly string[];
}

/** Each mebibyte is a block that stands alone, so it need be packed only once. */
function packedZeros(mebibytes: number) {
  const block = deflateRawSync(new Uint8Array(MIB), { finishFlush: constants.Z_FULL_FLUSH });
  return concat(...Array.from({ length: mebibytes }, () => block), deflateRawSync(''));
}

/** All the entries share one packed stream. `padding` makes the zip look less like a bomb. */
function zipOf(count: number, packed: Uint8Array, size: number, padding = 0) {
  const DEFLATED = 8;
  const facts = record(20, 0, DEFLATED, 0, 0, dword(0), dword(packed.length), dword(size));
  const body = concat(latin1('PK\x03\x04'), facts, dword(0), packed, new Uint8Array(padding));
  const directory = concat(
    ...Array.from({ length: count }, (_, index) => {
      const name = latin1(`maps/MAP${index}.wad`);
      return record(latin1('PK\x01\x02'), 20, facts, name.length, new Uint8Array(16), name);
    }),
  );
  const end = record(dword(0), count, count, dword(directory.length), dword(body.length), 0);
  return concat(body, directory, latin1('PK\x05\x06'), end);
}

function binaryMap(vertexes: RawLump) {
  return rawWad([['MAP01'], ['THINGS'], ['LINEDEFS'], ['SIDEDEFS'], vertexes, ['SECTORS']]);
}

const textMap = (text: string) =>
  rawWad([['MAP01'], ['TEXTMAP', latin1(`namespace="zdoom";${text}`)], ['ENDMAP']]);

function pngClaiming(side: number) {
  const bigEndian = (value: number) => dword(value).reverse();
  const chunk = (type: string, data: Uint8Array) => {
    const body = concat(latin1(type), data);
    return concat(bigEndian(data.length), body, bigEndian(crc32(body)));
  };
  const header = concat(bigEndian(side), bigEndian(side), Uint8Array.of(8, 0, 0, 0, 0));
  const pixels = concat(Uint8Array.of(0x78, 0x9c), packedZeros(900));
  return concat(
    latin1('\x89PNG\r\n\x1a\n'),
    chunk('IHDR', header),
    chunk('IDAT', pixels),
    chunk('IEND', latin1('')),
  );
}

const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join('');
const section = (name: string, body: string) => `0\nSECTION\n2\n${name}\n${body}0\nENDSEC\n`;
const svg = (body: string) => `<svg xmlns="http://www.w3.org/2000/svg">${body}</svg>`;
const LINE = '0\nLINE\n8\nWALLS\n10\n0.0\n20\n0.0\n30\n0.0\n11\n64.0\n21\n64.0\n31\n0.0\n';
const insertOf = (block: number) => `0\nINSERT\n2\nB${block}\n`;

const IMPORT = ['import', '{}', '-o', 'out.wad'];
const WITH_CONFIG = ['info', 'none.wad', '--game', '{}'];
const TOO_MANY_SEGMENTS = /more than 250,000 segments/;

export const OVERSIZED: readonly Oversized[] = [
  {
    what: 'a file of 3 GiB',
    name: 'a.wad',
    contents: () => 3072 * MIB,
    refusal: /limit of 2,097,152,000/,
  },
  {
    what: 'a folder with such a file',
    name: 'mod/a.lmp',
    contents: () => 3072 * MIB,
    refusal: /limit of 2,097,152,000/,
    args: ['ls', 'mod'],
  },
  {
    what: 'a WAD of 2 million lumps',
    name: 'a.wad',
    contents: () => concat(latin1('PWAD'), dword(2e6), dword(12), new Uint8Array(32e6)),
    refusal: /lumps are more than the limit/,
  },
  {
    what: 'a console lump that claims 1 GiB',
    name: 'a.wad',
    contents: () => binaryMap([compressed('VERTEXES'), new Uint8Array(4096), 1024 * MIB]),
    refusal: /unpacked bytes are more than the limit|cannot unpack/,
  },
  {
    what: 'a zip entry of 1 GiB',
    name: 'a.pk3',
    contents: () => zipOf(1, packedZeros(1024), 1024 * MIB),
    refusal: /unpacked bytes are more than the limit/,
  },
  {
    what: 'the same, claiming 1 KiB',
    name: 'a.pk3',
    contents: () => zipOf(1, packedZeros(1024), 1024),
    refusal: /unpacks to more than 1,024 bytes/,
  },
  {
    what: 'a zip of 60,000 overlapping entries',
    name: 'a.pk3',
    contents: () => zipOf(60_000, packedZeros(60), 60 * MIB),
    refusal: /unpacked bytes are more than the limit/,
  },
  {
    what: 'nested WADs of 1.2 GiB',
    name: 'a.pk3',
    contents: () => zipOf(20, packedZeros(60), 60 * MIB, 8 * MIB),
    refusal: /nested WADs are more than the limit/,
  },
  {
    what: 'a map of 10 million vertices',
    name: 'a.wad',
    contents: () => binaryMap(['VERTEXES', new Uint8Array(4e7)]),
    refusal: /records are more than the limit/,
  },
  {
    what: 'a TEXTMAP of 3 million vertices',
    name: 'a.wad',
    contents: () => textMap('vertex{x=1;y=2;}'.repeat(3e6)),
    refusal: /blocks of one kind are more than the limit/,
  },
  {
    what: 'a block of a million fields',
    name: 'a.wad',
    contents: () => textMap(`sector{${times(1e6, (i) => `f${i}=1;`)}}`),
    refusal: /more than 4096 fields/,
  },
  {
    what: 'a string of 40 MiB',
    name: 'a.wad',
    contents: () => textMap(`a="${'x'.repeat(40 * MIB)}";`),
    refusal: /longer than 1 MiB/,
  },
  {
    what: 'a PNG 30,000 pixels a side',
    name: 'a.png',
    contents: () => pngClaiming(30_000),
    refusal: /30,?000/,
    args: IMPORT,
  },
  {
    what: 'a drawing of 1.5 GiB',
    name: 'a.dxf',
    contents: () => 1536 * MIB,
    refusal: /more than the limit/,
    args: IMPORT,
  },
  {
    what: 'a DXF of 900,000 lines',
    name: 'a.dxf',
    contents: () => section('ENTITIES', LINE.repeat(9e5)),
    refusal: TOO_MANY_SEGMENTS,
    args: IMPORT,
  },
  {
    what: 'DXF blocks that double 60 times',
    name: 'a.dxf',
    contents: () =>
      section(
        'BLOCKS',
        times(60, (i) => `0\nBLOCK\n2\nB${i}\n${i ? insertOf(i - 1).repeat(2) : LINE}0\nENDBLK\n`),
      ) + section('ENTITIES', insertOf(59)),
    refusal: TOO_MANY_SEGMENTS,
    args: IMPORT,
  },
  {
    what: 'an SVG of 2 million paths',
    name: 'a.svg',
    contents: () => svg('<path d="M0 0L9 9"/>'.repeat(2e6)),
    refusal: TOO_MANY_SEGMENTS,
    args: IMPORT,
  },
  {
    what: 'an SVG path of 10 million segments',
    name: 'a.svg',
    contents: () => svg(`<path d="M0 0${'l1 2'.repeat(1e7)}"/>`),
    refusal: TOO_MANY_SEGMENTS,
    args: IMPORT,
  },
  {
    what: 'SVG groups that double 40 times',
    name: 'a.svg',
    contents: () =>
      svg(
        `<defs><path id="g0" d="M0 0L9 9"/>${times(40, (i) => `<g id="g${i + 1}">${`<use href="#g${i}"/>`.repeat(2)}</g>`)}</defs><use href="#g40"/>`,
      ),
    refusal: TOO_MANY_SEGMENTS,
    args: IMPORT,
  },
  {
    what: 'SVG groups 100,000 deep',
    name: 'a.svg',
    contents: () => svg('<g>'.repeat(1e5) + '</g>'.repeat(1e5)),
    refusal: /nested more than 100 deep/,
    args: IMPORT,
  },
  {
    what: 'an OBJ of 6 million triangles',
    name: 'a.obj',
    contents: () => `v 0 0 0\nv 1 0 0\nv 0 0 1\n${'f 1 2 3\n'.repeat(6e6)}`,
    refusal: /more than 2,500,000 triangles/,
    args: IMPORT,
  },
  {
    what: 'a configuration of 1 GiB',
    name: 'a.cfg',
    contents: () => 1024 * MIB,
    refusal: /limit of 16,777,216/,
    args: WITH_CONFIG,
  },
  {
    what: 'a configuration of 5 million settings',
    name: 'a.cfg',
    contents: () => 'a;'.repeat(5e6),
    refusal: /settings are more than the limit/,
    args: WITH_CONFIG,
  },
  {
    what: 'a script of 1 GiB',
    name: 'a.mjs',
    contents: () => 1024 * MIB,
    refusal: /more than the limit/,
    args: ['run', '{}', 'none.wad', '-o', 'out.wad'],
  },
];

export function writeOversized({ name, contents }: Oversized, folder: string) {
  const [path, made] = [join(folder, name), contents()];
  mkdirSync(join(path, '..'), { recursive: true });
  writeFileSync(join(folder, 'none.wad'), textMap(''));
  writeFileSync(path, typeof made === 'number' ? '' : made);
  if (typeof made === 'number') truncateSync(path, made);
}

/** Linux's own count. The one that Node gives starts at the peak of the process that spawned it. */
const PRINT_PEAK = `data:text/javascript,import fs from "node:fs";
process.on("exit", () => fs.writeSync(3, fs.existsSync("/proc/self/status")
  ? /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status"))[1]
  : String(process.resourceUsage().maxRSS)))`.replaceAll('?', '%3F');

export function runCapped({ name, args = ['info', '{}'] }: Oversized, folder: string) {
  const node = [`--max-old-space-size=${HEAP_MIB}`, '--import', PRINT_PEAK];
  const { status, stderr, output } = spawnSync(
    process.execPath,
    [...node, CLI, ...args.map((arg) => arg.replace('{}', name))],
    { cwd: folder, encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe', 'pipe'], timeout: 60_000 },
  );
  return { status, stderr, peakMebibytes: Number(output[3]) / 1024 };
}
