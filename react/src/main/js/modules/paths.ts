// Paths have forward slashes on every system.

export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const isRelative = (name: string) => /^\.\.?(\/|$)/.test(name);

/** The path that a relative one leads to from a folder. */
export function join(folder: string, relative: string): string {
  const steps = folder.split('/');
  for (const step of relative.split('/')) {
    if (step === '..' && steps.length > 1) {
      steps.pop();
    } else if (step !== '' && step !== '.') {
      steps.push(step);
    }
  }
  return steps.join('/');
}

/** The installed package that a file is part of. */
export const packageOf = (path: string) => /.*(?:^|\/)node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];

/** The way from a folder to a file. */
export function relative(folder: string, path: string): string {
  const from = folder.split('/');
  const to = path.split('/');
  while (from.length > 0 && from[0] === to[0]) {
    from.shift();
    to.shift();
  }
  return [...from.fill('..'), ...to].join('/');
}
