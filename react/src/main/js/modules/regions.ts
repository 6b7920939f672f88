import { assetOf } from './images';

/** A part of an image file. Lengths are in points, which are pixels unless the file is a variant such as `@2x`. */
export interface Region {
  x: number;
  y: number;
  /** The size when upright. */
  width: number;
  height: number;
  /** Whether it is stored turned a quarter clockwise. */
  rotated?: boolean;
  /** How much of a clear margin was trimmed from its left and top. */
  offsetX?: number;
  offsetY?: number;
  /** The size before it was trimmed. */
  originalWidth?: number;
  originalHeight?: number;
}

/** What an `Image` takes as its `source`. */
export interface RegionSource {
  uri: string;
  width: number;
  height: number;
  region: Required<Region>;
}

/** The source of an image that is a part of an imported one. */
export function imageRegion(sheet: unknown, part: Region): RegionSource {
  const asset = assetOf(sheet);
  if (asset === undefined || !asset.uri.startsWith('asset:') || (sheet as Partial<RegionSource>).region) {
    throw new TypeError('a region must be of a whole imported image');
  }
  const { x, y, width, height, rotated = false, offsetX = 0, offsetY = 0 } = part;
  const { originalWidth = offsetX + width, originalHeight = offsetY + height } = part;
  const lengths = { x, y, width, height, offsetX, offsetY, originalWidth, originalHeight };
  for (const [name, length] of Object.entries(lengths)) {
    if (!Number.isFinite(length) || length < 0) {
      throw new RangeError(`a region's ${name} must be a number of at least 0, but was ${length}`);
    }
  }
  const [across, down] = rotated ? [height, width] : [width, height];
  if (x + across > asset.width || y + down > asset.height) {
    throw new RangeError(
      `a region of ${across}x${down} at ${x}, ${y} reaches out of its image, which is ${asset.width}x${asset.height}`,
    );
  }
  return { uri: asset.uri, width: originalWidth, height: originalHeight, region: { ...lengths, rotated } };
}
