import { type Environment, heedsScrollMode } from './abilities.ts'
import { Painter } from './painter.ts'
import type { Size } from './size.ts'

/** The codes that enter a mode, and that leave it. */
type Mode = [enter: string, leave: string]

/** GNU screen has none by default, so it is wiped on leaving: upward, which keeps it out of the scrollback. */
const ALTERNATE_SCREEN: Mode = ['\x1B[?1049h', '\x1B[999;999H\x1B[1J\x1B[H\x1B[?1049l']
const NO_CURSOR: Mode = ['\x1B[?25l', '\x1B[?25h']
const MARKED_PASTE: Mode = ['\x1B[?2004h', '\x1B[?2004l']
const FOCUS_REPORTS: Mode = ['\x1B[?1004h', '\x1B[?1004l']
/** The wheel sends no arrows. The mode is saved and restored; a terminal that cannot do so gets its default, on. */
const NO_WHEEL_ARROWS: Mode = ['\x1B[?1007s\x1B[?1007l', '\x1B[?1007h\x1B[?1007r']
/** The wheel sends reports, which the keyboard drops. Selecting text then takes Shift. */
const MOUSE_REPORTS: Mode = ['\x1B[?1000h\x1B[?1006h', '\x1B[?1006l\x1B[?1000l']

export interface Device {
  stdin: NodeJS.ReadStream
  stdout: NodeJS.WriteStream
  env: Environment
}

/** Takes the terminal for an app, and is the one place that gives it back. */
export class Tty {
  readonly painter: Painter
  private readonly device: Device
  private readonly modes: Mode[]
  private isTaken = false

  constructor(device: Device, withStyle: boolean) {
    this.device = device
    this.painter = new Painter(withStyle)
    const stillWheel = heedsScrollMode(device.env) ? NO_WHEEL_ARROWS : MOUSE_REPORTS
    this.modes = [ALTERNATE_SCREEN, NO_CURSOR, MARKED_PASTE, FOCUS_REPORTS, stillWheel]
  }

  take(): void {
    const { stdin, stdout } = this.device
    // A shell resets the line mode of a stopped job without Node knowing, so "on" alone would do nothing.
    stdin.setRawMode(false)
    stdin.setRawMode(true)
    stdin.resume()
    if (!this.isTaken)
      stdout.write(this.modes.map(([enter]) => enter).join(''))
    this.isTaken = true
  }

  giveBack(): void {
    if (!this.isTaken)
      return
    this.isTaken = false
    const { stdin, stdout } = this.device
    stdout.write(this.painter.resetPen() + this.modes.map(([, leave]) => leave).reverse().join(''))
    stdin.setRawMode(false)
    stdin.pause()
  }

  draw(frame: string[], size: Size): void {
    const changes = this.isTaken ? this.painter.update(frame, size) : ''
    if (changes !== '')
      this.device.stdout.write(changes)
  }

  /** Leaves a frame in the scrollback. */
  print(frame: string[]): Promise<unknown> {
    return new Promise(resolve => this.device.stdout.write(this.painter.print(frame), resolve))
  }
}
