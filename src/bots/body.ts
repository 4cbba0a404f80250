/** The snake's cells in a ring buffer, so that moving writes one slot and shifts nothing. */
export class Body {
  length = 0
  private readonly ring: Int32Array
  private readonly slotMask: number
  private headSlot = 0

  constructor(maxLength: number) {
    // With a power of two, a mask wraps the slots round.
    this.ring = new Int32Array(2 ** Math.ceil(Math.log2(maxLength)))
    this.slotMask = this.ring.length - 1
  }

  /** The cell that lies `distance` behind the head. */
  cellAt(distance: number): number {
    return this.ring[(this.headSlot - distance) & this.slotMask]
  }

  get tail(): number {
    return this.cellAt(this.length - 1)
  }

  pushHead(cell: number): void {
    this.headSlot = (this.headSlot + 1) & this.slotMask
    this.ring[this.headSlot] = cell
    this.length++
  }

  popTail(): number {
    return this.cellAt(--this.length)
  }
}
