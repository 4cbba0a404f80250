// Which of this computer's addresses a friend on the same network is most likely to reach.
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os'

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

/** Lower is better. */
function rankOf(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const isVirtual = VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || netmask === '255.255.255.255'
  const range = PRIVATE_RANGES.findIndex(pattern => pattern.test(address))
  return (isVirtual || SELF_ASSIGNED.test(address) ? 10 : 0) + (range < 0 ? PRIVATE_RANGES.length : range)
}

/** The IPv4 addresses, best first. A computer with no network has only its loopback address. */
export function ownAddresses(adapters = networkInterfaces()): string[] {
  const ranked = Object.entries(adapters).flatMap(([name, infos = []]) => {
    return infos.filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(info => ({ address: info.address, rank: rankOf(name, info) }))
  })
  return ranked.length > 0 ? ranked.sort((a, b) => a.rank - b.rank).map(({ address }) => address) : ['127.0.0.1']
}
