/**
 * The arrays that a steady frame runs on. A batch holds timed runs or springs that share the class of
 * their setter; it can continue each only until its deadline, and then hands it back to be placed anew. Not exported.
 */
@NullMarked
package dev.tweenery.motion.batch;

import org.jspecify.annotations.NullMarked;
