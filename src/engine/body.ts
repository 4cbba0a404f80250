/** A snake's cells in a ring buffer, so that moving writes one slot and shifts nothing. */
export class Body {
  length = 0
  /** Its size is a power of two, so that a mask wraps the slots round. */
  private ring = [0]
  private slotMask = 0
  private headSlot = 0

  clone(): Body {
    const copy = new Body()
    copy.length = this.length
    copy.ring = this.ring.slice()
    copy.slotMask = this.slotMask
    copy.headSlot = this.headSlot
    return copy
  }

  /** The cell that lies `distance` behind the head. */
  cellAt(distance: number): number {
    return this.ring[(this.headSlot - distance) & this.slotMask]
  }

  get tail(): number {
    return this.cellAt(this.length - 1)
  }

  pushHead(cell: number): void {
    if (this.length++ > this.slotMask)
      this.widen()
    this.headSlot = (this.headSlot + 1) & this.slotMask
    this.ring[this.headSlot] = cell
  }

  popTail(): number {
    return this.cellAt(--this.length)
  }

  /** With both halves alike, every cell is found where it was. */
  private widen(): void {
    this.ring = this.ring.concat(this.ring)
    this.slotMask = this.ring.length - 1
  }
}
