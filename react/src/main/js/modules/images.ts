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

/** How many `data:` addresses that no view shows are remembered. */
const SPARE_ADDRESSES = 16;

const byId = new Map<number, Asset>();
const byUri = new Map<string, Asset>();
const byAddress = new Map<string, Asset>();
/** How many views show each `data:` address, from the one that was loaded or shown longest ago. */
const viewsOfInline = new Map<Asset, number>();
let lastId = 0;

function load(address: string, scale: number, uri?: string): Asset {
  let asset = byAddress.get(address);
  if (asset === undefined) {
    const id = ++lastId;
    const [width, height] = host.loadImage(id, address, scale);
    asset = { id, uri: uri ?? `asset:${id}`, width, height, scale };
    byId.set(id, asset);
    byUri.set(asset.uri, asset);
    byAddress.set(address, asset);
    if (isInline(asset)) {
      viewsOfInline.set(asset, 0);
    }
  }
  return asset;
}

const isInline = (asset: Asset) => asset.uri.startsWith('data:');

/** Keeps a `data:` address while a view shows it, until the result is called. Older ones are forgotten then. */
export function retain(asset: Asset | undefined): (() => void) | undefined {
  if (asset === undefined || !viewsOfInline.has(asset)) {
    return undefined;
  }
  const count = (change: number) => {
    const views = (viewsOfInline.get(asset) ?? 0) + change;
    viewsOfInline.delete(asset);
    viewsOfInline.set(asset, views);
  };
  count(1);
  return () => {
    count(-1);
    // By then the views that replace this one have retained theirs.
    queueMicrotask(forgetSpare);
  };
}

function forgetSpare(): void {
  const spare = [...viewsOfInline].filter(([, views]) => views === 0).slice(0, -SPARE_ADDRESSES);
  for (const [asset] of spare) {
    viewsOfInline.delete(asset);
    byId.delete(asset.id);
    byUri.delete(asset.uri);
    byAddress.delete(asset.uri);
    host.dropImage(asset.id);
  }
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
  return byUri.get(uri) ?? load(uri.startsWith('data:') ? uri : `name:${uri}`, 1, uri);
}
