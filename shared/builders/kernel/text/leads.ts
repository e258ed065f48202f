/**
 * A field's lead runs from the field before it to its own value, as in "\nheightfloor = ". Blocks of
 * a kind mostly repeat each other's, and comparing one is far quicker than reading it.
 */

const LONGEST_LEAD: usize = 32;
/** Of each block. Later fields share the last place. */
const PLACES = 16;
const BLOCK_KINDS = 5;

@unmanaged
export class Lead {
  private head: v128;
  private tail: v128;
  /** A bit for each byte that belongs to it. */
  private bits: u32;
  length: u32;
  word: i32;

  @inline standsAt(at: usize): bool {
    const head = i8x16.bitmask(i8x16.eq(this.head, v128.load(at)));
    const tail = i8x16.bitmask(i8x16.eq(this.tail, v128.load(at, 16)));
    return this.length > 0 && (~u32(head | (tail << 16)) & this.bits) === 0;
  }

  remember(start: usize, end: usize, word: i32): void {
    this.head = v128.load(start);
    this.tail = v128.load(start, 16);
    this.length = end - start < LONGEST_LEAD ? u32(end - start) : 0;
    this.bits = (1 << this.length) - 1;
    this.word = word;
  }
}

const leads = memory.data(BLOCK_KINDS * PLACES * offsetof<Lead>(), 16);

/** The lead that was last seen at this place in a block of this kind. */
export function leadAt(kind: i32, place: i32): Lead {
  return changetype<Lead>(leads + usize(kind * PLACES + min(place, PLACES - 1)) * offsetof<Lead>());
}
