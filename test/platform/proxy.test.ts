import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { request } from 'undici';
import { connection } from '../../src-main/platform/network.ts';
import { macSettings, proxyFor, windowsSettings } from '../../src-main/platform/proxy.ts';
import { serve } from '../support/servers.ts';

const KEY = 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings';

const registry = (enabled, server, override = '') =>
  windowsSettings(
    [
      KEY,
      `    ProxyEnable    REG_DWORD    0x${enabled}`,
      `    ProxyServer    REG_SZ    ${server}`,
      `    ProxyOverride    REG_SZ    ${override}`,
    ].join('\r\n'),
  );

const direct = (settings, hosts) =>
  hosts.filter((host) => !proxyFor(new URL(`https://${host}/`), settings));

test('the proxy of Windows is read in both of its forms, if it is turned on', () => {
  const url = new URL('https://hub.example/');
  assert.equal(proxyFor(url, registry(1, 'proxy:8080')), 'http://proxy:8080');
  assert.equal(proxyFor(url, registry(1, 'http=a:1;https=b:2;socks=c:3')), 'http://b:2');
  assert.equal(proxyFor(url, registry(1, 'http=a:1')), undefined);
  assert.equal(proxyFor(url, registry(0, 'proxy:8080')), undefined);
  assert.equal(proxyFor(url, windowsSettings('')), undefined);
});

test('its exceptions, and this computer, are reached directly', () => {
  const settings = registry(1, 'proxy:8080', '*.Acme.example;10.*;<local>');
  const excepted = ['mt.acme.example', '10.0.0.7:11434', 'server', '127.0.0.1', '[::1]'];
  assert.deepEqual(direct(settings, [...excepted, 'notacme.example', '110.0.0.7']), excepted);
});

test('the proxy of macOS is read, with its networks', () => {
  const settings = macSettings(`<dictionary> {
  ExceptionsList : <array> {
    0 : *.local
    1 : 192.168/16
  }
  HTTPEnable : 0
  HTTPSEnable : 1
  HTTPSPort : 3128
  HTTPSProxy : proxy.example
}`);
  assert.equal(proxyFor(new URL('https://hub.example/'), settings), 'http://proxy.example:3128');
  assert.equal(proxyFor(new URL('http://hub.example/'), settings), undefined);
  const excepted = ['mini.local', '192.168.1.9'];
  assert.deepEqual(direct(settings, [...excepted, '192.0.2.1', 'server']), excepted);
});

// It changes the registry, which is the check's own only under Wine.
test('a request takes the proxy in the registry', { skip: !process.env.WINEPREFIX }, async (t) => {
  const [server, proxy] = [await serve(t, () => 'direct'), await serve(t, () => 'proxied')];
  proxy.server.on('connect', (_, socket) => socket.end('HTTP/1.1 407 Who is it\r\n\r\n'));
  const set = (name, type, value) =>
    execFileSync('reg', ['add', KEY, '/f', '/v', name, '/t', type, '/d', value]);
  set('ProxyServer', 'REG_SZ', `127.0.0.1:${proxy.port}`);
  set('ProxyEnable', 'REG_DWORD', '1');
  let dispatcher;
  try {
    dispatcher = connection('http://hub.example');
  } finally {
    set('ProxyEnable', 'REG_DWORD', '0');
  }
  t.after(() => dispatcher.destroy());
  await assert.rejects(request(server.url, { dispatcher }), /407/);
});
