/** What a toolkit's module needs of the core besides the engine, and users do not. Exported only to those modules. */
@NullMarked
package dev.tweenery.host;

import org.jspecify.annotations.NullMarked;
