// The proxy that is set in the network settings of Windows or macOS. Node knows only the variables
// HTTPS_PROXY and HTTP_PROXY. A proxy script (PAC) is not run.
import { spawnSync } from 'node:child_process';
import { BlockList, isIPv4 } from 'node:net';
import { join } from 'node:path';

interface ProxySettings {
  /** By the scheme of the addresses that each serves. */
  readonly proxies: Readonly<Record<string, string | undefined>>;
  /** Names with wildcards, networks such as 169.254/16, and `<local>` for names without a dot. */
  readonly exceptions: readonly string[];
}

const INTERNET_SETTINGS = 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Internet Settings';

/** Reads what `reg query` prints. ProxyServer is `host:port`, or `http=host:port;https=…`. */
export function windowsSettings(text: string): ProxySettings {
  const value = (name: string): string =>
    new RegExp(`^ +${name} +REG_\\w+ +(.*)`, 'm').exec(text)?.[1]?.trim() ?? '';
  const list = (name: string): string[] => value(name).split(/[; ]+/).filter(Boolean);
  const servers = Number(value('ProxyEnable')) ? list('ProxyServer') : [];
  const serverFor = (scheme: string): string | undefined =>
    servers.find((each) => each.startsWith(`${scheme}=`))?.slice(scheme.length + 1) ??
    servers.find((each) => !each.includes('='));
  return {
    proxies: { 'http:': serverFor('http'), 'https:': serverFor('https') },
    exceptions: list('ProxyOverride'),
  };
}

/** Reads what `scutil --proxy` prints. */
export function macSettings(text: string): ProxySettings {
  const value = (name: string): string | undefined =>
    new RegExp(`^  ${name} : (.*)`, 'm').exec(text)?.[1];
  const serverFor = (key: string): string | undefined =>
    value(`${key}Enable`) === '1' ? `${value(`${key}Proxy`)}:${value(`${key}Port`)}` : undefined;
  const listed = /ExceptionsList : <array> \{([^}]*)/.exec(text)?.[1]?.match(/(?<= : )\S+/g) ?? [];
  return {
    proxies: { 'http:': serverFor('HTTP'), 'https:': serverFor('HTTPS') },
    exceptions: [...listed, ...(value('ExcludeSimpleHostnames') === '1' ? ['<local>'] : [])],
  };
}

function isExcepted({ hostname, host, origin }: URL, exception: string): boolean {
  if (exception === '<local>') return !hostname.includes('.');
  const [, start, bits] = /^([\d.]+)\/([12]?\d|3[012])$/.exec(exception) ?? [];
  const address = `${start}.0.0.0`.split('.', 4).join('.');
  if (isIPv4(address)) {
    const network = new BlockList();
    network.addSubnet(address, Number(bits));
    return network.check(hostname);
  }
  const pattern = RegExp.escape(exception.replace(/^\./, '*.')).replaceAll('\\*', '.*');
  return [hostname, host, origin].some((name) => new RegExp(`^${pattern}$`, 'i').test(name));
}

const THIS_COMPUTER = ['localhost', '127/8', '[::1]'];

export function proxyFor(url: URL, { proxies, exceptions }: ProxySettings): string | undefined {
  const proxy = proxies[url.protocol];
  if (!proxy || [...THIS_COMPUTER, ...exceptions].some((each) => isExcepted(url, each))) return;
  return proxy.includes('://') ? proxy : `http://${proxy}`;
}

const outputOf = (program: string, ...args: string[]): string =>
  spawnSync(program, args, { encoding: 'utf8', windowsHide: true, timeout: 10_000 }).stdout ?? '';

/** The system's proxy for an address. Undefined if it has none, or if the variables name one. */
export function systemProxy(url: URL): string | undefined {
  const { env, platform } = process;
  if (env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY) return undefined;
  if (platform === 'darwin')
    return proxyFor(url, macSettings(outputOf('/usr/sbin/scutil', '--proxy')));
  if (platform !== 'win32') return undefined;
  const reg = join(env.SystemRoot ?? 'C:\\Windows', 'System32', 'reg.exe');
  return proxyFor(url, windowsSettings(outputOf(reg, 'query', INTERNET_SETTINGS)));
}
