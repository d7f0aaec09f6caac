import { expect, test } from 'vitest';
import { sharedAddresses } from './addresses.ts';

const at = (address, mac = 'a4:5e:60:00:00:01') => [
  { address, mac, family: 'IPv4', internal: false },
];

test.each([
  [
    'Windows with WSL, VirtualBox and a loose cable',
    {
      'vEthernet (WSL)': at('172.28.16.1', '00:15:5d:00:00:01'),
      'Ethernet 2': at('192.168.56.1', '0a:00:27:00:00:01'),
      Ethernet: at('169.254.3.7'),
      'Wi-Fi': at('10.0.4.21'),
    },
    ['10.0.4.21'],
  ],
  [
    'a Mac on a VPN',
    { utun3: at('10.8.0.2'), bridge100: at('192.168.64.1'), en0: at('192.168.0.10') },
    ['192.168.0.10'],
  ],
  [
    'Linux on two networks',
    { eth0: at('203.0.113.5'), 'br-1f': at('172.18.0.1'), wlp2s0: at('192.168.1.4') },
    ['192.168.1.4', '203.0.113.5'],
  ],
  ['no network', { docker0: at('172.17.0.1') }, []],
])('the addresses to share on %s', (_, interfaces, hosts) => {
  expect(sharedAddresses({ address: '0.0.0.0', port: 7373 }, interfaces)).toEqual(
    hosts.map((host) => `http://${host}:7373`),
  );
});
