import { host, setup } from '../host';
import { variantsOf } from './assets';

/** An image that Java has loaded. Its size is in points. */
export interface Asset {
  id: number;
  uri: string;
  width: number;
  height: number;
  scale: number;
}

const byId = new Map<number, Asset>();
const byUri = new Map<string, Asset>();
const byPath = new Map<string, Asset>();

function load(path: string, scale: number): Asset {
  let asset = byPath.get(path);
  if (asset === undefined) {
    const id = byId.size + 1;
    const [width, height] = host.loadImage(id, path, scale);
    asset = { id, uri: `asset:${id}`, width: width / scale, height: height / scale, scale };
    byId.set(id, asset);
    byUri.set(asset.uri, asset);
    byPath.set(path, asset);
  }
  return asset;
}

/** Loads the variant of a file, such as `@2x`, that best suits the display. It gives null if there is none. */
export function importImage(path: string): Asset | null {
  const variants = variantsOf(path);
  const sharp = variants.filter(({ scale }) => scale >= setup.window.scale);
  for (const { path: name, scale } of [...sharp, ...variants.toSorted((a, b) => b.scale - a.scale)]) {
    const file = host.findFile(name);
    if (file !== null) {
      return load(file, scale);
    }
  }
  return null;
}

/** The image that a `source` prop means, if it means one. It throws if that cannot be loaded. */
export function assetOf(source: unknown): Asset | undefined {
  if (typeof source === 'number') {
    return byId.get(source);
  }
  const { uri } = ((Array.isArray(source) ? source[0] : source) ?? {}) as { uri?: unknown };
  if (typeof uri !== 'string' || uri === '') {
    return undefined;
  }
  const asset = uri.startsWith('data:') ? load(uri, 1) : byUri.get(uri);
  if (asset === undefined) {
    throw new Error(`the image ${uri} is not shown, because scripts reach no network or files; import it instead`);
  }
  return asset;
}
