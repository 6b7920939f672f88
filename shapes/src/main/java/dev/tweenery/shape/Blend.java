package dev.tweenery.shape;

import dev.tweenery.geometry.Rect;
import dev.tweenery.interpolation.Mix;
import dev.tweenery.shape.raster.FillRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shapes that are cut into the same curves, so that any weighted sum of them is a shape. Adding one only cuts the others
 * further, and so leaves every sum of theirs as it was. That is what lets a morph turn towards a third shape smoothly.
 *
 * <p>Weights are given in the order of the members, and add up to 1.
 */
final class Blend {
    /** Contours often begin exactly opposite each other, and rounding must not choose the way between them. */
    private static final double NEARLY_HALF = 0.499;

    /** How far a trim is taken to move when its contour is reversed. Under a half, it never crosses an open end. */
    private static final double USUAL_TURN = 0.4;

    private final List<Shape> members = new ArrayList<>();
    private final List<Track> tracks = new ArrayList<>();

    /** Whether solids run anticlockwise, as the first member's did. A trimmed stroke then keeps its direction. */
    private boolean anticlockwise;

    int size() {
        return members.size();
    }

    Shape member(int index) {
        return members.get(index);
    }

    void remove(int index) {
        members.remove(index);
        for (Track track : tracks) {
            track.forms.remove(index);
        }
        tracks.removeIf(Track::isUnused);
    }

    /** Adds a shape, matched to the sum of the present members with some weights. */
    void add(Shape shape, double[] weights) {
        List<Piece> pieces = Piece.allOf(shape);
        if (tracks.isEmpty() && !pieces.isEmpty()) {
            anticlockwise = pieces.get(0).reversed;
        }
        for (Piece piece : pieces) {
            if (anticlockwise && (piece.contour.isLoop() || piece.hasChildren || piece.parent != null)) {
                piece.contour = piece.contour.reversed();
            }
        }
        List<Contour> present = new ArrayList<>();
        for (Track track : tracks) {
            track.look(weights);
            present.add(track.seen);
        }
        Rect whole = shape.bounds();
        IdentityHashMap<Piece, Track> homes = assign(pieces, whole, tracks.isEmpty() ? whole : Contour.bounds(present));
        List<Track> old = new ArrayList<>(tracks);
        for (Piece piece : pieces) {
            Track track = homes.get(piece);
            if (track != null && track.forms.isEmpty()) {
                tracks.add(track);
            }
        }
        pieces.sort(Comparator.comparingInt(piece -> piece.depth));
        for (Piece piece : pieces) {
            Track track = homes.get(piece);
            if (track != null) {
                track.take(piece, members.size());
            }
        }
        old.sort(Comparator.comparingInt(track -> track.depth));
        for (Track track : old) {
            if (track.forms.size() == members.size()) {
                Rect parent = track.parent == null ? track.seenBounds : track.parent.seenBounds;
                track.forms.add(track.absence(track.seenBounds, parent, members.size(), track.seen.curves()));
            }
        }
        members.add(shape);
    }

    /** Gives each piece a track: the nearest that has the same part in its shape, or else a new one. */
    private IdentityHashMap<Piece, Track> assign(List<Piece> pieces, Rect whole, Rect present) {
        IdentityHashMap<Piece, Track> homes = new IdentityHashMap<>();
        Map<Kind, List<Track>> free = new HashMap<>();
        for (Track track : tracks) {
            free.computeIfAbsent(new Kind(track.parent, track.hole), unused -> new ArrayList<>())
                    .add(track);
        }
        for (int depth = 0; homes.size() < pieces.size(); depth++) {
            Map<Kind, List<Piece>> kinds = new HashMap<>();
            for (Piece piece : pieces) {
                if (piece.depth == depth) {
                    kinds.computeIfAbsent(new Kind(homes.get(piece.parent), piece.hole), unused -> new ArrayList<>())
                            .add(piece);
                }
            }
            kinds.forEach((kind, alike) -> Pairs.nearest(
                    alike,
                    piece -> relative(piece.bounds, whole),
                    free.getOrDefault(kind, List.of()),
                    track -> relative(track.seenBounds, present),
                    homes::put));
            for (Piece piece : pieces) {
                if (piece.depth == depth && !homes.containsKey(piece)) {
                    homes.put(piece, new Track(piece, homes.get(piece.parent)));
                }
            }
        }
        return homes;
    }

    /** The sides of a rectangle, relative to the bounds of its own shape. */
    private static double[] relative(Rect part, Rect whole) {
        double size = Math.max(1e-100, Math.max(whole.width(), whole.height()));
        double x = whole.left() + whole.width() / 2;
        double y = whole.top() + whole.height() / 2;
        return new double[] {
            (part.left() - x) / size, (part.top() - y) / size, (part.right() - x) / size, (part.bottom() - y) / size
        };
    }

    /** The rule of the member that weighs most. */
    FillRule fillRule(double[] weights) {
        int heaviest = 0;
        for (int i = 1; i < members.size(); i++) {
            heaviest = weights[i] > weights[heaviest] ? i : heaviest;
        }
        return members.get(heaviest).fillRule();
    }

    /** Passes a sum to a visitor, and allocates nothing. */
    void visit(double[] weights, ShapeVisitor visitor) {
        for (int i = 0; i < tracks.size(); i++) {
            tracks.get(i).visit(weights, visitor);
        }
    }

    /** Trims each contour of a sum to between what the same trim leaves of it in each member. */
    void trim(double[] weights, double start, double share, Trimmer trimmer) {
        for (int i = 0; i < tracks.size(); i++) {
            tracks.get(i).trim(weights, start - Math.floor(start), share, trimmer);
        }
    }

    Shape toShape(double[] weights) {
        Shape.Builder builder = Shape.builder().fillRule(fillRule(weights));
        visit(weights, builder.visitor());
        return builder.build();
    }

    private record Kind(@Nullable Track parent, boolean hole) {}

    /**
     * A member's contour in a track, which takes up a stretch of the member's length. A member that has none there
     * stands on a point, from which the others grow.
     */
    private record Form(Contour contour, boolean absent, double from, double to) {}

    /** One contour of the sum, in the form that each member gives it. */
    private static final class Track {
        final List<Form> forms = new ArrayList<>();
        final @Nullable Track parent;
        final boolean hole;
        final int depth;

        /** What a new member is matched to. */
        Contour seen;

        Rect seenBounds;

        private double[] sum = new double[0];

        Track(Piece piece, @Nullable Track parent) {
            this.parent = parent;
            hole = piece.hole;
            depth = piece.depth;
            seen = piece.contour;
            seenBounds = piece.bounds;
        }

        boolean isUnused() {
            return forms.stream().allMatch(Form::absent);
        }

        /** Notes its present look. If it has shrunk to nothing, that is the look of a member that has it. */
        void look(double[] weights) {
            if (presence(weights) > 1e-6) {
                add(weights);
                seen = new Contour(sum.clone(), false);
            } else {
                for (Form form : forms) {
                    seen = form.absent ? seen : form.contour;
                }
            }
            seenBounds = seen.bounds();
        }

        void take(Piece piece, int member) {
            if (forms.isEmpty()) {
                Rect around = piece.parent == null ? piece.bounds : piece.parent.bounds;
                for (int i = 0; i < member; i++) {
                    forms.add(absence(piece.bounds, around, i, piece.contour.curves()));
                }
                forms.add(new Form(piece.contour, false, piece.from, piece.to));
                return;
            }
            boolean loop = forms.stream().allMatch(form -> form.contour.isLoop());
            boolean alone = piece.parent == null && !piece.hasChildren;
            Match match = Match.of(seen, loop, piece.contour, alone && !(loop && piece.contour.isLoop()));
            forms.replaceAll(form -> new Form(match.recut().apply(form.contour), form.absent, form.from, form.to));
            forms.add(new Form(match.second(), false, piece.from, piece.to));
        }

        /** The point for a member that lacks this contour: its middle, kept in the same part of what it lies in. */
        Form absence(Rect bounds, Rect around, int member, int curves) {
            Rect there =
                    parent == null ? around : parent.forms.get(member).contour.bounds();
            double across = share(bounds.left() + bounds.width() / 2 - around.left(), around.width());
            double down = share(bounds.top() + bounds.height() / 2 - around.top(), around.height());
            double x = Mix.of(there.left(), there.right(), across);
            double y = Mix.of(there.top(), there.bottom(), down);
            return new Form(Contour.point(x, y, curves), true, 0, 0);
        }

        void visit(double[] weights, ShapeVisitor visitor) {
            // Past its point, as a spring overshoots, a contour would come back inside out.
            if (presence(weights) <= 1e-9) {
                return;
            }
            boolean closed = add(weights);
            visitor.moveTo(sum[0], sum[1]);
            for (int i = 2; i < sum.length; i += 6) {
                visitor.cubicTo(sum[i], sum[i + 1], sum[i + 2], sum[i + 3], sum[i + 4], sum[i + 5]);
            }
            if (closed) {
                visitor.close();
            }
        }

        void trim(double[] weights, double start, double share, Trimmer trimmer) {
            double weightSum = 0;
            double shareSum = 0;
            double startSum = 0;
            double first = Double.NaN;
            for (int i = 0; i < forms.size(); i++) {
                Form form = forms.get(i);
                double length = form.to - form.from;
                if (length > 0) {
                    // The trim leaves a stretch that may go on past the shape's end, and come back at its start.
                    double begin = Math.max(start, form.from);
                    double ahead = Math.max(0, Math.min(start + share, form.to) - begin);
                    double wrapped = Math.max(0, Math.min(start + share - 1, form.to) - form.from);
                    double kept = (ahead + wrapped) / length;
                    double along = ahead > 0 ? (begin - form.from) / length : 0;
                    // It slides the short way round, as judged for one trim, so that a moving trim cannot turn it.
                    double origin = form.contour.originShare();
                    double usual = origin + (form.contour.backwards ? USUAL_TURN : 0);
                    first = Double.isNaN(first) ? usual : first;
                    origin -= Math.floor(usual - first + NEARLY_HALF);
                    double weight = Math.max(0, weights[i]);
                    weightSum += weight;
                    shareSum += weight * kept;
                    startSum += weight * kept * (origin + (form.contour.backwards ? 1 - along - kept : along));
                }
            }
            if (shareSum > 0) {
                visit(weights, trimmer.begin());
                trimmer.keep(startSum / shareSum, shareSum / weightSum);
            }
        }

        private double presence(double[] weights) {
            double presence = 0;
            for (int i = 0; i < forms.size(); i++) {
                presence += forms.get(i).absent ? 0 : weights[i];
            }
            return presence;
        }

        /** Works out the sum, and tells whether it is closed. */
        private boolean add(double[] weights) {
            int length = forms.get(0).contour.xy.length;
            sum = sum.length == length ? sum : new double[length];
            Arrays.fill(sum, 0);
            boolean closed = true;
            for (int member = 0; member < forms.size(); member++) {
                Contour contour = forms.get(member).contour;
                double weight = weights[member];
                closed &= contour.closed || weight == 0;
                for (int i = 0; i < length; i++) {
                    sum[i] += weight * contour.xy[i];
                }
            }
            return closed;
        }

        private static double share(double part, double whole) {
            return whole > 0 ? Math.max(0, Math.min(1, part / whole)) : 0.5;
        }
    }
}
