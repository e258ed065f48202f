/** The file in which `extract` records what file names cannot: true names, order and twins. */
import * as z from 'zod';
import { LUMP_TYPES, type LumpType } from '../archive/lumpTypes';
import { InputError, messageOf } from '../base/errors';
import { decodeText, encodeText } from '../base/text';

export const MANIFEST_FILE = 'wadwright-lumps.json';

export interface ManifestEntry {
  readonly name: string;
  readonly file?: string;
  readonly converted?: {
    readonly from: LumpType;
    /** Of the file as it was written, which tells whether it has been edited since. */
    readonly crc32: number;
    /** Its place among the kept originals. */
    readonly original: number;
  };
}

export interface Manifest {
  readonly container: 'iwad' | 'pwad' | 'zip';
  readonly lumps: readonly ManifestEntry[];
}

/** One lump a line, so that it is easy to reorder by hand and to compare. */
export function writeManifest({ container, lumps }: Manifest): Uint8Array {
  const lines = lumps.map((entry) => `    ${JSON.stringify(entry)}`).join(',\n');
  return encodeText(`{\n  "container": "${container}",\n  "lumps": [\n${lines}\n  ]\n}\n`);
}

function parseJson(data: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(data).text);
  } catch (error) {
    throw new InputError(`it is not JSON (${messageOf(error)})`, { file: MANIFEST_FILE });
  }
}

export function readManifest(data: Uint8Array): Manifest {
  const from = z.enum(Object.keys(LUMP_TYPES) as LumpType[]);
  const converted = z.object({ from, crc32: z.number(), original: z.int().nonnegative() });
  const entry = z.object({
    name: z.string(),
    file: z.string().optional(),
    converted: converted.optional(),
  });
  const schema = z.object({ container: z.enum(['iwad', 'pwad', 'zip']), lumps: z.array(entry) });
  const result = schema.safeParse(parseJson(data));
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError(`${path.join('.') || 'its top level'}: ${message}`, { file: MANIFEST_FILE });
}
