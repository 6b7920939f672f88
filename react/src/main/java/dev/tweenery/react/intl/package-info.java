/** What a script's {@code Intl} needs of the JDK's locales. The script checks options and fills in their defaults. */
@NullMarked
package dev.tweenery.react.intl;

import org.jspecify.annotations.NullMarked;
