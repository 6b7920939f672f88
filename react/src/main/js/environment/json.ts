const { stringify } = JSON;
const SURROGATE = /[\ud800-\udfff]/g;

/** JSON that keeps `NaN` and the infinities, so that Java can name them. */
function exactly(value: unknown): string | undefined {
  if (typeof value === 'number') {
    return String(value);
  }
  if (typeof value !== 'object' || value === null || 'toJSON' in value) {
    return stringify(value);
  }
  if (Array.isArray(value)) {
    return `[${Array.from(value, (item) => exactly(item) ?? 'null')}]`;
  }
  const entries = Object.entries(value).flatMap(([key, item]) => {
    const text = exactly(item);
    return text === undefined ? [] : `${stringify(key)}:${text}`;
  });
  return `{${entries}}`;
}

/** A part of a text for Java. The engine's own writer is far quicker, and is right wherever it has written no null. */
export function encode(value: object): string {
  const text = stringify(value);
  return text.includes('null') ? (exactly(value) as string) : text;
}

/** The engine's binding garbles characters past U+FFFF unless they are escaped. */
export const escaped = (json: string) => json.replace(SURROGATE, (half) => `\\u${half.charCodeAt(0).toString(16)}`);

/** A whole text for Java. */
export const toJson = (value: object) => escaped(encode(value));
