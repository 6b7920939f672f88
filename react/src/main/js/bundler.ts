// Finds all that a component can import, and has Java keep it. `Linker` is the other side.
import { requestsOf } from './bundler/requests';
import { toJson } from './environment/json';
import { host, setup } from './host';
import { isFont, isImage, isJson, isLottie, variantsOf } from './modules/assets';
import { isBuiltIn } from './modules/built-ins';
import { keyOf, type Links } from './modules/links';
import { folderOf, packageOf, relative } from './modules/paths';
import { EMPTY, type Files, notFound, parseJson, Resolver } from './modules/resolve';

const linker = host as unknown as Files & {
  /** Compiles a module under its name in the bundle, and keeps it. It throws on a syntax error. */
  keepModule(path: string, name: string): unknown;
  codeOf(name: string): string;
  keepFile(path: string, name: string): void;
};

/** How much it matters that an import fails: it stops the build, gets a warning, or is the script's own business. */
enum Need {
  Optional,
  Possible,
  Certain,
}

interface Fault {
  message: string;
  path: string;
  line: number;
  need: Need;
}

interface Module {
  imports: { target: string; need: Need }[];
  faults: Fault[];
}

const resolver = new Resolver(linker, isBuiltIn);
const links: Links = {};
const nameOf = (path: string) => `/${relative(folderOf(setup.entry), path)}`;
const isFile = (target: string) => target !== EMPTY && !isBuiltIn(target);

function readCode(path: string, module: Module): void {
  linker.keepModule(path, nameOf(path));
  const targets: Record<string, string> = {};
  links[nameOf(path)] = { pure: resolver.isPure(path), targets };
  // Packages have branches for other platforms, which ask for what is not installed.
  const inPackage = packageOf(path) !== undefined;
  for (const { name, condition, line, ...request } of requestsOf(linker.codeOf(nameOf(path)))) {
    const uncaught = inPackage && (request.isConditional || name === null) ? Need.Possible : Need.Certain;
    const need = request.isCaught && (inPackage || name !== null) ? Need.Optional : uncaught;
    try {
      const target = name === null ? null : resolver.resolve(name, path, condition);
      if (name === null || target === null) {
        throw new Error(
          name === null ? 'to be bundled, a module must be named by a plain string' : notFound(name, path),
        );
      }
      targets[keyOf(name, condition)] = isFile(target) ? nameOf(target) : target;
      if (isFile(target)) {
        module.imports.push({ target, need: request.isReexport && resolver.isPure(target) ? Need.Possible : need });
      }
    } catch (thrown) {
      module.faults.push({ message: (thrown as Error).message, path, line, need });
    }
  }
}

function read(path: string, withPackages: boolean): Module {
  const module: Module = { imports: [], faults: [] };
  try {
    if (isImage(path)) {
      for (const variant of variantsOf(path).filter((variant) => linker.findFile(variant.path) !== null)) {
        linker.keepFile(variant.path, nameOf(variant.path));
      }
    } else if (isFont(path) || isLottie(path)) {
      linker.keepFile(path, nameOf(path));
    } else if (isJson(path)) {
      parseJson(linker, path);
      linker.keepFile(path, nameOf(path));
    } else if (withPackages || packageOf(path) === packageOf(setup.entry)) {
      readCode(path, module);
    }
  } catch (thrown) {
    const { message, name, stack = '' } = thrown as Error;
    const line = Number(/^\n *at .*:(\d+):1\n/.exec(stack)?.[1] ?? 0);
    module.faults.push({ message: name === 'Error' ? message : `${name}: ${message}`, path, line, need: Need.Certain });
  }
  return module;
}

export function link(withPackages: boolean): string {
  const modules = new Map<string, Module>();
  const needs = new Map<string, Need>();
  // A module is needed as much as the weakest import on the best way to it.
  const queue = [{ target: setup.entry, need: Need.Certain }];
  for (const { target, need } of queue) {
    if ((needs.get(target) ?? -1) < need) {
      const module = modules.get(target) ?? read(target, withPackages);
      modules.set(target, module);
      needs.set(target, need);
      queue.push(...module.imports.map((next) => ({ target: next.target, need: Math.min(need, next.need) })));
    }
  }
  const faults = [...modules].flatMap(([path, module]) =>
    module.faults.flatMap((fault) => {
      const need = Math.min(fault.need, needs.get(path) ?? Need.Certain);
      return need === Need.Optional ? [] : [[fault.message, path, fault.line, need === Need.Certain]];
    }),
  );
  return toJson([nameOf(setup.entry), JSON.stringify(links), faults]);
}
