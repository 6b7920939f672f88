/** Tests animations on a manual clock, with JUnit. */
module dev.tweenery.testing {
    requires static org.jspecify;
    requires transitive dev.tweenery.core;
    requires transitive org.junit.jupiter.api;

    exports dev.tweenery.testing;
}
