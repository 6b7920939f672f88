/** Tweenery for libGDX. */
@SuppressWarnings("requires-transitive-automatic")
module dev.tweenery.gdx {
    requires transitive dev.tweenery.core;
    // libGDX declares no module name, so this one comes from its jar's.
    requires transitive gdx;
    requires static org.jspecify;

    exports dev.tweenery.gdx;
}
