// `npm run animate` records the built command in a pseudo-terminal, and writes the README's animation.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { spawn } from '@lydell/node-pty'
import { Unicode11Addon } from '@xterm/addon-unicode11'
import xterm from '@xterm/headless'
import { builtInMaze, createBot, createSetup, SnakeGame } from '../dist/index.js'

const [COLUMNS, ROWS] = [80, 24]
const [WIDTH, HEIGHT] = [9, 18]
const FRAME_MS = 62.5
const TEXT = '#ddd'
const BASIC = ['#000', '#f66', '#5c5', '#db4', '#68f', '#d7f', '#5cc', TEXT]
const ARROWS = { up: '\x1B[A', down: '\x1B[B', right: '\x1B[C', left: '\x1B[D' }
const SOLO = { maze: 'pinwheel', seed: 'film', best: 130 }

function colourOf(isRgb, colour, usual) {
  return isRgb ? `#${colour.toString(16).padStart(6, '0')}` : colour < 0 ? usual : BASIC[colour % 8]
}

function drawCell(cell, x) {
  const character = cell.getChars().replace('&', '&amp;').replace('<', '&lt;').trim()
  const ink = cell.isDim() ? '#999' : colourOf(cell.isFgRGB(), cell.getFgColor(), TEXT)
  const ground = colourOf(cell.isBgRGB(), cell.getBgColor(), null)
  const box = (fill, top, halves, share = 1, from = 0) => {
    const width = share * WIDTH
    return `<path fill="${fill}" d="M${(x + from) * WIDTH} ${top}h${width}v${halves * HEIGHT / 2}h-${width}z"/>`
  }
  const shape = {
    '': '',
    '▀': box(ink, 0, 1),
    '▄': box(ink, HEIGHT / 2, 1),
    '█': box(ink, 0, 2),
    '▁': box(ink, HEIGHT * 7 / 8, 1 / 4),
    '▊': box(ink, 0, 2, 3 / 4),
    '▕': box(ink, HEIGHT * 7 / 8, 1 / 4) + box(ink, 0, 2, 1 / 4, 3 / 4),
  }[character] ?? `<text x="${(x + cell.getWidth() / 2) * WIDTH}" y="14" fill="${ink}">${character}</text>`
  return { ground, shape }
}

/** The backgrounds come first, so that none covers the right half of an emoji. Equal neighbours share one box. */
function drawRow(line) {
  const cells = Array.from({ length: COLUMNS }, (_, x) => drawCell(line.getCell(x), x))
  const grounds = cells.map(({ ground }, x) => {
    if (!ground || cells[x - 1]?.ground === ground)
      return ''
    let width = 1
    while (cells[x + width]?.ground === ground)
      width++
    return `<path fill="${ground}" d="M${x * WIDTH} 0h${width * WIDTH}v${HEIGHT}h-${width * WIDTH}z"/>`
  })
  return [...grounds, ...cells.map(({ shape }) => shape)].join('')
}

function rowsOf({ buffer: { active } }) {
  return Array.from({ length: ROWS }, (_, y) => drawRow(active.getLine(y)))
}

function start(args, home) {
  const screen = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true })
  screen.loadAddon(new Unicode11Addon())
  screen.unicode.activeVersion = '11'
  const env = { LANG: 'C.UTF-8', TERM: 'xterm-256color', COLORTERM: 'truecolor', TEMIR_SG_HOME: home }
  const pty = spawn(process.execPath, ['dist/temir-sg.cjs', ...args.split(' ')], { cols: COLUMNS, rows: ROWS, env })
  pty.onData(data => screen.write(data))
  const lineAt = y => screen.buffer.active.getLine(y)

  async function shows(pattern) {
    while (!pattern.test(Array.from({ length: ROWS }, (_, y) => lineAt(y).translateToString()).join('\n')))
      await sleep(10)
  }

  async function film(seconds) {
    const frames = []
    for (const from = performance.now(); frames.length < 1000 * seconds / FRAME_MS; frames.push(rowsOf(screen)))
      await sleep(from + frames.length * FRAME_MS - performance.now())
    return frames
  }

  return { pty, shows, film, textAt: ([x, y]) => lineAt(3 + y).getCell(12 + 2 * x).getChars() }
}

/** Only a person can set a best. This plays the same game here, and presses the autopilot's turns until `score`. */
async function steer({ pty, textAt }, score) {
  const game = new SnakeGame(createSetup({ mode: 'maze', maze: builtInMaze(SOLO.maze), seed: SOLO.seed }).options)
  const bot = createBot(3)
  while (game.score < score) {
    const direction = bot(game) ?? game.heading
    pty.write(ARROWS[direction])
    game.step([direction])
    for (const deadline = performance.now() + 2000; !/😃|😋|😱/.test(textAt(game.head)); await sleep(2)) {
      if (performance.now() > deadline)
        throw new Error('A turn came too late, because the machine is too busy.')
    }
  }
}

/** One game sets a best, and the next is filmed as it passes that. */
async function filmNewBest(home) {
  const program = start(`--maze ${SOLO.maze} --seed ${SOLO.seed}`, home)
  await program.shows(/Enter start/)
  await steer(program, SOLO.best)
  await program.shows(/Game over/)
  program.pty.write('\r')
  await program.shows(/Enter start/)
  const filmed = program.shows(new RegExp(`Score ${SOLO.best}`)).then(() => program.film(6))
  const [frames] = await Promise.all([filmed, steer(program, SOLO.best + 50)]).finally(() => program.pty.kill())
  return frames
}

/** The match is fast-forwarded until a snake is 20 long. */
async function filmMatch(home) {
  const { pty, shows, film } = start('versus --watch --rival 2 --rival 2 --theme blocks --seed film', home)
  await shows(/Autopilot/)
  pty.write('++')
  await shows(/Autopilot.* 2\d .*Rounds/)
  pty.write('--')
  await sleep(200)
  return film(4).finally(() => pty.kill())
}

/** Lays the frames out side by side, and scrolls past them in steps. Identical rows are defined only once. */
function toSvg(frames) {
  const rows = [...new Set(frames.flat())]
  const [width, height] = [COLUMNS * WIDTH, ROWS * HEIGHT]
  const uses = frames.map((frame, index) => {
    const placed = frame.map((row, y) => `<use href="#r${rows.indexOf(row)}" y="${y * HEIGHT}"/>`)
    return `<g transform="translate(${index * width})">${placed.join('')}</g>`
  })
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<style>
text { font: 15px monospace; text-anchor: middle }
path { shape-rendering: crispEdges }
#film { animation: run ${frames.length * FRAME_MS}ms steps(${frames.length}) infinite }
@keyframes run { to { transform: translateX(-${frames.length * width}px) } }
</style>
<rect width="100%" height="100%" rx="8" fill="#14161a"/>
<defs>${rows.map((row, index) => `<g id="r${index}">${row}</g>`).join('\n')}</defs>
<g id="film">${uses.join('\n')}</g>
</svg>
`
}

const home = mkdtempSync(join(tmpdir(), 'temir-sg-film-'))
const frames = [...await filmNewBest(home), ...await filmMatch(home)]
rmSync(home, { recursive: true })
writeFileSync('docs/play.svg', toSvg(frames))
