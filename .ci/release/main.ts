// Tries the last commit as its users get it. The tests run in order, each on what the earlier ones have built.
import './install';
import './consumer';
import './zip';
