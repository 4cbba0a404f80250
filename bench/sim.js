import { execFile, fork, spawn } from 'node:child_process'
import { once } from 'node:events'
import { Agent, request } from 'node:http'
import { promisify } from 'node:util'
import { BIN, environment, median } from './measure.js'

const ROUNDS = 3

/** For each mode, how many games give about 30,000 calls: of a server against itself, and against level 2. */
const MODES = [
  ['battlesnake', 150, 300],
  ['battlesnake --wrap', 150, 350],
  ['royale', 300, 550],
  ['constrictor', 700, 1000],
  ['versus', 8, 50],
]

/** Resolves to the seconds that the whole command took, its start included. */
async function timeCommand(line) {
  const startedAt = performance.now()
  await promisify(execFile)(process.execPath, [BIN, ...`${line} --seed bench`.split(' ')], { env: environment() })
  return (performance.now() - startedAt) / 1000
}

async function timeBareLoop(port, calls) {
  const agent = new Agent({ keepAlive: true })
  const options = { host: '127.0.0.1', port, agent, method: 'POST', headers: { 'content-type': 'application/json' } }
  const startedAt = performance.now()
  for (const { path, body } of calls) {
    const response = await new Promise(done => request({ ...options, path }, done).end(body))
    if (response.statusCode !== 200)
      throw new Error(`${path} was answered with ${response.statusCode}`)
    await new Promise(done => response.resume().on('end', done))
  }
  agent.destroy()
  return (performance.now() - startedAt) / 1000
}

/** Each round measures both sides of a ratio, so that other load on the machine affects both alike. */
async function medianRound(measure) {
  const rounds = []
  while (rounds.length < ROUNDS)
    rounds.push(await measure())
  const ratio = median(rounds.map(([ours, other]) => ours / other))
  return [ratio, ...rounds.find(([ours, other]) => ours / other === ratio)]
}

async function measureJobs(report, name, line, games) {
  const rate = async jobs => games / await timeCommand(`${line} --jobs ${jobs}`)
  const [ratio, two, one] = await medianRound(async () => [await rate(2), await rate(1)])
  report(`${name}, two jobs over one`, ratio, `${two.toFixed(1)} and ${one.toFixed(1)} games a second`)
}

async function startInstantServer() {
  const child = fork(new URL('snake-server.js', import.meta.url))
  const [port] = await once(child, 'message')

  /** The calls that it has had since this was last asked. */
  async function takeCalls() {
    child.send('calls')
    return (await once(child, 'message'))[0]
  }

  return { port, url: `http://127.0.0.1:${port}`, takeCalls, stop: () => child.disconnect() }
}

/** `measure` resolves to some calls and the seconds that they took. A bare loop then sends the same to `server`. */
async function reportOverBareLoop(report, name, server, measure) {
  const [ratio, ours, bare] = await medianRound(async () => {
    const { calls, seconds } = await measure()
    const bareSeconds = await timeBareLoop(server.port, calls)
    await server.takeCalls()
    return [calls.length / seconds, calls.length / bareSeconds]
  })
  report(name, ratio, `of a bare loop: ${Math.round(ours)} and ${Math.round(bare)} calls a second`)
}

async function measureServe(report, server, flags, calls) {
  const args = [BIN, ...`serve --port 0 ${flags}`.split(' ')]
  const child = spawn(process.execPath, args, { env: environment(), stdio: ['ignore', 'pipe', 'inherit'] })
  const { port } = new URL(String(await once(child.stdout, 'data')).match(/http\S+/)[0])
  const measure = async () => ({ calls, seconds: await timeBareLoop(port, calls) })
  await reportOverBareLoop(report, `serve ${flags}`, server, measure).finally(() => child.kill())
}

export async function measureSim(report) {
  await measureJobs(report, 'sim: level 3', 'sim --games 60', 60)
  await measureJobs(report, 'rank: four levels', 'rank 1 1 2 2 --games 600', 1200)

  const server = await startInstantServer()
  const { url } = server
  const play = async line => ({ seconds: await timeCommand(line), calls: await server.takeCalls() })
  const measureLine = (name, line) => reportOverBareLoop(report, name, server, () => play(line))
  for (const [mode, gamesAlone, gamesWithLevel] of MODES) {
    const line = `sim --mode ${mode} --bot ${url}`
    await measureLine(`sim: ${mode}, a server and itself`, `${line} --rival ${url} --games ${gamesAlone}`)
    await measureLine(`sim: ${mode}, a server and level 2`, `${line} --rival 2 --games ${gamesWithLevel}`)
  }
  await measureLine('sim: classic, a server', `sim --bot ${url} --games 15`)
  await measureLine('rank: three servers', `rank a=${url} b=${url} c=${url} --games 100`)

  const { calls } = await play(`sim --mode battlesnake --bot ${url} --games 100`)
  await measureServe(report, server, '--level 2', calls)
  await measureServe(report, server, '--bot bench/first-safe-step.js', calls)
  server.stop()
}
