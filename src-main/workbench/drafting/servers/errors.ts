/** Each fault's words, and whether it would meet every other segment too. */
const FAULTS = {
  address: [true, 'this is not the address of a translation server'],
  absent: [true, 'the server cannot be reached. Check its address, and that it is running'],
  redirect: [true, 'the server points to another address, to which nothing was sent'],
  key: [true, 'the key is missing or was not accepted'],
  model: [true, 'the server has no model of this name'],
  language: [true, 'the server does not translate between these languages'],
  quota: [true, 'the quota is spent'],
  busy: [true, 'the server is too busy. Try again later'],
  failing: [true, 'the server failed several times in a row'],
  slow: [false, 'the server did not answer in time'],
  failed: [false, 'the server failed'],
  unreadable: [false, 'the reply cannot be read'],
  rejected: [false, 'the server did not accept this segment'],
  'too-long': [false, 'this segment is too long for the server'],
  dictated: [false, 'a server cannot keep text that is already typed'],
  empty: [false, 'the reply holds no translation'],
  endless: [false, 'the reply goes on far beyond the segment'],
  'cut-off': [false, 'the reply was cut off at the token limit'],
  refusal: [false, 'the model refused to translate this segment'],
  script: [false, 'the reply is not in the script of the target language'],
} as const;

export type Fault = keyof typeof FAULTS;

/** Why a server gave no draft. The message is for the user, and holds no key and no user's text. */
export class ServerError extends Error {
  readonly fault: Fault;
  /** Whether the run should stop. Otherwise only this segment has failed. */
  readonly stopsRun: boolean;
  /** The server's own words, without the key. They may quote the source, so they are not logged. */
  readonly detail: string | undefined;

  /** `code` is a status or a system's error code. */
  constructor(host: string, fault: Fault, code?: string, detail?: string) {
    const [stopsRun, cause] = FAULTS[fault];
    super(`${host}: ${cause}${code ? ` (${code})` : ''}`);
    this.name = 'ServerError';
    this.fault = fault;
    this.stopsRun = stopsRun;
    this.detail = detail;
  }
}
