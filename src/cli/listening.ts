import { Refusal } from './refusal.ts'

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'the port is in use. Give another --port, or --port 0 for any free one',
  EACCES: 'that port needs more permissions',
  EADDRNOTAVAIL: 'that is not an address of this computer',
  ENOTFOUND: 'there is no such host',
}

/** Why a server could not start. */
export function refusalToListen({ code = '', message }: NodeJS.ErrnoException, host: string, port: number): Refusal {
  return new Refusal(`cannot listen on ${host}, port ${port}: ${CAUSES[code] ?? message}.`)
}
