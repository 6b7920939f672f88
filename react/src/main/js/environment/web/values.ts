// The package's usual entries would bring a Map, a Set and a DOMException of its own, which are not the script's.
import 'core-js-pure/modules/web.atob';
import 'core-js-pure/modules/web.btoa';
import 'core-js-pure/modules/web.structured-clone';
import defined from 'core-js-pure/internals/path';

export const { atob, btoa, structuredClone } = defined;
