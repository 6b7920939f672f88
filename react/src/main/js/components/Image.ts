import { createElement, useEffectEvent, useLayoutEffect } from 'react';
import type { ImageProps } from 'react-native';
import { host } from '../host';
import { type Asset, assetOf, retain } from '../modules/images';
import type { RegionSource } from '../modules/regions';

type Handler = ((event: { nativeEvent: object }) => void) | undefined;

const fieldsOf = (source: unknown) => (source ?? {}) as Partial<RegionSource>;

function tryToLoad(source: unknown): { asset?: Asset | undefined; problem?: string } {
  try {
    return { asset: assetOf(source) };
  } catch (thrown) {
    return { problem: (thrown as Error).message };
  }
}

export function Image(props: ImageProps) {
  const source = props.src ? { uri: props.src } : props.source;
  const { asset, problem } = tryToLoad(source);
  const shownSource = asset === undefined ? props.defaultSource : source;
  const shown = asset ?? tryToLoad(shownSource).asset;
  const given = fieldsOf(source);
  const { region } = fieldsOf(shownSource);

  const finish = (error: string | undefined) => {
    if (error === undefined) {
      const size = region && { width: region.originalWidth, height: region.originalHeight };
      (props.onLoad as Handler)?.({ nativeEvent: { source: { ...asset, ...size } } });
    } else {
      (props.onError as Handler)?.({ nativeEvent: { error } });
    }
    props.onLoadEnd?.();
  };
  const start = useEffectEvent((error: string | undefined) => {
    props.onLoadStart?.();
    if (error !== undefined) {
      host.warn(error, '');
      finish(error);
    }
  });
  useLayoutEffect(() => {
    if (asset !== undefined || problem !== undefined) {
      start(problem);
    }
  }, [asset, problem]);
  useLayoutEffect(() => retain(shown), [shown]);
  const listens = asset !== undefined && (props.onLoad ?? props.onError ?? props.onLoadEnd);
  const onDecoded = ({ nativeEvent }: { nativeEvent: { asset: number; error?: string } }) =>
    nativeEvent.asset === asset?.id && finish(nativeEvent.error);

  // As on a device, an image from an address has no size unless its source gives one.
  const natural = typeof source === 'number' ? asset : given;
  const size = { width: props.width ?? natural?.width, height: props.height ?? natural?.height };
  return createElement('Image', {
    ...props,
    asset: shown?.id,
    region,
    onDecoded: listens ? onDecoded : undefined,
    style: [size, props.style],
  });
}

Image.displayName = 'Image';
Image.resolveAssetSource = (source: unknown) => (typeof source === 'number' ? assetOf(source) : source);
Image.prefetch = async (uri: string) => tryToLoad({ uri }).asset !== undefined;
Image.getSize = (
  uri: string,
  onSuccess?: (width: number, height: number) => void,
  onFail?: (error: unknown) => void,
) => {
  const size = Promise.resolve().then(() => assetOf({ uri }) ?? { width: 0, height: 0 });
  return onSuccess ? void size.then(({ width, height }) => onSuccess(width, height), onFail ?? console.warn) : size;
};
