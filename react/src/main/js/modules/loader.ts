import { host } from '../host';
import { isFont, isImage, isJson, isLottie } from './assets';
import { findBuiltIn, isBuiltIn } from './built-ins';
import type { Condition } from './exports';
import { importFont } from './fonts';
import { importImage } from './images';
import { following } from './links';
import { EMPTY, notFound, parseJson, Resolver } from './resolve';

const links = host.readLinks();
const resolver = links === null ? new Resolver(host, isBuiltIn) : following(JSON.parse(links), isBuiltIn);
const modules = new Map<string, { exports: unknown }>([[EMPTY, { exports: {} }]]);

const isEsModule = (exports: unknown): boolean => Object(exports).__esModule;

const exportOf = (exports: unknown, name: PropertyKey) =>
  name === 'default' && !isEsModule(exports) ? exports : Object(exports)[name];

/** A module's `require`. Its methods are what the compiler makes of `import`, so stored bundles call them too. */
function requireFrom(importer: string) {
  // An image is often required inside a render, which should not go to the disk each time.
  const found = { import: new Map<string, string>(), require: new Map<string, string>() };
  function find(name: string, condition: Condition): string {
    const target = found[condition].get(name) ?? resolver.resolve(name, importer, condition);
    if (target === null) {
      throw Object.assign(new Error(notFound(name, importer)), { code: 'MODULE_NOT_FOUND' });
    }
    found[condition].set(name, target);
    return target;
  }
  return Object.assign((name: string) => load(find(name, 'require')), {
    static: (name: string) => load(find(name, 'import')),
    async dynamic(name: string) {
      const exports = load(await find(name, 'import'));
      return isEsModule(exports) ? exports : { ...(exports as object), default: exports };
    },
    /** A package's index passes on all of its parts, of which an app uses few. The rest need never be compiled. */
    reexport(name: string) {
      const target = find(name, 'import');
      if (!resolver.isPure(target)) {
        load(target);
      }
      return new Proxy({}, { get: (_, key) => exportOf(load(target), key) });
    },
    meta: { env: { MODE: 'production' } },
  });
}

/** Runs a module, once, and gives its exports. */
export function load(path: string): unknown {
  let module = modules.get(path);
  if (module === undefined) {
    module = { exports: {} };
    modules.set(path, module);
    try {
      const builtIn = findBuiltIn(path);
      if (builtIn !== undefined) {
        module.exports = builtIn();
      } else if (isImage(path)) {
        module.exports = importImage(path)?.id;
      } else if (isFont(path)) {
        module.exports = importFont(path);
      } else if (isLottie(path)) {
        module.exports = { uri: `data:application/zip;base64,${host.readLottie(path)}` };
      } else if (isJson(path)) {
        module.exports = parseJson(host, path);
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
