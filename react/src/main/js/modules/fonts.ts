import { host } from '../host';

const taken = new Set<string>();

/** Loads a font, and gives the `fontFamily` that means it: the file's name without its ending, if no other has that. */
export function importFont(path: string): string {
  const own = path.replace(/^.*\/|\.[^.]*$/g, '');
  let name = own;
  for (let number = 2; taken.has(name.toLowerCase()); number++) {
    name = `${own} ${number}`;
  }
  host.loadFont(path, name);
  taken.add(name.toLowerCase());
  return name;
}
