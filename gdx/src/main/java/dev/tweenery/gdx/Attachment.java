package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Event;
import com.badlogic.gdx.scenes.scene2d.EventListener;
import com.badlogic.gdx.utils.Array;
import org.jspecify.annotations.Nullable;

/** Something kept on an actor, so that it lives as long as the actor does. The user object is the game's, so it poses as a listener. */
interface Attachment extends EventListener {
    static <T extends Attachment> @Nullable T find(Actor actor, Class<T> type) {
        Array<EventListener> listeners = actor.getListeners();
        for (int i = 0; i < listeners.size; i++) {
            if (type.isInstance(listeners.get(i))) {
                return type.cast(listeners.get(i));
            }
        }
        return null;
    }

    @Override
    default boolean handle(Event event) {
        return false;
    }
}
