// The files that are imported for what they hold, and are not run.

const IMAGE = /\.(png|jpe?g|gif|bmp|webp)$/i;
const SCALES = [1, 1.5, 2, 3, 4];

export const isImage = (path: string) => IMAGE.test(path);

export const isFont = (path: string) => /\.[ot]tf$/i.test(path);

export const isJson = (path: string) => /\.json$/i.test(path);

export const isLottie = (path: string) => /\.lottie$/i.test(path);

/** The names that an image may have for each density, such as `logo@2x.png`, from the lowest. */
export const variantsOf = (image: string) =>
  SCALES.flatMap((scale) =>
    [image.replace(IMAGE, `@${scale}x$&`), ...(scale === 1 ? [image] : [])].map((path) => ({ path, scale })),
  );
