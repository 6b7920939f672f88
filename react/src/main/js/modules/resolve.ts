// Finds the file that an import means, as React Native's bundler does. Java decides which files may be read at all.
import { host } from '../host';

const EXTENSIONS = ['js', 'jsx', 'ts', 'tsx', 'mjs', 'cjs', 'json'];
const SUFFIXES = EXTENSIONS.flatMap((extension) => ['.android', '.native', ''].map((kind) => `${kind}.${extension}`));
const CONDITIONS = ['react-native', 'require', 'import', 'default'];

type Exports = string | null | Exports[] | { [key: string]: Exports };

interface Manifest {
  exports?: Exports;
  [field: string]: unknown;
}

export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const isRelative = (name: string) => /^\.\.?(\/|$)/.test(name);

function firstOf<T>(candidates: T[], find: (candidate: T) => string | null): string | null {
  for (const candidate of candidates) {
    const found = find(candidate);
    if (found !== null) {
      return found;
    }
  }
  return null;
}

function manifestOf(folder: string): Manifest {
  const path = host.findFile(`${folder}/package.json`);
  return path === null ? {} : JSON.parse(host.readJson(path));
}

function asFile(path: string): string | null {
  // TypeScript has its files imported under the names that they would compile to.
  const typed = path.endsWith('.js') ? [path.replace(/js$/, 'ts'), path.replace(/js$/, 'tsx')] : [];
  return firstOf([path, ...SUFFIXES.map((suffix) => path + suffix), ...typed], (file) => host.findFile(file));
}

function asFolder(folder: string, manifest = manifestOf(folder)): string | null {
  const entries = [manifest['react-native'], manifest.browser, manifest.main, manifest.module, 'index'];
  return firstOf(entries, (entry) =>
    typeof entry === 'string' ? (asFile(`${folder}/${entry}`) ?? asFile(`${folder}/${entry}/index`)) : null,
  );
}

function target(exports: Exports | undefined): string | null {
  if (typeof exports !== 'object' || exports === null) {
    return exports ?? null;
  }
  if (Array.isArray(exports)) {
    return firstOf(exports, target);
  }
  return firstOf(Object.keys(exports), (key) => (CONDITIONS.includes(key) ? target(exports[key]) : null));
}

function exported(exports: Exports | undefined, subpath: string): string | null {
  const paths = Object.entries(exports ?? {}).filter(([key]) => key.startsWith('.'));
  if (paths.length === 0) {
    return subpath === '.' ? target(exports) : null;
  }
  const exact = paths.find(([key]) => key === subpath);
  if (exact !== undefined) {
    return target(exact[1]);
  }
  return firstOf(paths, ([key, value]) => {
    const [head = '', tail] = key.split('*');
    const matches = tail !== undefined && subpath.startsWith(head) && subpath.endsWith(tail);
    return matches
      ? (target(value)?.replaceAll('*', subpath.slice(head.length, subpath.length - tail.length)) ?? null)
      : null;
  });
}

function inPackage(folder: string, subpath: string): string | null {
  const manifest = manifestOf(folder);
  const mapped = exported(manifest.exports, `.${subpath}`);
  const file = mapped === null ? null : asFile(`${folder}/${mapped}`);
  return (
    file ?? (subpath === '' ? asFolder(folder, manifest) : (asFile(folder + subpath) ?? asFolder(folder + subpath)))
  );
}

/** The file that a module imports under a name, or null. */
export function resolve(name: string, importer: string): string | null {
  if (isRelative(name)) {
    const path = `${folderOf(importer)}/${name}`;
    return asFile(path) ?? asFolder(path);
  }
  const [, packageName, subpath = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(name) ?? [];
  for (let folder = importer; packageName !== undefined && folder !== ''; ) {
    folder = folderOf(folder);
    const found = inPackage(`${folder}/node_modules/${packageName}`, subpath);
    if (found !== null) {
      return found;
    }
  }
  return null;
}
