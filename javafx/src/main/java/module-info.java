/** Tweenery for JavaFX. */
module dev.tweenery.javafx {
    requires transitive dev.tweenery.core;
    requires transitive javafx.controls;
    requires static org.jspecify;

    exports dev.tweenery.javafx;
}
