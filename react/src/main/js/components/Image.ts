import { createElement, useEffect, useEffectEvent } from 'react';
import type { ImageProps } from 'react-native';
import { host } from '../host';
import { type Asset, assetOf } from '../modules/images';

type Handler = ((event: { nativeEvent: object }) => void) | undefined;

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

  const announce = useEffectEvent((loaded: Asset | undefined, error: string | undefined) => {
    props.onLoadStart?.();
    if (error === undefined) {
      (props.onLoad as Handler)?.({ nativeEvent: { source: loaded } });
    } else {
      host.warn(error, '');
      (props.onError as Handler)?.({ nativeEvent: { error } });
    }
    props.onLoadEnd?.();
  });
  useEffect(() => {
    if (asset !== undefined || problem !== undefined) {
      announce(asset, problem);
    }
  }, [asset, problem]);

  // Only an imported image brings its own size.
  const natural = (typeof source === 'number' ? asset : source) as { width?: number; height?: number } | undefined;
  const size = { width: props.width ?? natural?.width, height: props.height ?? natural?.height };
  const shown = asset ?? tryToLoad(props.defaultSource).asset;
  return createElement('Image', { ...props, asset: shown?.id, style: [size, props.style] });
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
