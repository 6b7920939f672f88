/** Reads a recording in bounded memory, finds what is wrong in it, and writes the page. */
@NullMarked
package dev.tweenery.inspector.report;

import org.jspecify.annotations.NullMarked;
