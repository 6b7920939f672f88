/**
 * Describes how a property should move ({@link dev.tweenery.motion.Motion}), and controls it while it does ({@link
 * dev.tweenery.motion.Playback}). The storage that runs motions is in sub-packages that are not exported.
 */
@NullMarked
package dev.tweenery.motion;

import org.jspecify.annotations.NullMarked;
