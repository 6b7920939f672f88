package dev.tweenery.react.tree;

import dev.tweenery.Animator;
import dev.tweenery.react.component.HostComponent;
import dev.tweenery.react.image.Asset;
import dev.tweenery.react.script.Mutations;
import dev.tweenery.react.script.Place;
import dev.tweenery.react.script.Reporter;
import dev.tweenery.react.text.Typefaces;
import dev.tweenery.react.view.FontFile;
import dev.tweenery.react.view.ViewLayer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The views of one root. A view is made inside its parent and never gets another, so there can be no cycle. */
public final class ViewTree implements Mutations {
    /** The tag of the root view, which {@code host.ts} knows too. */
    public static final int ROOT_TAG = 1;

    /** Layout recurses in native code, where running out of stack ends the process. */
    private static final int MAX_DEPTH = 200;

    private static final int MAX_VIEWS = 100_000;

    final Animator animator;
    final Flexbox flexbox;
    final Images images;
    final ViewLayer layer;
    final ImportedFonts fonts = new ImportedFonts();
    final double[] matrix = new double[16];
    boolean mirrored;
    boolean isDraft;

    private final Map<String, HostComponent<?>> components;
    private final TreeListener listener;
    private final LayoutAnimator animations;
    private final ViewNode root;
    private final Map<Integer, ViewNode> views = new HashMap<>();
    private final LayoutReader layouts;
    private final Set<String> refused = new HashSet<>();
    private Field.@Nullable Host fieldHost;
    private boolean needsLayout;
    private boolean changed;
    private boolean reshaped;

    /** Creates a tree that has only its root. */
    public ViewTree(
            Animator animator,
            ViewLayer layer,
            Map<String, HostComponent<?>> components,
            boolean virtual,
            TreeListener listener) {
        this.animator = animator;
        images = new Images(layer, virtual, animator::post, listener);
        this.layer = layer;
        this.components = components;
        this.listener = listener;
        flexbox = new Flexbox();
        animations = new LayoutAnimator(this, animator);
        layouts = new LayoutReader(animations, listener);
        root = new ViewNode(this, ROOT_TAG, "View", null, Place.NOWHERE);
        views.put(ROOT_TAG, root);
    }

    /** The view that holds the component. */
    public ViewNode root() {
        return root;
    }

    /** What plays its layout animations. */
    public LayoutAnimator animations() {
        return animations;
    }

    /** Connects the text fields that are still to come. */
    public void setFieldHost(Field.Host host) {
        fieldHost = host;
    }

    /** The view that has a tag, or null. */
    public @Nullable ViewNode find(int tag) {
        return views.get(tag);
    }

    @Override
    public void defineImage(int id, @Nullable Asset asset) {
        images.define(id, asset);
    }

    @Override
    public void defineFont(String name, FontFile file) {
        fonts.add(name, file);
        views.values().forEach(ViewNode::textChanged);
    }

    @Override
    public void create(
            int tag, String type, int parentTag, int before, Map<String, @Nullable Object> props, Place place) {
        ViewNode parent = views.get(parentTag);
        if (parent == null || views.containsKey(tag)) {
            throw new TreeException("a view was added to one that is not in the tree", place);
        }
        if (parent.depth == MAX_DEPTH || views.size() > MAX_VIEWS) {
            throw new TreeException(
                    "there may be at most " + MAX_VIEWS + " views, nested at most " + MAX_DEPTH + " deep", place);
        }
        ViewNode view = new ViewNode(this, tag, type, parent, place);
        view.drawn = Drawn.of(view);
        views.put(tag, view);
        reshaped = true;
        insert(parent, view, before);
        view.flowChanged();
        checkNesting(parent, view, props);
        HostComponent<?> component = components.get(type);
        if (component != null) {
            createContent(component, view, props.keySet());
        }
        if (type.equals("TextInput")) {
            createField(view);
        }
        view.props.render(props);
        if (view.type() == ViewNode.Type.SCROLL_VIEW) {
            listener.scrollViewAdded(view);
        }
    }

    @Override
    public void move(int tag, int before) {
        ViewNode view = views.get(tag);
        ViewNode parent = view == null ? null : view.parent();
        if (view != null && parent != null) {
            flexbox.detach(parent, view);
            parent.children.unlink(view);
            insert(parent, view, before);
        }
    }

    @Override
    public void update(int tag, Map<String, @Nullable Object> props) {
        ViewNode view = views.get(tag);
        if (view != null && tag != ROOT_TAG) {
            animations.render(view, props);
        }
    }

    @Override
    public void remove(int tag) {
        ViewNode view = views.get(tag);
        ViewNode parent = view == null ? null : view.parent();
        if (view != null && parent != null) {
            flexbox.detach(parent, view);
            unmount(view);
            view.removed = true;
            childrenChanged(parent);
            if (!animations.exit(view)) {
                discard(view);
            }
        }
    }

    /** Lays all out from right to left, where left and right in styles mean start and end. Call it before any view is made. */
    public void mirror() {
        mirrored = true;
        root.props.render(Map.of("direction", "rtl"));
    }

    /** Sets the size of the root. */
    public void resize(double width, double height, double pixelRatio) {
        images.pixelRatio = pixelRatio;
        flexbox.resize(root, width, height, pixelRatio);
        needLayout();
    }

    /** Lays out what has changed, and says whether anything had. */
    public boolean layOut() {
        if (!needsLayout) {
            return false;
        }
        needsLayout = false;
        Throwable failure = flexbox.layOut(root);
        layouts.read(root);
        if (failure != null) {
            listener.failed(failure);
        }
        return true;
    }

    /** Loads and frees images, now that the views are laid out. */
    public void updateImages() {
        changed |= images.update();
    }

    /** Whether an image is on its way. */
    public boolean isDecoding() {
        return images.cache.isBusy();
    }

    /** Whether anything that is painted has changed since this was last asked. */
    public boolean takeChanged() {
        boolean was = changed;
        changed = false;
        return was;
    }

    /** Whether a view has come or gone since this was last asked. */
    public boolean takeReshaped() {
        boolean was = reshaped;
        reshaped = false;
        return was;
    }

    /** Removes all that a script has made. */
    public void clear() {
        animations.reset();
        List.copyOf(root.children).forEach(child -> remove(child.tag()));
        images.clear();
        fonts.clear();
        refused.clear();
        layouts.clear();
    }

    /** Frees the views and their native memory. */
    public void close() {
        clear();
        unmount(root);
        release(root);
        flexbox.close();
        images.cache.close();
        needsLayout = false;
    }

    /** An empty tree that lays views out as this one does, and that the application and the view layer never hear of. */
    ViewTree newDraft(TreeListener deaf) {
        ViewTree draft = new ViewTree(animator, layer, Map.of(), true, deaf);
        draft.isDraft = true;
        draft.fieldHost = fieldHost;
        if (mirrored) {
            draft.mirror();
        }
        return draft;
    }

    void resizeLike(ViewTree other) {
        resize(other.root.width(), other.root.height(), other.flexbox.pixelRatio());
    }

    /** Stops showing a view that has been unmounted. */
    void discard(ViewNode view) {
        ViewNode parent = Objects.requireNonNull(view.parent());
        parent.children.unlink(view);
        parent.reorder();
        touch();
        release(view);
    }

    void touch() {
        changed = true;
    }

    void needLayout() {
        needsLayout = true;
        changed = true;
    }

    void listenerChanged(ViewNode view) {
        layouts.reportAgain(view);
        needLayout();
    }

    /** Names a style once, however many wrong values it is given. */
    void refused(String name, String problem, Place place) {
        if (refused.add(name)) {
            listener.warn("the style " + name + " is ignored: it " + problem, place);
        }
    }

    /** Warns of something once, whatever value it had. This may be called in a paint. */
    void warnOnce(String message, Place place) {
        int value = message.indexOf(", but was");
        if (!isDraft && refused.add(value < 0 ? message : message.substring(0, value))) {
            listener.warn(message, place);
            // A warning is only delivered in a frame.
            animator.post(() -> {});
        }
    }

    void emit(ViewNode view, String handler, Map<String, ?> payload) {
        if (view.isMounted()) {
            listener.event(view, handler, payload);
        }
    }

    Reporter reporter() {
        return listener;
    }

    private void checkNesting(ViewNode parent, ViewNode view, Map<String, @Nullable Object> props) {
        if (view.type() == ViewNode.Type.STRING && parent.text == null) {
            listener.error("the string \"" + props.get("text") + "\" must be inside a <Text>", view.place, false);
        } else if (view.type() != ViewNode.Type.STRING && view.text == null && parent.text != null) {
            listener.warn("a view or an image inside a <Text> is not shown", view.place);
        }
    }

    private void createContent(HostComponent<?> component, ViewNode view, Set<String> rendered) {
        try {
            view.content = new ComponentContent<>(component, view);
            view.content.start(rendered);
        } catch (RuntimeException failure) {
            throw new TreeException("cannot create " + component.name() + ": " + failure, view.place);
        }
    }

    private void createField(ViewNode view) {
        if (fieldHost == null || !(layer instanceof Typefaces<?> typefaces)) {
            throw new TreeException("a TextInput needs a view layer that implements Typefaces", view.place);
        }
        view.field = new Field(view, fieldHost, typefaces);
    }

    private void insert(ViewNode parent, ViewNode view, int before) {
        ViewNode sibling = views.get(before);
        parent.children.link(view, sibling != null && sibling != view && sibling.parent() == parent ? sibling : null);
        flexbox.childrenChanged(parent);
        childrenChanged(parent);
    }

    private void childrenChanged(ViewNode parent) {
        parent.children.invalidate();
        parent.reorder();
        parent.textChanged();
        if (parent.drawn != null) {
            parent.drawn.childrenChanged();
        }
        needLayout();
    }

    /** Parents go first, since a child that still has one searches it for itself. */
    private void unmount(ViewNode view) {
        views.remove(view.tag());
        reshaped = true;
        flexbox.free(view.layout);
        view.children.forEach(this::unmount);
        if (view.field != null) {
            view.field.parts().forEach(this::unmount);
        }
    }

    private void release(ViewNode view) {
        animations.stop(view);
        images.released(view);
        view.children.shown().forEach(this::release);
        if (view.field != null) {
            view.field.parts().forEach(this::release);
        }
        released(view);
    }

    /** Frees what the view layer and the application keep for a view. */
    void released(ViewNode view) {
        try {
            if (!isDraft) {
                layer.released(view);
            }
            if (view.content != null) {
                view.content.dispose();
            }
            if (view.drawn != null) {
                view.drawn.dispose();
            }
        } catch (RuntimeException failure) {
            listener.failed(failure);
        }
    }
}
