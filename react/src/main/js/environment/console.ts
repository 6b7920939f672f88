import { host } from '../host';

/** A value as a line of output shows it. */
export function show(value: unknown): string {
  if (typeof value !== 'object' || value === null || value instanceof Error || value instanceof RegExp) {
    return typeof value === 'function' ? `[Function ${value.name}]` : String(value);
  }
  try {
    return JSON.stringify(value instanceof Map || value instanceof Set ? [...value] : value);
  } catch {
    return `[${value.constructor?.name ?? 'Object'}]`;
  }
}

function format([first, ...rest]: unknown[]): string {
  const fill = (mark: string) => (rest.length > 0 ? show(rest.shift()) : mark);
  const head = typeof first === 'string' ? first.replace(/%[sdifoO]/g, fill) : show(first);
  return [head, ...rest.map(show)].join(' ');
}

const writer =
  (level: Parameters<typeof host.log>[0]) =>
  (...values: unknown[]) =>
    void host.log(level, values.length === 0 ? '' : format(values));

const silent = ['clear', 'count', 'countReset', 'groupEnd', 'time', 'timeEnd', 'timeLog'];
const ordinary = ['log', 'info', 'debug', 'dir', 'table', 'trace', 'group', 'groupCollapsed'];

export const console = {
  ...Object.fromEntries(silent.map((name) => [name, () => {}])),
  ...Object.fromEntries(ordinary.map((name) => [name, writer('INFO')])),
  warn: writer('WARNING'),
  error: writer('ERROR'),
  assert: (holds: unknown, ...values: unknown[]) => holds || writer('ERROR')('Assertion failed:', ...values),
};
