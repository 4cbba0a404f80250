// Which of this computer's addresses a friend on the same network is most likely to reach.
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os'
import isInsideContainer from 'is-inside-container'
import isWsl from 'is-wsl'

/** The adapters of VPNs, containers and virtual machines, as Linux, macOS and Windows name them. */
const VIRTUAL_NAME = new RegExp(
  '^(br-|bridge|cni|docker|ham|ipsec|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|vbox|vmnet|wg|zt)'
  + '|vpn|virtual|vmware|tailscale|zerotier|wireguard|nordlynx|warp',
  'i',
)
/** A tunnel has no hardware address. The others are those of VirtualBox's and VMware's adapters. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0)/
/** From the most usual for a home network to the least. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./]
/** An adapter that found no network gives itself such an address. */
const SELF_ASSIGNED = /^169\.254\./
/** Windows has this address while it offers a hotspot. Only the devices on that hotspot can reach it. */
const WINDOWS_HOTSPOT = '192.168.137.1'
/** 192.0.0.0/29 lets programs use IPv4 on a network that has only IPv6. No other device can reach it. */
const TRANSLATED = /^192\.0\.0\.[0-7]$/

/** Lower is better. */
function rankOf(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  if (address === WINDOWS_HOTSPOT)
    return Number.MAX_SAFE_INTEGER
  const isVirtual = VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || netmask === '255.255.255.255'
  const range = PRIVATE_RANGES.findIndex(pattern => pattern.test(address))
  return (isVirtual || SELF_ASSIGNED.test(address) ? 10 : 0) + (range < 0 ? PRIVATE_RANGES.length : range)
}

/** The IPv4 addresses that the computer has now, best first. With no network, there are none. */
export function ownAddresses(adapters = networkInterfaces()): string[] {
  const ranked = Object.entries(adapters).flatMap(([name, infos = []]) => {
    return infos.filter(({ family, internal, address }) => family === 'IPv4' && !internal && !TRANSLATED.test(address))
      .map(info => ({ address: info.address, rank: rankOf(name, info) }))
  })
  return ranked.sort((a, b) => a.rank - b.rank).map(({ address }) => address)
}

/** Why friends may not reach any of those addresses, in one line of 80 columns, or `null`. */
export function isolationWarning(where = { isWsl, isContainer: isInsideContainer() }): string | null {
  if (where.isContainer)
    return 'Friends may not get through: a container usually has a network of its own.'
  return where.isWsl ? 'Friends may not get through: WSL has a network of its own. Host from Windows.' : null
}
