/**
 * Decides which vertices a frame updates, and in what order. Two-pass colouring finds the order, but only below what
 * has changed; the result is kept in flat buckets that steady frames replay. Not exported.
 */
@NullMarked
package dev.tweenery.engine.plan;

import org.jspecify.annotations.NullMarked;
