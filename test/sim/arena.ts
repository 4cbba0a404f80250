// A Battlesnake engine on loopback, with games of our own. Its answers are shaped after the capture of the real engine
// in BattlesnakeOfficial/arena, under server/tests/fixtures/engine-capture-addedb91/.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { toBattlesnake } from '../../src/battlesnake/state.ts'
import { Playback } from '../../src/records/playback.ts'

const CAUSES = {
  wall: 'wall-collision', body: 'self-collision', rival: 'snake-collision', head: 'head-collision',
  hunger: 'out-of-health', hazard: 'hazard',
}
export const TIMEOUT = { Latency: '500', StatusCode: 0, Error: '1:A response was not received before the timeout' }

export function rules(name, map, settings = {}) {
  return { Ruleset: { foodSpawnChance: '15', minimumFood: '1', name, ...settings }, RulesetName: name, Map: map }
}

export const GAME = {
  ID: 'g1', Status: 'complete', Width: 11, Height: 11, SnakeTimeout: 500, Source: 'ladder',
  ...rules('standard', 'standard'),
}
const pointsOf = points => points.map(({ x, y }) => ({ X: x, Y: y }))

function frameOf(match) {
  const { turn, board } = toBattlesnake(match, 0)
  const Snakes = match.snakes.map(({ died, death }, seat) => {
    const { body, health } = toBattlesnake(match, seat).you
    const EliminatedBy = death?.by === null ? '' : `s${death?.by}`
    const Death = death && { Cause: CAUSES[died], Turn: death.tick, EliminatedBy }
    const Name = ['mine', 'ada', 'bo', 'cy'][seat]
    const answer = turn === 0 ? { Latency: '', StatusCode: 0 } : { Latency: '42', StatusCode: 200 }
    const rest = { Shout: '', Squad: '', Error: '', TimingMicros: {}, IsBot: false }
    return { ID: `s${seat}`, Name, Body: pointsOf(body), Health: health, Death: Death ?? null, ...answer, ...rest }
  })
  return { Turn: turn, Snakes, Food: pointsOf(board.food), Hazards: pointsOf(board.hazards), GameState: {} }
}

export function framesOf(record) {
  const playback = new Playback(record)
  const frames = [frameOf(playback.game)]
  while (playback.step())
    frames.push(frameOf(playback.game))
  return frames
}

/** It has one game, `g1`. `intercept` returns `true` if it has seen to the response itself. */
export async function startArena(frames, { game = {}, api = '/api', intercept = undefined } = {}) {
  const paths = []
  const server = createServer((request, response) => {
    const url = new URL(request.url, 'http://arena')
    const [offset, limit] = ['offset', 'limit'].map(name => Number(url.searchParams.get(name)))
    const page = frames.slice(offset, offset + Math.min(limit, 100))
    const answer = {
      '/games/g1': '<!DOCTYPE html>',
      [`${api}/games/g1`]: JSON.stringify({ Game: { ...GAME, ...game }, LastFrame: frames.at(-1) }),
      [`${api}/games/g1/frames`]: JSON.stringify({ Frames: page, Count: page.length }),
    }[url.pathname]
    paths.push(request.url)
    if (!intercept?.(url, response))
      response.writeHead(answer ? 200 : 404).end(answer)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${server.address().port}`
  return { origin, url: `${origin}/games/g1`, paths, close: () => server.close().closeAllConnections() }
}
