// Tries the last commit as its users get it. The tests run in order, each on what the earlier ones have built.
import { beforeEach } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import './install';
import './consumer';
import './zip';

// The tests block, so without a pause no result would be printed until the last.
beforeEach(() => setTimeout(1));
