package dev.tweenery.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Actor;
import dev.tweenery.color.Rgba;
import dev.tweenery.host.StateMix;

/** Stands in for an actor's tint while a state is on. It adopts what others write meanwhile, and puts that back. */
final class TintOverlay implements Attachment {
    private final StateMix mix = new StateMix(this::update);
    private final Color own = new Color();
    private final Color shown = new Color();
    private final Actor actor;
    private boolean active;

    private TintOverlay(Actor actor) {
        this.actor = actor;
    }

    static TintOverlay of(Actor actor) {
        TintOverlay overlay = Attachment.find(actor, TintOverlay.class);
        if (overlay == null) {
            overlay = new TintOverlay(actor);
            actor.addListener(overlay);
        }
        return overlay;
    }

    StateMix mix() {
        return mix;
    }

    void update() {
        Color live = actor.getColor();
        if (!active || live.r != shown.r || live.g != shown.g || live.b != shown.b) {
            own.set(live);
        }
        boolean wasActive = active;
        active = !mix.isAtRest();
        if (active) {
            Color.argb8888ToColor(shown, mix.over(Rgba.packArgb(own.r, own.g, own.b, 1)));
            actor.setColor(shown.r, shown.g, shown.b, live.a);
        } else if (wasActive) {
            actor.setColor(own.r, own.g, own.b, live.a);
        }
    }
}
