import { host } from '../host';

const EPOCH = Date.UTC(2026, 0, 1);
const FIELDS = ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes', 'Seconds', 'Milliseconds'];
const ISO_DAY = /^[+-]?\d{4,6}(-\d\d){0,2}$/;
const ZONE = /\dZ$|\b(Z|GMT|UTC?|[ECMP][SD]T)\b|:\d\d(\.\d+)?\s*[+-]\d\d/i;

const RealDate = Date;
const { parse } = Date;

/** A text that names no zone is in local time. */
const parseInUtc = (text: string) =>
  parse(ISO_DAY.test(text) || ZONE.test(text) ? text : `${text}${/\dT\d/.test(text) ? 'Z' : ' GMT'}`);

function timeOf(args: unknown[]): unknown {
  if (args.length === 1) {
    return typeof args[0] === 'string' ? parseInUtc(args[0]) : args[0];
  }
  return args.length === 0 ? Date.now() : Reflect.apply(Date.UTC, Date, args);
}

/** Makes a method that rearranges "Thu, 01 Jan 2026 00:00:00 GMT". */
const writer = (layout: string) =>
  function (this: Date) {
    return this.toUTCString().replace(/^(\w+), (\d+) (\w+) (\S+) (\S+) GMT$/, layout);
  };

/** The engine knows only the system's time zone, so local time is made another name for UTC. */
function keepToUtc(): void {
  for (const name of FIELDS.flatMap((field) => [`get${field}`, `set${field}`])) {
    if (name in Date.prototype) {
      Reflect.set(Date.prototype, name, Reflect.get(Date.prototype, name.replace(/^.../, '$&UTC')));
    }
  }
  Object.assign(Date.prototype, {
    getTimezoneOffset: () => 0,
    toString: writer('$1 $3 $2 $4 $5 GMT+0000'),
    toDateString: writer('$1 $3 $2 $4'),
    toTimeString: writer('$5 GMT+0000'),
  });
  Date.parse = (text) => parseInUtc(String(text));
}

/** Has dates and random numbers be the same in every run, on every machine. */
export function followVirtualClock(): void {
  keepToUtc();
  Math.random = () => host.random();
  Date.now = () => EPOCH + Math.floor(host.now());
  globalThis.Date = new Proxy(RealDate, {
    apply: () => String(new Date()),
    construct: (type, args, target) => Reflect.construct(type, [timeOf(args)], target),
  });
  RealDate.prototype.constructor = Date;
}
