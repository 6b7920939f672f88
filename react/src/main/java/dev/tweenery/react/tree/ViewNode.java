package dev.tweenery.react.tree;

import dev.tweenery.engine.Described;
import dev.tweenery.react.script.Place;
import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.EditableText;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.Semantics;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.View;
import dev.tweenery.transition.Placement;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One view of a {@link ViewTree}. */
public final class ViewNode implements View, Described {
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

    private static final ViewNode[] NO_VIEWS = {};

    final ViewTree tree;
    final String typeName;
    final Place place;
    final int depth;
    final LayoutNode layout;
    final ViewProps props = new ViewProps(this);
    final Children children = new Children();

    /** Its siblings, which its parent's {@link Children} keep. */
    @Nullable
    ViewNode previous;

    @Nullable
    ViewNode next;

    @Nullable
    ViewOverlay overlay;

    /** Whether the script has taken it from its parent, where it may stay to play its exit. */
    boolean removed;

    final @Nullable TextContent text;

    @Nullable
    ComponentContent<?> content;

    @Nullable
    Drawn drawn;

    @Nullable
    Field field;

    /** The box that the script was last told of. */
    @Nullable
    List<Double> reportedLayout;

    private final int tag;
    private final Type type;
    private final @Nullable ViewNode parent;
    private final ViewBox box = new ViewBox(this);
    private final Styles styles = box.styles;
    private final Transform transform;
    private ViewNode @Nullable [] paintOrder;
    private @Nullable Picture picture;
    private @Nullable Object attachment;
    private @Nullable ViewNode ring;
    private double scrollX;
    private double scrollY;

    ViewNode(ViewTree tree, int tag, String typeName, @Nullable ViewNode parent, Place place) {
        this.tree = tree;
        this.tag = tag;
        this.typeName = typeName;
        type = typeNamed(typeName);
        this.parent = parent;
        this.place = place;
        depth = parent == null ? 0 : parent.depth + 1;
        layout = tree.flexbox.newNode();
        transform = new Transform(this, tree.matrix);
        box.resolve();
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
    public String description() {
        String id = testId();
        return typeName + " " + (id == null ? String.valueOf(tag) : '"' + id + '"');
    }

    @Override
    public String source() {
        return place.line() == 0 ? "" : place.file() + ":" + place.line();
    }

    @Override
    public @Nullable ViewNode parent() {
        return parent;
    }

    @Override
    public int childCount() {
        return paintOrder().length + (ring == null ? 0 : 1);
    }

    @Override
    public ViewNode child(int index) {
        return ring != null && index == paintOrder().length ? ring : paintOrder()[index];
    }

    @Override
    public double x() {
        Placement glide = glide();
        return glide == null ? layout.x : glide.x();
    }

    @Override
    public double y() {
        Placement glide = glide();
        return glide == null ? layout.y : glide.y();
    }

    @Override
    public double width() {
        Placement glide = glide();
        return glide == null ? layout.width : glide.width();
    }

    @Override
    public double height() {
        Placement glide = glide();
        return glide == null ? layout.height : glide.height();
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
        return (isFlattened() ? 1 : ownOpacity()) * (overlay == null ? 1 : overlay.presence.opacity());
    }

    @Override
    public boolean isVisible() {
        return opacity() > 0 && isDisplayed() && transform.isShown();
    }

    @Override
    public boolean catchesPointer() {
        return styles.flag(Key.ON_TOUCH, false)
                || styles.object(Key.GESTURES) != null
                || box.backgroundColor() >>> 24 != 0
                || !box.gradients().isEmpty()
                || (parent != null && parent.catchesPointer());
    }

    @Override
    public Box box() {
        return box;
    }

    @Override
    public @Nullable Paragraph paragraph() {
        return text == null || isFlattened() ? null : text.paragraph();
    }

    @Override
    public @Nullable Picture picture() {
        if (picture == null && type == Type.IMAGE) {
            picture = tree.images.pictureOf(this);
        }
        return drawn == null ? picture : drawn.picture();
    }

    @Override
    public @Nullable Object component() {
        return content == null ? null : content.instance;
    }

    @Override
    public @Nullable Semantics semantics() {
        return (Semantics) styles.object(Key.SEMANTICS);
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
    public List<ViewNode> written() {
        return children;
    }

    /** Its content, if that is typed into. */
    public @Nullable KeyTarget keyTarget() {
        return field;
    }

    /** Its content, if it is a {@code TextInput}. */
    public @Nullable Field field() {
        return field;
    }

    @Override
    public @Nullable EditableText editableText() {
        return field;
    }

    /** Whether it was laid out from right to left. */
    public boolean isRightToLeft() {
        return layout.rightToLeft;
    }

    /** Whether it is still in the tree. */
    public boolean isMounted() {
        return layout.handle != 0;
    }

    /** Whether it takes part in layout. */
    public boolean isDisplayed() {
        return type != Type.STRING && !isPart() && !box.isHidden();
    }

    /** Whether it has {@code display: 'contents'}: no box of its own, and children that are laid out in its place. */
    public boolean isFlattened() {
        return box.isFlattened();
    }

    /** Whether a layout animation is taking it to its box. */
    public boolean isGliding() {
        return glide() != null;
    }

    /** The nested text that a run of this one was written in, or else this view. */
    public ViewNode ownerOfRun(int run) {
        return text == null ? this : text.ownerOf(run);
    }

    /** The view of the SVG element that it shows at a point, if any. */
    public @Nullable ViewNode partAt(double x, double y) {
        return drawn == null ? null : drawn.partAt(x, y);
    }

    /** Whether it stands for an SVG element, which the {@code Svg} around it draws. */
    public boolean isPart() {
        return drawn != null && drawn.isPart();
    }

    /** Moves its content. */
    public void setScroll(double x, double y) {
        scrollX = x;
        scrollY = y;
        for (ViewNode child : paintOrder()) {
            child.transform.invalidate();
        }
        tree.touch();
    }

    /** Its opacity apart from any entrance or exit. */
    double ownOpacity() {
        double gap = overlay == null ? 0 : overlay.opacityGap * overlay.gapLeft;
        double opacity = box.opacity() + gap;
        return opacity >= 1 ? 1 : opacity > 0 ? opacity : 0;
    }

    ViewOverlay overlay() {
        if (overlay == null) {
            overlay = new ViewOverlay();
        }
        return overlay;
    }

    @Nullable
    Placement glide() {
        return overlay == null ? null : overlay.glide;
    }

    /** It has a new box, borders or direction. */
    void layoutChanged() {
        box.resolve();
        transform.invalidate();
    }

    void overlayChanged() {
        transform.invalidate();
        tree.touch();
    }

    /** Sets a view that is painted after its children, and is none of them. */
    void setRing(@Nullable ViewNode ring) {
        this.ring = ring;
        tree.touch();
    }

    void reorder() {
        paintOrder = field == null ? null : paintOrder;
    }

    /** Has it show views that no script has made, and that take no part in layout, as its children. */
    void setParts(List<ViewNode> parts) {
        paintOrder = parts.toArray(ViewNode[]::new);
    }

    /** Has the picture that it is a part of drawn again. */
    void partChanged() {
        if (drawn != null && drawn.isPart()) {
            drawn.changed();
        }
    }

    void pictureChanged() {
        picture = null;
        if (type == Type.IMAGE) {
            tree.images.changed(this);
        }
    }

    void flowChanged() {
        tree.flexbox.setDisplay(this);
        layout.setOverflow(styles.text(Key.OVERFLOW, ""));
        transform.invalidate();
        textChanged();
        tree.needLayout();
    }

    /** Has the outermost text that this is part of measured again. */
    void textChanged() {
        if (parent != null && parent.text != null) {
            parent.textChanged();
        } else if (field != null) {
            field.stylesChanged();
        } else if (text != null) {
            text.invalidate();
            tree.flexbox.textChanged(layout);
            tree.needLayout();
        }
    }

    private ViewNode[] paintOrder() {
        if (paintOrder == null) {
            paintOrder = children.shown()
                    .filter(child -> text == null && child.type != Type.STRING && !child.isPart())
                    .sorted(BY_Z_INDEX)
                    .toArray(count -> count == 0 ? NO_VIEWS : new ViewNode[count]);
        }
        return paintOrder;
    }

    private static Type typeNamed(String name) {
        return switch (name) {
            case "Text" -> Type.TEXT;
            case "#text", "#value" -> Type.STRING;
            case "Image" -> Type.IMAGE;
            case "ScrollView" -> Type.SCROLL_VIEW;
            default -> Type.VIEW;
        };
    }
}
