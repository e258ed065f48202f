/** Doom 64's compression of maps, textures and demos: adaptive Huffman codes with back-references. */
import { matchFinder } from './matches';

const SYMBOLS = 629;
const END = 256;
const FIRST_COPY = 257;
const MIN_LENGTH = 3;
const LENGTHS_PER_CLASS = 62;
const CLASS_BASES = [0, 16, 80, 336, 1360, 5456];
const ROOT = 1;
const HALVING_WEIGHT = 2000;
const RULES = { maxLength: 64, maxDistance: 21_839, overlaps: false };

const distanceBits = (distanceClass: number): number => 4 + 2 * distanceClass;

/** Node n's children are at 2n and 2n + 1 of `children`. The leaf of symbol s is node SYMBOLS + s. */
class Tree {
  readonly children = Uint16Array.from({ length: 2 * SYMBOLS }, (_, node) => node);
  readonly parents = this.children.map((node) => node >> 1);
  private readonly weights = new Uint32Array(2 * SYMBOLS).fill(1);

  /** Counts one more use of a leaf, and moves it towards the root past lighter subtrees. */
  use(leaf: number): void {
    const { parents, weights } = this;
    weights[leaf]++;
    if (parents[leaf] !== ROOT) this.reweighAbove(leaf);
    for (let node = leaf; parents[node] !== ROOT;) {
      const parent = parents[node];
      const uncle = this.children[this.slotOf(parent) ^ 1];
      if (weights[uncle] < weights[node]) {
        this.exchange(node, uncle);
        this.reweighAbove(uncle);
      }
      node = parent;
    }
  }

  slotOf(node: number): number {
    const first = 2 * this.parents[node];
    return this.children[first] === node ? first : first + 1;
  }

  private exchange(a: number, b: number): void {
    const [slotA, slotB] = [this.slotOf(a), this.slotOf(b)];
    this.children[slotA] = b;
    this.children[slotB] = a;
    this.parents[a] = slotB >> 1;
    this.parents[b] = slotA >> 1;
  }

  private reweighAbove(start: number): void {
    const { children, parents, weights } = this;
    for (let node = parents[start]; node >= ROOT; node = parents[node]) {
      weights[node] = weights[children[2 * node]] + weights[children[2 * node + 1]];
    }
    if (weights[ROOT] !== HALVING_WEIGHT) return;
    for (let node = ROOT; node < weights.length; node++) weights[node] >>= 1;
  }
}

/** Undefined unless the stream is sound and ends after exactly `size` bytes. */
export function unpackHuffman(packed: Uint8Array, size: number): Uint8Array | undefined {
  const bitCount = packed.length * 8;
  if (size > (bitCount / (1 + distanceBits(0))) * RULES.maxLength) return undefined;
  const data = new Uint8Array(size);
  const tree = new Tree();
  let [bitAt, to] = [0, 0];
  const nextBit = (): number => (packed[bitAt >> 3] >> (7 - (bitAt++ & 7))) & 1;

  for (;;) {
    let node = ROOT;
    while (node < SYMBOLS) node = tree.children[2 * node + nextBit()];
    if (bitAt > bitCount) return undefined;
    tree.use(node);
    const symbol = node - SYMBOLS;
    if (symbol === END) return to === size ? data : undefined;
    if (to === size) return undefined;
    if (symbol < END) {
      data[to++] = symbol;
      continue;
    }
    const distanceClass = Math.floor((symbol - FIRST_COPY) / LENGTHS_PER_CLASS);
    const length = ((symbol - FIRST_COPY) % LENGTHS_PER_CLASS) + MIN_LENGTH;
    let distance = CLASS_BASES[distanceClass] + length;
    for (let bit = 0; bit < distanceBits(distanceClass); bit++) distance += nextBit() << bit;
    if (distance > to || to + length > size) return undefined;
    data.copyWithin(to, to - distance, to - distance + length);
    to += length;
  }
}

export function packHuffman(data: Uint8Array): Uint8Array {
  const packed: number[] = [];
  const tree = new Tree();
  const findMatch = matchFinder(data, RULES);
  let bitAt = 0;

  const putBit = (bit: number): void => {
    if (bitAt % 8 === 0) packed.push(0);
    packed[packed.length - 1] |= bit << (7 - (bitAt++ % 8));
  };
  const putPathTo = (node: number): void => {
    if (node === ROOT) return;
    putPathTo(tree.parents[node]);
    putBit(tree.slotOf(node) & 1);
  };
  const putSymbol = (symbol: number): void => {
    putPathTo(SYMBOLS + symbol);
    tree.use(SYMBOLS + symbol);
  };

  for (let at = 0; at < data.length;) {
    const match = findMatch(at);
    if (match) {
      const gap = match.distance - match.length;
      const distanceClass = CLASS_BASES.findLastIndex((base) => base <= gap);
      putSymbol(FIRST_COPY + distanceClass * LENGTHS_PER_CLASS + match.length - MIN_LENGTH);
      const rest = gap - CLASS_BASES[distanceClass];
      for (let bit = 0; bit < distanceBits(distanceClass); bit++) putBit((rest >> bit) & 1);
    } else {
      putSymbol(data[at]);
    }
    at += match?.length ?? 1;
  }
  putSymbol(END);
  return Uint8Array.from(packed);
}
