package dev.tweenery.lottie;

import dev.tweenery.curve.Cubic;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads text layers, with the fonts and embedded glyphs that they use. */
final class TextReader {
    private static final double USUAL_ASCENT = 75;

    /** What a character of a system font is taken to cost. */
    private static final int USUAL_VERTICES = 30;

    private static final List<String> UNDRAWN =
            List.of("fh", "fs", "fb", "fo", "sh", "ss", "sb", "so", "bl", "ls", "rx", "ry");

    private final Json root;
    private final Reading reading;
    private final TrackReader tracks;
    private final ShapeReader shapes;
    private final Map<String, Text.Font> fonts = new HashMap<>();
    private final List<Text> all = new ArrayList<>();

    /** Every keyframe is laid out beforehand, so all count, whether or not their layer is shown. */
    private final Work characters = new Work();

    private boolean fontsRead;
    private long mostVertices = USUAL_VERTICES;

    TextReader(Json root, Reading reading, TrackReader tracks, ShapeReader shapes) {
        this.root = root;
        this.reading = reading;
        this.tracks = tracks;
        this.shapes = shapes;
    }

    List<Text> all() {
        return List.copyOf(all);
    }

    @Nullable
    Text read(Json json, Work work) {
        if (!fontsRead) {
            fontsRead = true;
            readFonts();
        }
        Json data = tracks.resolve(json.get("d"));
        List<Text.Document> documents = new ArrayList<>();
        // Before 4.4.14 there is one document, and no keyframes.
        if (!data.has("k")) {
            documents.add(document(data, 0));
        }
        for (Json key : data.list("k")) {
            documents.add(document(key.get("s"), key.number("t", 0)));
        }
        Json path = json.find("p");
        if (path != null && path.isObject() && path.has("m")) {
            reading.ignore("text on a path, which is drawn straight", path);
        }
        List<Text.Animator> animators = new ArrayList<>();
        for (Json animator : json.list("a")) {
            animators.add(animator(animator));
        }
        long longest = 0;
        for (Text.Document document : documents) {
            longest = Math.max(longest, document.characters().size());
        }
        work.add(documents.size() + longest * (1 + animators.size()), longest * mostVertices, json);
        Json options = json.find("m");
        if (options != null
                && options.integer("g", 1) != 1
                && animators.stream().anyMatch(TextReader::turns)) {
            reading.ignore("turning and scaling text by word or line, which is done by character", options);
        }
        if (documents.isEmpty()) {
            return null;
        }
        Track alignment = options == null ? Track.ZERO : tracks.point(options, "a", Track.ZERO);
        Text text = new Text(all.size(), List.copyOf(documents), List.copyOf(animators), alignment);
        all.add(text);
        return text;
    }

    private static boolean turns(Text.Animator animator) {
        return animator.transform().rotation().uses(0)
                || !animator.transform().scale().isAlways(100);
    }

    private void readFonts() {
        Map<List<String>, Map<String, Text.Glyph>> faces = new HashMap<>();
        for (Json glyph : root.list("chars")) {
            Json data = glyph.find("data");
            if (data != null && data.has("refId")) {
                reading.ignore("glyphs that are precomps", glyph);
            }
            Work work = new Work();
            Item.Group outline = shapes.read(data == null ? List.of() : data.list("shapes"), true, work);
            characters.add(work, glyph);
            mostVertices = Math.max(mostVertices, work.vertices());
            faces.computeIfAbsent(
                            List.of(glyph.text("fFamily", ""), glyph.text("style", "")), unused -> new HashMap<>())
                    .putIfAbsent(glyph.text("ch", ""), new Text.Glyph(outline, glyph.number("w", 0)));
        }
        Json list = root.find("fonts");
        for (Json font : list == null ? List.<Json>of() : list.list("list")) {
            String family = font.text("fFamily", "");
            String style = font.text("fStyle", "");
            Map<String, Text.Glyph> glyphs = faces.getOrDefault(List.of(family, style), Map.of());
            if (glyphs.isEmpty() && !font.text("fPath", "").isEmpty()) {
                reading.ignore("the font file of " + Reading.quote(family) + ", for which a system font is used", font);
            }
            fonts.put(
                    font.text("fName", ""), new Text.Font(family, style, font.number("ascent", USUAL_ASCENT), glyphs));
        }
    }

    private Text.Document document(Json json, double start) {
        Text.Font font = fonts.computeIfAbsent(
                json.text("f", ""), name -> new Text.Font(name, "Regular", USUAL_ASCENT, Map.of()));
        String text =
                json.text("t", "").replace("\r\n", "\n").replace('\r', '\n').replace('\u0003', '\n');
        characters.add(1 + text.length(), 0, json);
        int caps = json.integer("ca", 0);
        if (caps == 2) {
            reading.ignore("small capitals", json);
        }
        double size = json.number("s", 0);
        int justification = json.integer("j", 0);
        if (justification > 2) {
            reading.ignore("the stretching of justified lines", json);
        }
        Text.Box box = null;
        if (json.has("sz")) {
            double width = TrackReader.atLeast(1, json.get("sz"), 0)[0];
            double[] corner = json.has("ps") ? TrackReader.atLeast(2, json.get("ps"), 0) : new double[2];
            box = width > 0 ? new Text.Box(corner[0], corner[1], width) : null;
        }
        return new Text.Document(
                start,
                split(caps == 1 ? text.toUpperCase(Locale.ROOT) : text),
                font,
                size,
                justification == 1 || justification == 4 ? 1 : justification == 2 || justification == 5 ? 0.5 : 0,
                json.number("tr", 0) * size / 1000,
                json.number("lh", 1.2 * size),
                json.number("ls", 0),
                box,
                color(json, "fc"),
                color(json, "sc"),
                json.number("sw", 0),
                json.flag("of"));
    }

    private static List<String> split(String text) {
        List<String> characters = new ArrayList<>();
        BreakIterator breaks = BreakIterator.getCharacterInstance(Locale.ROOT);
        breaks.setText(text);
        int start = 0;
        for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
            characters.add(text.substring(start, end));
            start = end;
        }
        return List.copyOf(characters);
    }

    private Text.Animator animator(Json json) {
        Json changes = json.get("a");
        for (String name : UNDRAWN) {
            if (changes.has(name)) {
                reading.ignore("the text animator's property \"" + name + '"', changes);
            }
        }
        return new Text.Animator(
                selector(json.get("s")),
                tracks.transform(changes, false, false),
                tracks.number(changes, "t", Track.ZERO),
                color(changes, "fc"),
                color(changes, "sc"),
                tracks.number(changes, "sw", Track.ZERO));
    }

    private TextSelector selector(Json given) {
        if (given.isList()) {
            reading.ignore("text selectors after the first", given);
        }
        Json json = given.isList() ? given.list().get(0) : given;
        if (json.flag("t") || json.flag("rn")) {
            reading.ignore("text selectors that are random or expressions", json);
        }
        if (json.integer("m", 1) != 1) {
            reading.ignore("the mode of a text selector, which always adds", json);
        }
        Track easeLow = tracks.number(json, "ne", Track.ZERO);
        Track easeHigh = tracks.number(json, "xe", Track.ZERO);
        if (!easeLow.isConstant() || !easeHigh.isConstant()) {
            reading.ignore("changes to a text selector's easing", json);
        }
        double low = easeLow.at(0) / 100;
        double high = easeHigh.at(0) / 100;
        boolean percent = json.integer("r", 1) != 2;
        return new TextSelector(
                Math.max(0, Math.min(TextSelector.UNITS - 1, json.integer("b", 1) - 1)),
                percent,
                json.integer("sh", 1),
                tracks.number(json, "s", Track.ZERO),
                tracks.number(json, "e", percent ? Track.HUNDRED : Track.of(Lottie.MAX_ELEMENTS)),
                tracks.number(json, "o", Track.ZERO),
                tracks.number(json, "a", Track.HUNDRED),
                tracks.number(json, "sm", Track.HUNDRED),
                new Cubic(Colors.unit(low), Colors.unit(-low), 1 - Colors.unit(high), 1 - Colors.unit(-high)));
    }

    private @Nullable Track color(Json owner, String name) {
        return owner.has(name) ? tracks.color(owner, name) : null;
    }
}
