import { showDetails } from 'page/details';
import { showFrameTimes } from 'page/frames';
import { showGraph } from 'page/graph';
import { showHeader } from 'page/header';
import { showLanes } from 'page/lanes';
import { showPlots } from 'page/plots';
import { state, update } from 'page/state';
import { showTimeBar } from 'page/timebar';

showHeader();
showTimeBar();
showLanes();
showDetails();
showPlots();
showFrameTimes();
showGraph();

const redraw = () => update({ look: state.look + 1 });
addEventListener('resize', redraw);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', redraw);
