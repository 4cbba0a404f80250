import type { WindowSize } from './size.ts'
import { Screen } from './screen.ts'

/** The alternate screen, no cursor, bracketed paste and focus reports; and all four undone. */
const TAKE = '\x1B[?1049h\x1B[?25l\x1B[?2004h\x1B[?1004h'
const GIVE_BACK = '\x1B[?1004l\x1B[?2004l\x1B[?25h\x1B[?1049l'

export interface Streams {
  stdin: NodeJS.ReadStream
  stdout: NodeJS.WriteStream
}

/** Takes the terminal for the game, and is the one place that gives it back. */
export class Terminal {
  private readonly streams: Streams
  private readonly screen: Screen
  private isTaken = false

  constructor(streams: Streams, withColour: boolean) {
    this.streams = streams
    this.screen = new Screen(withColour)
  }

  take(): void {
    // A shell resets the line mode of a stopped job without Node knowing, so "on" alone would do nothing.
    this.streams.stdin.setRawMode(false)
    this.streams.stdin.setRawMode(true)
    if (!this.isTaken)
      this.streams.stdout.write(TAKE)
    this.isTaken = true
    this.screen.forget()
  }

  giveBack(): void {
    if (!this.isTaken)
      return
    this.isTaken = false
    this.streams.stdout.write(GIVE_BACK)
    this.streams.stdin.setRawMode(false)
  }

  /** The next frame is drawn whole. */
  forget(): void {
    this.screen.forget()
  }

  draw(frame: string, size: WindowSize): void {
    const changes = this.isTaken ? this.screen.update(frame, size) : ''
    if (changes !== '')
      this.streams.stdout.write(changes)
  }

  /** Leaves a frame in the scrollback. */
  print(frame: string): Promise<unknown> {
    return new Promise(resolve => this.streams.stdout.write(this.screen.print(frame), resolve))
  }
}
