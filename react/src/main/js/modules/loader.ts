import { host } from '../host';
import { findSupplied } from '../packages/supplied';
import { builtIns } from './built-ins';
import { importImage, isImage } from './images';
import { folderOf, isRelative, resolve } from './resolve';

const modules = new Map<string, { exports: unknown }>();

function missing(name: string): Error {
  const hint = name.startsWith('react-native/')
    ? "; only what 'react-native' itself exports is available"
    : isRelative(name)
      ? ''
      : ' in any node_modules folder';
  return Object.assign(new Error(`cannot find the module '${name}'${hint}`), { code: 'MODULE_NOT_FOUND' });
}

function find(name: string, importer: string): () => unknown {
  if (isImage(name) && isRelative(name)) {
    const asset = importImage(`${folderOf(importer)}/${name}`);
    if (asset !== null) {
      return () => asset.id;
    }
  }
  const path = name.startsWith('react-native/') ? null : resolve(name, importer);
  if (path === null) {
    throw missing(name);
  }
  return () => (isImage(path) ? importImage(path)?.id : load(path));
}

function requireFrom(importer: string): (name: string) => unknown {
  // An image is often required inside a render, which should not go to the disk each time.
  const found = new Map<string, () => unknown>();
  return (name) => {
    if (builtIns.has(name)) {
      return builtIns.get(name);
    }
    const get = found.get(name) ?? findSupplied(name) ?? find(name, importer);
    found.set(name, get);
    return get();
  };
}

function parseJson(path: string): unknown {
  const text = host.readJson(path);
  try {
    return JSON.parse(text);
  } catch (thrown) {
    throw new SyntaxError(`${path.slice(folderOf(path).length + 1)} is not valid JSON: ${(thrown as Error).message}`);
  }
}

/** Runs a module, once, and gives its exports. */
export function load(path: string): unknown {
  let module = modules.get(path);
  if (module === undefined) {
    module = { exports: {} };
    modules.set(path, module);
    try {
      if (path.endsWith('.json')) {
        module.exports = parseJson(path);
      } else {
        host.compile(path).call(module.exports, requireFrom(path), module, module.exports);
      }
    } catch (thrown) {
      modules.delete(path);
      throw thrown;
    }
  }
  return module.exports;
}
