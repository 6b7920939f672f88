/**
 * The arrays that a steady frame runs on. A batch holds runs that share a curve, or are springs, and share the class of
 * their setter; it can continue each only until its deadline, and then hands it back to be placed anew. Not exported.
 */
@NullMarked
package dev.tweenery.motion.batch;

import org.jspecify.annotations.NullMarked;
