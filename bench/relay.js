// A TCP relay on loopback that delays what passes through it, counts it, and can cut its connections.
import { once } from 'node:events'
import { connect, createServer } from 'node:net'

/** Each direction takes half of `roundTrip`, give or take half of `jitter`. Bytes keep their order, as in TCP. */
export async function openRelay(port, { roundTrip = 0, jitter = 0, random = Math.random } = {}) {
  const sockets = new Set()
  const relay = { bytesToGuest: 0, cut, close }

  function forward(from, to) {
    let sent = Promise.resolve()
    sockets.add(from.setNoDelay())
    from.on('error', () => {}).on('close', () => {
      sockets.delete(from)
      void sent.then(() => to.destroy())
    })
    from.on('data', (bytes) => {
      const delay = (roundTrip + jitter * (2 * random() - 1)) / 2
      const due = delay > 0 ? new Promise(resolve => setTimeout(resolve, delay)) : null
      sent = sent.then(() => due).then(() => to.write(bytes))
    })
  }

  const server = createServer((guest) => {
    const host = connect(port, '127.0.0.1').on('data', ({ length }) => { relay.bytesToGuest += length })
    forward(guest, host)
    forward(host, guest)
  })

  function cut() {
    sockets.forEach(socket => socket.destroy())
  }

  function close() {
    server.close()
    cut()
  }

  await once(server.listen(0, '127.0.0.1'), 'listening')
  return Object.assign(relay, { host: `127.0.0.1:${server.address().port}` })
}
