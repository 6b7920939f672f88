package dev.tweenery.react.tree;

import dev.tweenery.react.script.Place;
import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One view of a {@link ViewTree}. */
public final class ViewNode implements View {
    /** What kind of element made it. */
    public enum Type {
        VIEW,
        TEXT,
        /** A string within a text. */
        STRING,
        IMAGE,
        SCROLL_VIEW
    }

    private static final Comparator<ViewNode> BY_Z_INDEX =
            Comparator.comparingDouble(view -> view.styles.number(Key.Z_INDEX, 0) + 0.0);

    final ViewTree tree;
    final Place place;
    final int depth;
    final LayoutNode layout;
    final ViewProps props = new ViewProps(this);
    /** As they were written. */
    final List<ViewNode> children = new ArrayList<>(0);

    final @Nullable TextContent text;

    @Nullable
    ComponentContent<?> content;

    /** The box that the script was last told of. */
    @Nullable
    List<Double> reportedLayout;

    private final int tag;
    private final Type type;
    private final @Nullable ViewNode parent;
    private final Styles styles = new Styles();
    private final Box box = new ViewBox(this, styles);
    private final Transform transform;
    private ViewNode @Nullable [] paintOrder;
    private @Nullable Picture picture;
    private @Nullable Object attachment;
    private @Nullable KeyTarget keyTarget;
    private double scrollX;
    private double scrollY;

    ViewNode(ViewTree tree, int tag, Type type, @Nullable ViewNode parent, Place place) {
        this.tree = tree;
        this.tag = tag;
        this.type = type;
        this.parent = parent;
        this.place = place;
        depth = parent == null ? 0 : parent.depth + 1;
        layout = tree.flexbox.newNode();
        transform = new Transform(this, tree.matrix);
        text = type == Type.TEXT ? new TextContent(this, tree.layer) : null;
        if (text != null) {
            tree.flexbox.measureWith(layout, text);
        }
    }

    @Override
    public int tag() {
        return tag;
    }

    @Override
    public @Nullable String testId() {
        return (String) styles.object(Key.TEST_I_D);
    }

    @Override
    public @Nullable ViewNode parent() {
        return parent;
    }

    @Override
    public int childCount() {
        return paintOrder().length;
    }

    @Override
    public ViewNode child(int index) {
        return paintOrder()[index];
    }

    @Override
    public double x() {
        return layout.x;
    }

    @Override
    public double y() {
        return layout.y;
    }

    @Override
    public double width() {
        return layout.width;
    }

    @Override
    public double height() {
        return layout.height;
    }

    @Override
    public double inset(Side side) {
        return layout.inset(side) + (text != null && side == Side.TOP ? text.drop : 0);
    }

    @Override
    public Transform placement() {
        return transform;
    }

    @Override
    public double opacity() {
        return Math.max(0, Math.min(1, styles.number(Key.OPACITY, 1)));
    }

    @Override
    public boolean isVisible() {
        return opacity() > 0 && isDisplayed() && transform.isShown();
    }

    @Override
    public boolean catchesPointer() {
        return styles.flag(Key.ON_TOUCH, false)
                || box.backgroundColor() >>> 24 != 0
                || (parent != null && parent.catchesPointer());
    }

    @Override
    public Box box() {
        return box;
    }

    @Override
    public @Nullable Paragraph paragraph() {
        return text == null ? null : text.paragraph();
    }

    @Override
    public @Nullable Picture picture() {
        if (picture == null && type == Type.IMAGE) {
            ImageContent.Asset asset = tree.asset((int) styles.number(Key.ASSET, 0));
            picture = asset == null ? null : new ImageContent(this, asset);
        }
        return picture;
    }

    @Override
    public @Nullable Object component() {
        return content == null ? null : content.instance;
    }

    @Override
    public double scrollX() {
        return scrollX;
    }

    @Override
    public double scrollY() {
        return scrollY;
    }

    @Override
    public @Nullable Object attachment() {
        return attachment;
    }

    @Override
    public void attach(@Nullable Object attachment) {
        this.attachment = attachment;
    }

    /** What kind of element made it. */
    public Type type() {
        return type;
    }

    /** Its decoded styles and props. */
    public Styles styles() {
        return styles;
    }

    /** Its children as they were written. */
    public Iterable<ViewNode> written() {
        return children;
    }

    /** Its content, if that is typed into. */
    public @Nullable KeyTarget keyTarget() {
        return keyTarget;
    }

    /** Makes it a view that is typed into. */
    public void setKeyTarget(KeyTarget target) {
        keyTarget = target;
    }

    /** Whether it is still in the tree. */
    public boolean isMounted() {
        return layout.handle != 0;
    }

    /** Whether it takes part in layout. */
    public boolean isDisplayed() {
        return type != Type.STRING
                && !styles.flag(Key.SUSPENDED, false)
                && !styles.text(Key.DISPLAY, "").equals("none");
    }

    /** The nested text that a run of this one was written in, or else this view. */
    public ViewNode ownerOfRun(int run) {
        return text == null ? this : text.ownerOf(run);
    }

    /** Moves its content. */
    public void setScroll(double x, double y) {
        scrollX = x;
        scrollY = y;
        children.forEach(child -> child.transform.invalidate());
        tree.touch();
    }

    void reorder() {
        paintOrder = null;
    }

    void pictureChanged() {
        picture = null;
    }

    void flowChanged() {
        layout.setFlow(isDisplayed(), styles.text(Key.OVERFLOW, ""));
        textChanged();
        tree.needLayout();
    }

    /** Has the outermost text that this is part of measured again. */
    void textChanged() {
        if (parent != null && parent.text != null) {
            parent.textChanged();
        } else if (text != null) {
            text.invalidate();
            tree.flexbox.textChanged(layout);
            tree.needLayout();
        }
    }

    private ViewNode[] paintOrder() {
        if (paintOrder == null) {
            paintOrder = children.stream()
                    .filter(child -> text == null && child.type != Type.STRING)
                    .sorted(BY_Z_INDEX)
                    .toArray(ViewNode[]::new);
        }
        return paintOrder;
    }
}
