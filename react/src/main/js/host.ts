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
  window: WindowSize;
  components: Record<string, Record<string, PropKind>>;
  values: Record<string, number>;
  functions: string[];
  events: string[];
}

/** What Java calls. Promise reactions run after each call. */
export interface Runtime {
  receive(kind: string, ...rest: never[]): void;
  /** Runs one callback of `setImmediate`, and says whether there was one. */
  runImmediate(): boolean;
  /** Reports what a call threw. */
  report(thrown: unknown, stack: string): void;
  /** Throws an error on Java's behalf, so that the script sees no Java object. */
  raise(message: string, stack: string): never;
}

export type ModuleBody = (require: (name: string) => unknown, module: { exports: unknown }, exports: unknown) => void;

/** All that the runtime can do in Java. Users' modules never see this object. */
interface Host {
  setup: Setup;
  connect(runtime: Runtime): void;

  now(): number;
  random(): number;
  setTimer(id: number, delay: number): void;
  clearTimer(id: number): void;
  requestFrame(): void;

  /** The true path of a file that may be imported, or null if there is none. */
  findFile(path: string): string | null;
  readJson(path: string): string;
  compile(path: string): ModuleBody;
  /** Takes a path, or a `data:` address. */
  loadImage(id: number, path: string, scale: number): [width: number, height: number];

  create(tag: number, type: string, parent: number, before: number, props: Props, file: string, line: number): void;
  move(tag: number, before: number): void;
  update(tag: number, props: Props): void;
  remove(tag: number): void;
  measure(request: number, tag: number, relativeTo: number): void;
  scrollTo(tag: number, x: number, y: number, animated: boolean): void;
  blockScrolling(touch: number, blocked: boolean): void;
  focus(tag: number, action: 'focus' | 'autoFocus' | 'blur' | 'hold' | 'handleBack' | 'ignoreBack'): void;
  animate(method: string, args: unknown[], stack: string): void;

  follow(value: string): void;
  call(request: number, name: string, args: Plain): void;
  emit(name: string, args: Plain): void;
  log(level: 'INFO' | 'WARNING' | 'ERROR', text: string): void;
  warn(message: string, stack: string): void;
  error(message: string, stack: string, fatal: boolean): void;
}

export const host: Host = Reflect.get(globalThis, 'tweeneryHost');
Reflect.deleteProperty(globalThis, 'tweeneryHost');

export const setup = host.setup;

/** The view that Java has made to hold the component. */
export const ROOT_TAG = 1;
