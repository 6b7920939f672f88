import { encode, escaped, toJson } from './environment/json';

/** Data that can cross to Java and back. */
export type Plain = null | boolean | number | string | Plain[] | { [key: string]: Plain };

export type Props = Record<string, unknown>;

export type PropKind = 'color' | 'event' | 'data';

export interface WindowSize {
  width: number;
  height: number;
  scale: number;
}

/** What the application has settled before the script starts. */
export interface Setup {
  entry: string;
  virtual: boolean;
  rightToLeft: boolean;
  window: WindowSize;
  components: Record<string, Record<string, PropKind>>;
  values: Record<string, number>;
  functions: string[];
  events: string[];
  /** It is empty if there is none. */
  initialUrl: string;
}

type Rectangle = [x: number, y: number, width: number, height: number];

export interface Measures {
  /** As laid out, within the parent or the view that was named. */
  box: Rectangle;
  /** In the root, after transforms and scrolling. */
  bounds: Rectangle;
  borders: [left: number, top: number, right: number, bottom: number];
  /** The offset, and how far the children reach. */
  scroll: [x: number, y: number, right: number, bottom: number];
}

export type ModuleBody = (require: (name: string) => unknown, module: { exports: unknown }, exports: unknown) => void;

/** All that the runtime can do in Java, where `HostObject` defines it. Users' modules never see this object. */
interface Host {
  /** A script that says it is waiting moves a virtual clock on. */
  now(waiting?: boolean): number;
  random(): number;
  /** One character for each byte. They are fit for secrets, unless the clock is virtual. */
  randomBytes(count: number): string;
  setTimer(id: number, delay: number): void;
  clearTimer(id: number): void;
  requestFrame(): void;
  intl(name: string, ...args: unknown[]): unknown;

  /** The true path of a file that may be imported, or null if there is none. */
  findFile(path: string): string | null;
  readJson(path: string): string;
  /** The JSON of `Links` if the script is a bundle. */
  readLinks(): string | null;
  compile(path: string): ModuleBody;
  /** The bytes of a `.lottie` archive, in base64. */
  readLottie(path: string): string;
  loadFont(path: string, name: string): void;
  /** Takes a path, a `data:` address, or `name:` and one of the application's. It gives the upright size in points. */
  loadImage(id: number, address: string, scale: number): [width: number, height: number];
  dropImage(id: number): void;

  create(tag: number, type: string, parent: number, before: number, props: Props, file: string, line: number): void;
  move(tag: number, before: number): void;
  update(tag: number, props: Props): void;
  remove(tag: number): void;
  /** The script may have to wait for the animator's thread. It gives null for a view that is not there. */
  measure(tag: number, relativeTo: number): Measures | null;
  animateLayout(id: number, config: Props): void;
  scrollTo(tag: number, x: number, y: number, animated: boolean): void;
  flashScrollBar(tag: number): void;
  blockScrolling(touch: number, blocked: boolean): void;
  focus(tag: number, action: 'focus' | 'autoFocus' | 'blur' | 'hold' | 'handleBack' | 'ignoreBack'): void;
  animate(method: string, args: unknown[], stack: string): void;

  delivered(event: number): void;
  follow(value: string): void;
  call(request: number, name: string, args: Plain): void;
  emit(name: string, args: Plain): void;
  log(level: 'INFO' | 'WARNING' | 'ERROR', text: string): void;
  warn(message: string, stack: string): void;
  error(message: string, stack: string, fatal: boolean): void;
}

/** The engine gives this to the bundle. */
declare const callJava: (name: string, args: string) => ModuleBody | [unknown] | { message: string; stack: string };

/** A longer batch is sent early, so that Java never has to hold much text. */
const BATCH_LENGTH = 1 << 16;

let batch = '';

/** Throws an error whose place is given by a stack, where that names one. */
export function raise(message: string, stack: string): never {
  const syntax = 'SyntaxError: ';
  const error = message.startsWith(syntax) ? new SyntaxError(message.slice(syntax.length)) : new Error(message);
  error.stack = `${stack}\n${error.stack}`;
  throw error;
}

function call(name: string, args: string): unknown {
  const answer = callJava(name, args);
  return typeof answer === 'function'
    ? answer
    : Array.isArray(answer)
      ? answer[0]
      : raise(answer.message, answer.stack);
}

/** Sends the calls that have been saved up. */
export function flush(): void {
  if (batch !== '') {
    const calls = batch;
    batch = '';
    call('batch', escaped(`[${calls}null]`));
  }
}

const direct =
  (name: string) =>
  (...args: unknown[]) => {
    flush();
    return call(name, toJson(args));
  };

const saved =
  (name: string) =>
  (...args: unknown[]) => {
    batch += `"${name}",${encode(args)},`;
    if (batch.length > BATCH_LENGTH) {
      flush();
    }
  };

const [facts, functions, batched] = call('connect', '[]') as [Setup, string[], string[]];

export const setup = facts;

export const host = Object.fromEntries([
  ...functions.map((name) => [name, direct(name)]),
  ...batched.map((name) => [name, saved(name)]),
]) as Host;

/** After this many readings of a virtual clock in one task, the script is waiting for the time to pass. */
const PATIENT_READINGS = 50_000;

let readings = 0;
let time = 0;

/** A virtual clock stands still during a task, so Java is asked only once. */
export function beginTask(): void {
  readings = 0;
}

if (setup.virtual) {
  const { now } = host;
  host.now = () => {
    if (++readings === 1 || readings > PATIENT_READINGS) {
      time = now(readings > 1);
    }
    return time;
  };
}

/** The view that Java has made to hold the component. */
export const ROOT_TAG = 1;
