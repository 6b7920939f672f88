// Finds the file that an import means, as React Native's bundler does. Java decides which files may be read at all.
import { isImage, variantsOf } from './assets';
import { type Condition, type Targets, targetOf } from './exports';
import { folderOf, isRelative, join, packageOf } from './paths';

const EXTENSIONS = ['js', 'jsx', 'ts', 'tsx', 'mjs', 'cjs', 'json'];
const SUFFIXES = EXTENSIONS.flatMap((extension) => ['.android', '.native', ''].map((kind) => `${kind}.${extension}`));

/** What stands for a module that a package has replaced with `false`. */
export const EMPTY = '';

export interface Files {
  /** The true path of a file that may be imported, or null if there is none. */
  findFile(path: string): string | null;
  readJson(path: string): string;
}

/** A folder with a package.json. */
interface Package {
  folder: string;
  manifest: { exports?: Targets; imports?: Targets; [field: string]: unknown };
  /** Its `browser` and `react-native` maps, by the path of one of its files or by the name of another package. */
  replacements: Map<string, string | false>;
}

function firstOf<T>(candidates: T[], find: (candidate: T) => string | null): string | null {
  for (const candidate of candidates) {
    const found = find(candidate);
    if (found !== null) {
      return found;
    }
  }
  return null;
}

function remembering<T>(find: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => (known.has(key) ? known : known.set(key, find(key))).get(key) as T;
}

export function parseJson(files: Pick<Files, 'readJson'>, path: string): unknown {
  const text = files.readJson(path);
  try {
    return JSON.parse(text);
  } catch (thrown) {
    const name = /([^/]+\/)?package\.json$|[^/]+$/.exec(path)?.[0];
    throw new SyntaxError(`${name} is not valid JSON: ${(thrown as Error).message}`);
  }
}

/** Says that a module is missing, and which package needs it. */
export function notFound(name: string, importer: string): string {
  const needer = packageOf(importer);
  const where = /^[.#]/.test(name) ? '' : ' in any node_modules folder';
  return `cannot find the module '${name}'${where}${needer === undefined ? '' : `, which ${needer} needs`}`;
}

/** It remembers what it has seen, so a reload needs a new one. */
export class Resolver {
  constructor(
    private readonly files: Files,
    private readonly isBuiltIn: (name: string) => boolean,
  ) {}

  /** The path of a file, the name of a built-in module or `EMPTY`; or null if there is nothing of that name. */
  resolve(name: string, importer: string, condition: Condition): string | null {
    if (this.isBuiltIn(name)) {
      return name;
    }
    const folder = folderOf(importer);
    if (isRelative(name)) {
      const path = join(folder, name);
      return /(^|\/)\.{0,2}$/.test(name) ? this.asFolder(path) : this.asPath(path);
    }
    const own = this.packageAround(folder);
    const target = name.startsWith('#')
      ? targetOf(own?.manifest.imports, name, condition)
      : own?.replacements.get(name);
    if (target === false) {
      return EMPTY;
    }
    if (own !== null && typeof target === 'string' && isRelative(target)) {
      return this.asPath(join(own.folder, target));
    }
    return target === null ? null : this.asPackage(target ?? name, folder, condition);
  }

  /** Whether a file's package says that running its modules changes nothing outside them. */
  isPure(path: string): boolean {
    return packageOf(path) !== undefined && this.packageAround(folderOf(path))?.manifest.sideEffects === false;
  }

  private asPackage(name: string, from: string, condition: Condition): string | null {
    if (this.isBuiltIn(name)) {
      return name;
    }
    const [, packageName, subpath = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(name) ?? [];
    if (packageName === undefined) {
      return null;
    }
    const own = this.packageAround(from);
    let found = own?.manifest.name === packageName ? this.exported(own, subpath, condition) : null;
    for (let folder = `${from}/`; found === null && folder !== ''; ) {
      folder = folderOf(folder);
      const home = `${folder}/node_modules/${packageName}`;
      const installed = this.packageAt(home);
      // Unlike Node, React Native lets an app reach what a package does not export, in whichever form there is.
      found =
        this.exported(installed, subpath, condition) ??
        (subpath === '' && installed !== null ? this.asFolder(home) : this.asPath(join(home, subpath))) ??
        this.exported(installed, subpath, condition === 'import' ? 'require' : 'import');
    }
    return found;
  }

  private exported(from: Package | null, subpath: string, condition: Condition): string | null {
    const target = from === null ? null : targetOf(from.manifest.exports, `.${subpath}`, condition);
    return from === null || target === null ? null : this.asFile(join(from.folder, target), false);
  }

  private readonly asPath = remembering((path) => this.asFile(path) ?? this.asFolder(path));

  private asFile(path: string, replaceable = true): string | null {
    const own = replaceable ? this.packageAround(folderOf(path)) : null;
    // TypeScript has its files imported under the names that they would compile to.
    const typed = /\.jsx?$/.test(path) ? ['ts', 'tsx'].map((type) => path.replace(/jsx?$/, type)) : [];
    return firstOf([path, ...SUFFIXES.map((suffix) => path + suffix), ...typed], (file) => {
      const other = own?.replacements.get(file);
      if (own !== null && other !== undefined) {
        return other === false
          ? EMPTY
          : (this.asFile(join(own.folder, other), false) ?? this.asPackage(other, own.folder, 'require'));
      }
      if (isImage(file)) {
        return variantsOf(file).some((variant) => this.files.findFile(variant.path) !== null) ? file : null;
      }
      return this.files.findFile(file);
    });
  }

  private asFolder(folder: string): string | null {
    const { manifest = {} } = this.packageAt(folder) ?? {};
    const entries = [manifest['react-native'], manifest.browser, manifest.main, manifest.module];
    const files = entries.flatMap((entry) => (typeof entry === 'string' ? [entry, `${entry}/index`] : []));
    return firstOf([...files, 'index'], (file) => this.asFile(join(folder, file)));
  }

  private readonly packageAt = remembering((folder): Package | null => {
    const path = this.files.findFile(`${folder}/package.json`);
    if (path === null) {
      return null;
    }
    const manifest = Object(parseJson(this.files, path));
    const replacements = new Map<string, string | false>();
    for (const map of [manifest.browser, manifest['react-native']]) {
      for (const [key, value] of Object.entries(typeof map === 'object' ? (map ?? {}) : {})) {
        if (typeof value === 'string' || value === false) {
          replacements.set(isRelative(key) || key === manifest.main ? join(folder, key) : key, value);
        }
      }
    }
    return { folder, manifest, replacements };
  });

  private readonly packageAround: (folder: string) => Package | null = remembering((folder) =>
    folder.endsWith('/node_modules')
      ? null
      : (this.packageAt(folder) ?? (folder === '' ? null : this.packageAround(folderOf(folder)))),
  );
}
