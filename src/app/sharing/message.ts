// The message that a player pastes to a friend. docs/sharing.md shows examples.
import { hasMedals, hasOptionalWrap, MEDAL_EMOJI, medalScores, printable } from '../../modes/index.ts'
import { HUMAN, isOwnBot, roundWinner } from '../../modes/series.ts'
import { toCode } from '../../records/code/index.ts'
import { type GameRecord, isWin, starsOf } from '../../records/record.ts'
import { Recorder } from '../../records/recorder.ts'
import { SEAT_COLOURS } from '../board/seat-colours.ts'
import { leadOver } from '../result/comparison-wording.ts'
import { storyOf } from '../result/ending-wording.ts'
import type { Challenge } from '../result/verdict.ts'
import { seatingOf, YOU } from '../round/seats.ts'
import { counted, goalOf, type Remark, remark } from '../words.ts'

export interface ShareMessage {
  /** What was played, and how it went. It has no emoji of ours, so any terminal can print it. */
  result: string
  picture: string
  /** How to race the game. It holds the code. */
  invitation: string
}

const CELLS_PER_MEDAL = 3
const CELLS_TO_GOAL = 9
const LONGEST_RIVAL = 4
const MAX_NAME_SHOWN = 40
/** Discord's limit. */
const LONGEST_CHAT_MESSAGE = 2000
/** iMessage cuts a link that has more than about 300 letters and digits in a row. */
const LINK_PART = /.{1,200}/g

export function raceCommand(code: string): string {
  return `temir-sg race ${code}`
}

export function raceLink(page: string, code: string): string {
  return `${page}#${code.match(LINK_PART)!.join('-')}`
}

function gameName({ mode, day, stage, maze, caption, options }: GameRecord): string {
  if (stage)
    return `stage ${stage.number}`
  const name = maze === null ? null : [...printable(caption ?? maze)].slice(0, MAX_NAME_SHOWN).join('')
  const board = day ?? name ?? `${options.cols}x${options.rows}`
  return `${mode} ${board}${hasOptionalWrap(mode, options.wrap) ? ', open edges' : ''}`
}

function roundResult({ match, cause, ticks }: GameRecord): string {
  // The reader is not the "You" of the sender's screen, and a bot's name may be a server's address.
  const { names, viewSeat } = seatingOf({ ...match, seats: match!.seats.map(who => isOwnBot(who) ? 'bot' : who) })
  const outcome = cause === 'won' || cause === 'lost' ? cause : cause === 'draw' ? 'drew' : 'played'
  const subject = names[viewSeat] === YOU ? '' : `${names[viewSeat]} `
  const rivals = names.toSpliced(viewSeat, 1).map(name => name === YOU ? HUMAN : name).join(', ')
  return `${subject}${outcome} against ${rivals} in ${ticks} moves`
}

function outcomeOf(record: GameRecord): string {
  const { stage, match, score, ticks, options } = record
  const stars = starsOf(record)
  if (stars > 0)
    return `cleared in ${ticks} moves, ${stars} of 3 stars`
  if (match)
    return roundResult(record)
  if (stage)
    return goalOf(options, score)
  return `${counted(score, 'point')}, ${storyOf({ record }).prize.brief}`
}

function answerOf(record: GameRecord): string {
  if (!record.ghost || record.cause === null)
    return ''
  const [lead, unit] = leadOver(record, record.ghost)
  return lead === 0 ? '. Our race is a tie' : `. ${lead > 0 ? 'I' : 'You'} won our race by ${Math.abs(lead)}${unit}`
}

/** What was played and how it went, as in `classic 28x18: 300 points, silver`. */
export function describeGame(record: GameRecord): string {
  return `${gameName(record)}: ${outcomeOf(record)}${record.cause === null ? ', unfinished' : ''}`
}

function resultOf({ record, isAutopilot, tries }: Challenge): string {
  const notes = [
    tries && (tries.count === 1 ? 'first try' : `on try ${tries.number} of ${tries.count}`),
    record.cause === null && 'unfinished',
    record.day !== null && record.practice && 'as practice',
    record.imported && 'continued from a shared game',
    isAutopilot && 'by the autopilot',
  ]
  return `temir-sg ${gameName(record)}: ${[outcomeOf(record), ...notes].filter(Boolean).join(', ')}${answerOf(record)}`
}

function squares(count: number): string[] {
  return Array<string>(count).fill('🟩')
}

/** A snake that has eaten its way along a row, with the apples that are left ahead of it. */
function track(body: string[], length: number): string {
  return `${body.join('')}🐍${'🍎'.repeat(length - body.length)}`
}

/** The medals lie at equal distances along the row. Only those that were won are shown, in the snake's body. */
function medalPicture({ mode, score }: GameRecord): string {
  const steps = medalScores(mode)
  const shares = steps.map((step, index) => {
    const from = steps[index - 1]?.score ?? 0
    return Math.min(1, Math.max(0, (score - from) / (step.score - from)))
  })
  const eaten = Math.floor(CELLS_PER_MEDAL * shares.reduce((sum, share) => sum + share))
  const row = steps.flatMap(({ medal }) => [...squares(CELLS_PER_MEDAL - 1), MEDAL_EMOJI[medal]])
  return track(row.slice(0, eaten), row.length)
}

function goalPicture({ score, cause, options: { goal } }: GameRecord): string {
  const eaten = isWin(cause) ? CELLS_TO_GOAL : Math.floor(CELLS_TO_GOAL * score / (goal ?? Infinity))
  return eaten < CELLS_TO_GOAL ? `${track(squares(eaten), CELLS_TO_GOAL - 1)}🏁` : track(squares(eaten), eaten)
}

/** Each snake at its size relative to the largest, with how it ended. */
function roundPicture(record: GameRecord): string {
  const { game } = new Recorder(record)
  const winner = record.cause === 'won' || record.cause === 'lost' ? roundWinner(game) : null
  const largest = Math.max(...game.snakes.map(({ size }) => size))
  return game.snakes.map(({ size, died }, seat) => {
    const head = seat === winner ? '👑' : died ? '💥' : '🐍'
    return SEAT_COLOURS[seat].emoji.repeat(Math.ceil(LONGEST_RIVAL * size / largest)) + head
  }).join(' ')
}

function pictureOf(record: GameRecord): string {
  const picture = record.match ? roundPicture : hasMedals(record.mode) ? medalPicture : goalPicture
  return `${picture(record)} ${'⭐'.repeat(starsOf(record))}`.trimEnd()
}

/** Throws a `RecordError` for a game that is too long to have a code. */
export function shareMessage(challenge: Challenge, invite = raceCommand): ShareMessage {
  const { record } = challenge
  return { result: resultOf(challenge), picture: pictureOf(record), invitation: invite(toCode(record)) }
}

export function messageLines({ result, picture, invitation }: ShareMessage, hasEmoji = true): string[] {
  return hasEmoji ? [result, picture, invitation] : [result, invitation]
}

export function lengthWarning(message: ShareMessage): Remark | null {
  const isLong = messageLines(message).join('\n').length > LONGEST_CHAT_MESSAGE
  return isLong ? remark('It is over 2,000 characters, so some chats will refuse it.', 'Too long for some chats') : null
}

/** Adds a message at the end, in place of any earlier one about the same game. */
export function withMessage(messages: readonly ShareMessage[], message: ShareMessage): ShareMessage[] {
  return [...messages.filter(({ invitation }) => invitation !== message.invitation), message]
}
