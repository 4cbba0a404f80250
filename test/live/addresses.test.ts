import { expect, test } from 'vitest'
import { isolationWarning, ownAddresses } from '../../src/live/server/addresses.ts'

const adapter = (address, more = {}) => [{ address, family: 'IPv4', mac: 'a4:83:e7:00:00:01', ...more }]
const lo = adapter('127.0.0.1', { internal: true })

test('the real network comes before VPNs and virtual adapters, and Windows\' hotspot comes last', () => {
  const addresses = ownAddresses({
    lo,
    'Local Area Connection* 2': adapter('192.168.137.1'),
    'docker0': adapter('172.17.0.1'),
    'vEthernet (WSL)': adapter('192.168.80.1'),
    'Ethernet 2': adapter('192.168.56.1', { mac: '0a:00:27:00:00:0b' }),
    'company': adapter('10.8.0.2', { mac: '00:00:00:00:00:00' }),
    'en5': adapter('169.254.3.3'),
    'Wi-Fi': [{ address: 'fe80::1', family: 'IPv6' }, ...adapter('10.0.0.23')],
  })
  expect([addresses[0], addresses.at(-1), addresses.length]).toEqual(['10.0.0.23', '192.168.137.1', 7])
})

test('a computer that has joined a Windows hotspot is on a real network', () => {
  expect(ownAddresses({ eth0: adapter('10.0.0.23'), wlan0: adapter('192.168.137.12') })[0]).toBe('192.168.137.12')
})

test('with no network, or only 192.0.0.0/29, there is no address', () => {
  expect(ownAddresses({ lo })).toEqual([])
  expect(ownAddresses({ lo, en0: adapter('192.0.0.2'), clat: adapter('192.0.0.7') })).toEqual([])
  expect(ownAddresses({ en0: adapter('192.0.0.8'), en1: adapter('192.0.0.20') })).toHaveLength(2)
})

test('WSL and a container each get a line that says why friends may not get through', () => {
  expect(isolationWarning({ isWsl: false, isContainer: false })).toBe(null)
  expect(isolationWarning({ isWsl: true, isContainer: false })).toMatch(/^(?=.*WSL).{1,80}$/)
  expect(isolationWarning({ isWsl: false, isContainer: true })).toMatch(/^(?=.*container).{1,80}$/)
})
