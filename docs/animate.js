// `npm run animate` records the built command in a pseudo-terminal, and writes the README's animation.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { spawn } from '@lydell/node-pty'
import { Unicode11Addon } from '@xterm/addon-unicode11'
import xterm from '@xterm/headless'
import { builtInMaze, createBot, createSetup, SnakeGame } from '../dist/index.js'

/** Both have the same shape, so the larger is shown as if in a smaller font. */
const [SMALL, LARGE] = [{ cols: 80, rows: 24 }, { cols: 130, rows: 39 }]
const [WIDTH, HEIGHT] = [9, 18]
const FRAME_MS = 62.5
const [TEXT, GROUND] = ['#ddd', '#14161a']
const BASIC = ['#000', '#f66', '#5c5', '#db4', '#68f', '#d7f', '#5cc', TEXT]
const ARROWS = { up: '\x1B[A', down: '\x1B[B', right: '\x1B[C', left: '\x1B[D' }
const SOLO = { maze: 'pinwheel', seed: 'film', best: 130 }

function colourOf(isRgb, colour, usual) {
  return isRgb ? `#${colour.toString(16).padStart(6, '0')}` : colour < 0 ? usual : BASIC[colour % 8]
}

/** A cell's two halves as colours, and any text on them. */
function readCell(cell) {
  const ink = cell.isDim() ? '#999' : colourOf(cell.isFgRGB(), cell.getFgColor(), TEXT)
  const ground = colourOf(cell.isBgRGB(), cell.getBgColor(), GROUND)
  const character = cell.getChars().replace('&', '&amp;').replace('<', '&lt;').trim()
  const halves = { '▀': [ink, ground], '▄': [ground, ink], '█': [ink, ink] }[character]
  const text = halves ? '' : character
  return JSON.stringify({ halves: halves ?? [ground, ground], text, ink: text && ink, width: cell.getWidth() })
}

function cellsOf({ cols, rows, buffer: { active } }) {
  const rowAt = y => Array.from({ length: cols }, (_, x) => readCell(active.getLine(y).getCell(x)))
  return Array.from({ length: rows }, (_, y) => rowAt(y))
}

/** The cells that differ from those in `behind`. Each colour is one path, and the text lies over them all. */
function drawRow(cells, behind = []) {
  const pixels = [0, 1].map(() => new Array(cells.length))
  const texts = cells.map((cell, x) => {
    if (cell === behind[x])
      return ''
    const { halves, text, ink, width } = JSON.parse(cell)
    pixels.forEach((row, y) => row.fill(halves[y], x, x + width))
    return text && `<text x="${x + width / 2}" y="1.55" fill="${ink}">${text}</text>`
  })
  const paths = {}
  pixels.forEach((row, y) => row.forEach((colour, x) => {
    if (row[x - 1] === colour)
      return
    let width = 1
    while (row[x + width] === colour)
      width++
    paths[colour] = `${paths[colour] ?? ''}M${x} ${y}h${width}v1h-${width}z`
  }))
  return [...Object.entries(paths).map(([colour, path]) => `<path fill="${colour}" d="${path}"/>`), ...texts].join('')
}

/** What each cell shows most often. Drawing only the differences from it keeps the file small. */
function backdropOf(frames) {
  return frames[0].map((row, y) => row.map((_, x) => {
    const counts = new Map()
    frames.forEach(frame => counts.set(frame[y][x], 1 + (counts.get(frame[y][x]) ?? 0)))
    return [...counts].sort((a, b) => b[1] - a[1])[0][0]
  }))
}

function start(args, home, size) {
  const screen = new xterm.Terminal({ ...size, allowProposedApi: true })
  screen.loadAddon(new Unicode11Addon())
  screen.unicode.activeVersion = '11'
  const env = { LANG: 'C.UTF-8', TERM: 'xterm-256color', COLORTERM: 'truecolor', TEMIR_SG_HOME: home }
  const pty = spawn(process.execPath, ['dist/temir-sg.cjs', ...args.split(' ')], { ...size, env })
  pty.onData(data => screen.write(data))
  const lineAt = y => screen.buffer.active.getLine(y)

  async function shows(pattern) {
    while (!pattern.test(Array.from({ length: size.rows }, (_, y) => lineAt(y).translateToString()).join('\n')))
      await sleep(10)
  }

  async function film(seconds) {
    const frames = []
    for (const from = performance.now(); frames.length < 1000 * seconds / FRAME_MS; frames.push(cellsOf(screen)))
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
  const program = start(`--maze ${SOLO.maze} --seed ${SOLO.seed}`, home, SMALL)
  await program.shows(/Enter start/)
  await steer(program, SOLO.best)
  await program.shows(/Game over/)
  program.pty.write('\r')
  await program.shows(/Enter start/)
  const filmed = program.shows(new RegExp(`Score ${SOLO.best}`)).then(() => program.film(6))
  const [frames] = await Promise.all([filmed, steer(program, SOLO.best + 50)]).finally(() => program.pty.kill())
  return frames
}

/** The match is fast-forwarded until a snake is 14 long. */
async function filmMatch(home) {
  const args = 'versus --watch --rival 2 --rival 2 --rival 2 --theme blocks --seed film'
  const { pty, shows, film } = start(args, home, LARGE)
  await shows(/Autopilot/)
  pty.write('+')
  await shows(/Normal \w 1[4-9]/)
  pty.write('-')
  await sleep(200)
  return film(4).finally(() => pty.kill())
}

/** Lays the frames out side by side, and scrolls past them in steps. What is drawn twice is defined only once. */
function toSvg(films) {
  const parts = []
  const [width, height] = [SMALL.cols * WIDTH, SMALL.rows * HEIGHT]
  function use(part, y = 0) {
    const id = parts.includes(part) ? parts.indexOf(part) : parts.push(part) - 1
    return part && `<use href="#r${id}" y="${2 * y}"/>`
  }
  const frames = films.flatMap((film) => {
    const backdrop = backdropOf(film)
    const behind = use(backdrop.map((row, y) => use(drawRow(row), y)).join(''))
    const drawn = film.map(frame => behind + frame.map((row, y) => use(drawRow(row, backdrop[y]), y)).join(''))
    return drawn.map(frame => ({ frame, scale: width / backdrop[0].length }))
  })
  const uses = frames.map(({ frame, scale }, index) => {
    return `<g transform="translate(${index * width}) scale(${scale.toFixed(4)})">${frame}</g>`
  })
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<style>
text { font: 1.67px monospace; text-anchor: middle }
path { shape-rendering: crispEdges }
#film { animation: run ${frames.length * FRAME_MS}ms steps(${frames.length}) infinite }
@keyframes run { to { transform: translateX(-${frames.length * width}px) } }
</style>
<rect width="100%" height="100%" rx="8" fill="${GROUND}"/>
<defs>${parts.map((part, index) => `<g id="r${index}">${part}</g>`).join('\n')}</defs>
<g id="film">${uses.join('\n')}</g>
</svg>
`
}

const home = mkdtempSync(join(tmpdir(), 'temir-sg-film-'))
const films = [await filmNewBest(home), await filmMatch(home)]
rmSync(home, { recursive: true })
writeFileSync('docs/play.svg', toSvg(films))
