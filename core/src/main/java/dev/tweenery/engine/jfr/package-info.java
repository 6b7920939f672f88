/** Events for the JDK's Flight Recorder. Only {@link dev.tweenery.engine.jfr.FlightEvents} loads before that has started. */
@NullMarked
package dev.tweenery.engine.jfr;

import org.jspecify.annotations.NullMarked;
