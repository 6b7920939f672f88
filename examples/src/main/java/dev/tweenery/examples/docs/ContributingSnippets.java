package dev.tweenery.examples.docs;

import dev.tweenery.curve.Curve;

/** The code in the guide for contributors. */
final class ContributingSnippets {
    private ContributingSnippets() {}

    record SmoothStep() implements Curve {
        @Override
        public double transform(double t) {
            return t * t * (3 - 2 * t);
        }
    }
}
