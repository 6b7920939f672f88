import { showGraph } from 'page/graph';
import { showHeader } from 'page/header';
import { showLanes } from 'page/lanes';
import { showPlots } from 'page/plots';

showHeader();
showLanes();
showPlots();
showGraph();
