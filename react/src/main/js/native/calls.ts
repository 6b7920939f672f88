import { currentStack } from '../environment/errors';
import { plain } from '../environment/plain';
import { host, type Plain, setup } from '../host';

const waiting = new Map<number, (result: Plain, problem: string | null) => void>();
let lastRequest = 0;

/** Runs one of the application's functions on its own thread. */
export function callHost(name: string, ...args: unknown[]): Promise<Plain> {
  if (!setup.functions.includes(name)) {
    const known = setup.functions.join(', ') || 'none';
    throw new Error(`there is no function named ${name}; the application has exposed ${known}`);
  }
  const stack = currentStack();
  host.call(++lastRequest, name, plain(args));
  return new Promise((resolve, reject) => {
    waiting.set(lastRequest, (result, problem) =>
      problem === null ? resolve(result) : reject(Object.assign(new Error(`${name} failed: ${problem}`), { stack })),
    );
  });
}

export function answered(request: number, result: Plain, problem: string | null): void {
  waiting.get(request)?.(result, problem);
  waiting.delete(request);
}
