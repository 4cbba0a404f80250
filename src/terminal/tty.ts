import { type Environment, heedsScrollMode } from './abilities.ts'
import type { Row } from './cells.ts'
import { Painter } from './painter.ts'
import type { Size } from './size.ts'

/** The escape codes that turn a terminal mode on and off. */
type Mode = [enter: string, leave: string]

/**
 * GNU screen has no alternate screen by default, so we also clear on exit. Erasing upward from the last cell keeps the
 * frame out of the scrollback.
 */
const ALTERNATE_SCREEN: Mode = ['\x1B[?1049h', '\x1B[999;999H\x1B[1J\x1B[H\x1B[?1049l']
/** The normal screen, with what it showed moved to the scrollback. It is erased on exit. */
const plainScreen = (rows: number): Mode => [`${'\n'.repeat(rows)}\x1B[H`, '\x1B[H\x1B[J']
const NO_CURSOR: Mode = ['\x1B[?25l', '\x1B[?25h']
const MARKED_PASTE: Mode = ['\x1B[?2004h', '\x1B[?2004l']
const FOCUS_REPORTS: Mode = ['\x1B[?1004h', '\x1B[?1004l']
/**
 * Stops the mouse wheel from sending arrow keys. On exit, the saved mode is restored. A terminal that cannot save modes
 * is left with this one on, which is its default.
 */
const NO_WHEEL_ARROWS: Mode = ['\x1B[?1007s\x1B[?1007l', '\x1B[?1007h\x1B[?1007r']
/** Makes the wheel send mouse reports, which keyboard.ts ignores. Selecting text then needs Shift. */
const MOUSE_REPORTS: Mode = ['\x1B[?1000h\x1B[?1006h', '\x1B[?1006l\x1B[?1000l']

export interface Device {
  stdin: NodeJS.ReadStream
  stdout: NodeJS.WriteStream
  env: Environment
}

/** Sets up the terminal for an app, and restores it. No other code changes terminal modes. */
export class Tty {
  readonly painter: Painter
  private readonly modes: Mode[]
  private active: Mode[] = []

  constructor(private readonly device: Device, withStyle: boolean) {
    this.painter = new Painter(withStyle)
    const wheelMode = heedsScrollMode(device.env) ? NO_WHEEL_ARROWS : MOUSE_REPORTS
    this.modes = [ALTERNATE_SCREEN, NO_CURSOR, MARKED_PASTE, FOCUS_REPORTS, wheelMode]
  }

  take(): void {
    const { stdin } = this.device
    // While we are suspended, the shell turns raw mode off without Node knowing. Node would then ignore `true` alone.
    stdin.setRawMode(false)
    stdin.setRawMode(true)
    stdin.resume()
    this.switchTo(this.modes)
  }

  restore(): void {
    if (this.active.length === 0)
      return
    const { stdin } = this.device
    this.switchTo([])
    stdin.setRawMode(false)
    stdin.pause()
  }

  draw(frame: Row[], size: Size): void {
    const changes = this.active === this.modes ? this.painter.update(frame, size) : ''
    if (changes !== '')
      this.device.stdout.write(changes)
  }

  get isPlain(): boolean {
    return this.active.length > 0 && this.active !== this.modes
  }

  /**
   * Shows text in place of the frames, until `take`. The terminal wraps it, scrolls it and has the mouse, so any length
   * can be selected, and a long line is copied as one line.
   */
  showPlain(text: string, { rows }: Size): void {
    if (this.active !== this.modes)
      return
    const forFrames = [ALTERNATE_SCREEN, NO_WHEEL_ARROWS, MOUSE_REPORTS]
    this.switchTo([plainScreen(rows), ...this.modes.filter(mode => !forFrames.includes(mode))])
    this.device.stdout.write(text)
  }

  /** Asks the terminal to put text on the clipboard (OSC 52). It gives no answer, and may ignore the request. */
  copy(text: string): void {
    this.device.stdout.write(`\x1B]52;c;${Buffer.from(text).toString('base64')}\x07`)
  }

  /** Prints a frame on the normal screen, so that it stays in the scrollback. */
  print(frame: Row[]): Promise<unknown> {
    return new Promise(resolve => this.device.stdout.write(this.painter.print(frame), resolve))
  }

  private switchTo(modes: Mode[]): void {
    if (modes === this.active)
      return
    const leaving = this.active.map(([, leave]) => leave).reverse().join('')
    this.device.stdout.write((leaving && this.painter.resetPen() + leaving) + modes.map(([enter]) => enter).join(''))
    this.active = modes
  }
}
