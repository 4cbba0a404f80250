// A Battlesnake that answers at once. sim.js starts it and gets its port. On a message, it sends the calls it has had.
import { createServer } from 'node:http'

const STEPS = { up: [0, 1], right: [1, 0], down: [0, -1], left: [-1, 0] }
let calls = []

function moveFor({ board, you: { head } }) {
  const isFree = (x, y) => x >= 0 && y >= 0 && x < board.width && y < board.height
    && !board.snakes.some(({ body }) => body.some(cell => cell.x === x && cell.y === y))
  return Object.keys(STEPS).find(move => isFree(head.x + STEPS[move][0], head.y + STEPS[move][1])) ?? 'up'
}

const server = createServer((request, response) => {
  let body = ''
  request.on('data', (chunk) => { body += chunk }).on('end', () => {
    if (body)
      calls.push({ path: request.url, body })
    response.end(JSON.stringify(body ? { move: moveFor(JSON.parse(body)) } : { apiversion: '1' }))
  })
}).listen(0, '127.0.0.1', () => process.send(server.address().port))

process.on('message', () => {
  process.send(calls)
  calls = []
})
process.on('disconnect', () => process.exit())
