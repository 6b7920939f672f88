import { host } from '../../host';

const MOST_BYTES = 65536;

function getRandomValues<T extends ArrayBufferView>(array: T): T {
  if (!ArrayBuffer.isView(array) || !/Int|Uint/.test(Object(array)[Symbol.toStringTag])) {
    throw new DOMException('getRandomValues needs a typed array of integers', 'TypeMismatchError');
  }
  if (array.byteLength > MOST_BYTES) {
    const problem = `getRandomValues fills at most ${MOST_BYTES} bytes, but was given ${array.byteLength}`;
    throw new DOMException(problem, 'QuotaExceededError');
  }
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  bytes.set([...host.randomBytes(bytes.length)].map((byte) => byte.charCodeAt(0)));
  return array;
}

function randomUUID(): string {
  const digits = [...getRandomValues(new Uint8Array(31))];
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place) => {
    const digit = (digits.pop() ?? 0) % 16;
    return (place === 'x' ? digit : 8 + (digit % 4)).toString(16);
  });
}

export const crypto = { getRandomValues, randomUUID };
