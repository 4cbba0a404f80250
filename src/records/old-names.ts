// The players' names in records of earlier versions.
//
// Version 0.2.0 named a server after the text that followed the last `@` of its URL. For `?user=a@b.org&token=T`, that
// gave `http://b.org&token=T`. All of such a name comes from the query string, so none of it is kept.
import { isUrl } from '../modes/bot-source.ts'
import { EXPERT } from '../modes/series.ts'
import type { Player } from '../modes/setup.ts'
import type { GameRecord } from './record.ts'

/** The first record version in which a seat called `4` is the expert. */
const EXPERT_VERSION = 4
/** The newest record version that 0.2.0 wrote. */
const LEAKY_VERSION = 2
/** A URL that has more than a scheme, a host and a port. */
const LEAKED_NAME = /^https?:\/\/(?!(?:[\p{L}\d_.-]+|\[[\da-f:.]+\])(?::\d*)?$)/iu
/** Localhost, an IP address, a lower-case domain, or anything with a port. */
const PLAIN_HOST = /\/\/(?:localhost|(?:\d+\.){3}\d+|\[.+\]|[a-z\d_.-]+\.[a-z]{2,12}|.+:\d{1,5})$/

function renamed(record: GameRecord, rename: (name: Player) => Player): GameRecord {
  return record.match ? { ...record, match: { ...record.match, seats: record.match.seats.map(rename) } } : record
}

/** Before there was an expert, a bot could be called `4`. It is now called `./4`, as a bot of that name is today. */
export function withCurrentNames(record: GameRecord): GameRecord {
  return renamed(record, (name) => {
    if (LEAKED_NAME.test(name))
      return 'server'
    return name === EXPERT && record.version < EXPERT_VERSION ? `./${name}` : name
  })
}

/**
 * Use this before exporting a record. In 0.2.0, the URL `?key=X@Y` gave the name `http://Y`, where Y may be a token or
 * a real host name. Unless it clearly is a host name, it is replaced by `server`.
 */
export function withoutLeakedTokens(record: GameRecord): GameRecord {
  const isDoubtful = (name: Player) => record.version <= LEAKY_VERSION && isUrl(name) && !PLAIN_HOST.test(name)
  return renamed(record, name => isDoubtful(name) ? 'server' : name)
}
