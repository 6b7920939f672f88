import { host } from '../host';
import { pathOf } from '../renderer/events';
import { type Instance, instanceOf } from '../renderer/instance';

export const scrollCommands = {
  scrollTo: (view: Instance, x: number, y: number, animated: boolean) =>
    host.scrollTo(view.tag, Number(x) || 0, Number(y) || 0, animated),
  scrollToEnd: (view: Instance, animated: boolean) => host.scrollTo(view.tag, Infinity, Infinity, animated),
  flashScrollIndicators: (view: Instance) => host.flashScrollBar(view.tag),
};

export const UIManager = {
  measure: (tag: number, callback: Parameters<Instance['measure']>[0]) => instanceOf(tag)?.measure(callback),
  measureInWindow: (tag: number, callback: Parameters<Instance['measureInWindow']>[0]) =>
    instanceOf(tag)?.measureInWindow(callback),
  measureLayout: (
    tag: number,
    ancestor: number,
    onFail: () => void,
    onSuccess: Parameters<Instance['measureLayout']>[1],
  ) => instanceOf(tag)?.measureLayout(ancestor, onSuccess, onFail),
  viewIsDescendantOf(tag: number, ancestor: number, callback: (result: [boolean]) => void) {
    callback([pathOf(instanceOf(tag)?.parent).some((view) => view.tag === ancestor)]);
  },
  getViewManagerConfig: () => null,
  hasViewManagerConfig: () => false,
  setLayoutAnimationEnabledExperimental() {},
};
