import { execFile, fork } from 'node:child_process'
import { once } from 'node:events'
import { Agent, request } from 'node:http'
import { promisify } from 'node:util'
import { BIN, environment, median } from './measure.js'

const ROUNDS = 3

/** Resolves to the seconds that the whole command took, its start included. */
async function timeSim(line) {
  const startedAt = performance.now()
  await promisify(execFile)(process.execPath, [BIN, ...`sim --seed bench ${line}`.split(' ')], { env: environment() })
  return (performance.now() - startedAt) / 1000
}

async function timeBareLoop(port, calls) {
  const agent = new Agent({ keepAlive: true })
  const options = { host: '127.0.0.1', port, agent, method: 'POST', headers: { 'content-type': 'application/json' } }
  const startedAt = performance.now()
  for (const { path, body } of calls)
    await new Promise(done => request({ ...options, path }, response => response.resume().on('end', done)).end(body))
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

async function measureJobs(report) {
  const games = 60
  const rate = async jobs => games / await timeSim(`--games ${games} --jobs ${jobs}`)
  const [ratio, two, one] = await medianRound(async () => [await rate(2), await rate(1)])
  report('sim: level 3, two jobs over one', ratio, `${two.toFixed(1)} and ${one.toFixed(1)} games a second`)
}

async function measureServer(report) {
  const server = fork(new URL('snake-server.js', import.meta.url))
  const [port] = await once(server, 'message')
  const url = `http://127.0.0.1:${port}`

  async function takeCalls() {
    server.send('calls')
    return (await once(server, 'message'))[0]
  }

  for (const [name, rival, games] of [['itself', url, 150], ['level 2', 2, 300]]) {
    const [ratio, ours, bare] = await medianRound(async () => {
      const seconds = await timeSim(`--mode battlesnake --games ${games} --bot ${url} --rival ${rival}`)
      const calls = await takeCalls()
      const bareSeconds = await timeBareLoop(port, calls)
      await takeCalls()
      return [calls.length / seconds, calls.length / bareSeconds]
    })
    const detail = `${Math.round(ours)} and ${Math.round(bare)} calls a second`
    report(`sim: a server and ${name}, over a bare loop`, ratio, detail)
  }
  server.disconnect()
}

export async function measureSim(report) {
  await measureJobs(report)
  await measureServer(report)
}
