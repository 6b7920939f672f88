package dev.tweenery.react.tree;

import dev.tweenery.react.script.Measurements;
import dev.tweenery.react.script.Mutations;
import dev.tweenery.react.script.Place;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Measures views for a script that is in the middle of a turn. Changes that it has made so far must not be painted, so
 * they go to a draft: a second tree that nobody sees, which is kept up to date for as long as the script keeps asking.
 */
public final class Measurer {
    private static final int MOST_UNASKED_TURNS = 100;

    private final ViewTree tree;
    private final TreeListener listener;
    private @Nullable ViewTree draft;

    /** How many changes of the unfinished turn the draft has had. */
    private int ahead;

    private int unaskedTurns;

    /** Creates the measurer of one script. The listener hears only what the application's code has thrown. */
    public Measurer(ViewTree tree, TreeListener listener) {
        this.tree = tree;
        this.listener = listener;
    }

    /**
     * Measures the views as they will be.
     *
     * @param changes what the script has done since it last asked in this turn
     * @param loaded false if the views of the tree are still those of an earlier script
     * @throws TreeException if the changes are refused
     */
    public Measurements measure(List<Consumer<Mutations>> changes, boolean loaded) {
        if (ahead == 0 && changes.isEmpty() && loaded && !tree.animations().isPlaying()) {
            return new Snapshot(tree.root());
        }
        ViewTree copy = draft;
        if (copy == null) {
            copy = tree.newDraft(new Deaf());
            draft = copy;
            if (loaded) {
                copyChildren(tree.root(), copy);
            }
        }
        unaskedTurns = 0;
        ahead += changes.size();
        for (Consumer<Mutations> change : changes) {
            change.accept(copy);
        }
        copy.resizeLike(tree);
        if (loaded) {
            follow(copy.root());
        }
        copy.layOut();
        return new Snapshot(copy.root());
    }

    /** Takes note of all the changes of a turn that has been mounted. */
    public void mounted(List<Consumer<Mutations>> changes) {
        ViewTree copy = draft;
        // A turn that has failed comes without its changes.
        if (copy == null || ahead > changes.size() || ++unaskedTurns > MOST_UNASKED_TURNS) {
            close();
        } else {
            changes.subList(ahead, changes.size()).forEach(change -> change.accept(copy));
        }
        ahead = 0;
    }

    /** Frees the draft. */
    public void close() {
        if (draft != null) {
            draft.close();
            draft = null;
        }
    }

    private static void copyChildren(ViewNode parent, ViewTree to) {
        for (ViewNode view : parent.children) {
            to.create(view.tag(), view.typeName, parent.tag(), 0, view.props.rendered(), view.place);
            copyChildren(view, to);
        }
    }

    /** Takes over what has changed without the script. */
    private void follow(ViewNode copy) {
        ViewNode view = tree.find(copy.tag());
        if (view != null) {
            copy.props.follow(view);
            if (copy.field != null && view.field != null) {
                copy.field.follow(view.field);
            }
            if (view.scrollX() != copy.scrollX() || view.scrollY() != copy.scrollY()) {
                copy.setScroll(view.scrollX(), view.scrollY());
            }
            copy.children.forEach(this::follow);
        }
    }

    /** The tree itself reports the same, when it gets these changes. */
    private final class Deaf implements TreeListener {
        @Override
        public void event(ViewNode view, String handler, Map<String, ?> payload) {}

        @Override
        public void laidOut(List<List<Double>> boxes) {}

        @Override
        public void failed(Throwable failure) {
            listener.failed(failure);
        }

        @Override
        public void warn(String message, Place place) {}

        @Override
        public void error(String message, Place place, boolean fatal) {}
    }
}
