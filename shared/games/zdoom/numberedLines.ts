/** Doom-style lines that ZDoom adds to Boom's, and that change how a map looks. */
import { once } from '../../base/remembered';
import { rowsOf, wordsOf } from '../tables/notation';

/** The last cell is the Hexen-style special that a line stands for, and its arguments after the tag. */
const LINES = `
# Set-up: passive
336 | Mirror
337 | Horizon                                    |                    | 9
# Transfers: passive
280 | Drawn with this sector's heights, as water | sectors            | 209 12
350 | Drawn with this sector's floor             | sectors            | 209 2
351 | Drawn with this sector's floor, clipped    | sectors            | 209 6
# Translucency: passive
288 | Middle texture 100% opaque                 | Line tag: line-tag | 208 255
409 | Middle texture 80% opaque                  | Line tag: line-tag | 208 204
285 | Middle texture 75% opaque                  | Line tag: line-tag | 208 192
410 | Middle texture 60% opaque                  | Line tag: line-tag | 208 153
284 | Middle texture 50% opaque                  | Line tag: line-tag | 208 128
411 | Middle texture 40% opaque                  | Line tag: line-tag | 208 101
412 | Middle texture 20% opaque                  | Line tag: line-tag | 208 50
286 | Middle texture 19% opaque                  | Line tag: line-tag | 208 48
287 | Middle texture additive                    | Line tag: line-tag | 208 128 1
# 3D floors: passive
400 | Solid 3D floor                             | sectors            | 160 1 0 255
281 | Solid 3D floor, Legacy's number            | sectors            | 160 1 0 255
401 | Solid 3D floor, sides from upper textures  | sectors            | 160 1 16 255
402 | Solid 3D floor, sides from lower textures  | sectors            | 160 1 32 255
289 | Solid 3D floor, no shadow                  | sectors            | 160 1 1 255
300 | Solid 3D floor, no shadow, 50% opaque      | sectors            | 160 1 1 127
306 | Solid 3D floor, invisible                  | sectors            | 160 1 0 0
403 | Liquid 3D floor                            | sectors            | 160 2 2 255
304 | Liquid 3D floor, Legacy's number           | sectors            | 160 2 2 255
404 | Liquid 3D floor, 80% opaque                | sectors            | 160 2 2 204
405 | Liquid 3D floor, 60% opaque                | sectors            | 160 2 2 153
301 | Liquid 3D floor, 50% opaque                | sectors            | 160 2 2 127
406 | Liquid 3D floor, 40% opaque                | sectors            | 160 2 2 102
407 | Liquid 3D floor, 20% opaque                | sectors            | 160 2 2 51
408 | Liquid 3D floor, invisible                 | sectors            | 160 2 2 0
413 | Thin 3D floor                              | sectors            | 160 1 8 255
414 | Thin 3D floor, 80% opaque                  | sectors            | 160 1 8 204
415 | Thin 3D floor, 60% opaque                  | sectors            | 160 1 8 153
416 | Thin 3D floor, 40% opaque                  | sectors            | 160 1 8 102
417 | Thin 3D floor, 20% opaque                  | sectors            | 160 1 8 51
302 | Block of fog                               | sectors            | 160 3 6 127
303 | Block of light that reaches down           | sectors            | 160 3 0 0
305 | Block of light                             | sectors            | 160 3 2 0`;

/** As `parseTaggedLines` takes them. */
export const numberedLineRows = (): string => LINES.replace(/\|[ \d]+$/gm, '');

/** By a line's number, its Hexen-style special and the arguments after the tag. */
export const numberedLineCalls = once(
  () =>
    new Map(
      rowsOf(LINES).map(({ cells: [number, , , call = '0'] }) => [
        Number(number),
        wordsOf(call).map(Number),
      ]),
    ),
);
