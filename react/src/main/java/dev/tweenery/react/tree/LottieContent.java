package dev.tweenery.react.tree;

import dev.tweenery.color.Rgba;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottiePlayer;
import dev.tweenery.motion.EndReason;
import dev.tweenery.react.view.Picture;
import dev.tweenery.shape.raster.Surface;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The content of a {@code LottieView}: a player, which follows the view's props and commands. */
final class LottieContent implements Drawn {
    static final String TYPE = "lottie:View";

    private static final List<String> MODES = List.of("contain", "cover", "center");
    private static final Set<String> IGNORED = Set.of("imageAssetsFolder", "textFiltersAndroid", "textFiltersIOS");

    private final ViewNode view;
    private final DrawnPicture picture;
    private final Map<String, @Nullable Object> props = new HashMap<>();

    /** The props that have changed and have not been acted on, since those of one render come in any order. */
    private final Set<String> changes = new HashSet<>();

    private final Set<String> coloured = new HashSet<>();
    private @Nullable LottiePlayer player;

    /** The stretch that was last played, as progress. */
    private double from;

    private double to = 1;

    /** Tells the run whose end the script is to hear of from those that only had their settings changed. */
    private int runs;

    /** Whether a loop is held only because its view is not displayed. */
    private boolean asleep;

    LottieContent(ViewNode view) {
        this.view = view;
        picture = new DrawnPicture(view, this::draw);
    }

    @Override
    public boolean has(String name) {
        return name.equals("progress");
    }

    @Override
    public void set(String name, @Nullable Object value) {
        if (!Objects.equals(props.put(name, value), value) || name.equals("command") || name.equals("progress")) {
            changes.add(name);
        }
        if (value != null && IGNORED.contains(name)) {
            ignore(name, "it is not supported");
        }
    }

    @Override
    public void setNumber(String name, double value) {
        if (player != null && Double.isFinite(value)) {
            LottiePlayer.PROGRESS.setter().accept(player, value);
        }
    }

    @Override
    public void rendered() {
        if (changes.isEmpty() || view.tree.isDraft) {
            return;
        }
        boolean isNew = changes.contains("source");
        if (isNew) {
            load();
        }
        if (player != null) {
            // So that the props and commands find it playing.
            if (asleep) {
                asleep = false;
                player.resume();
            }
            follow(player, isNew);
            laidOut();
        }
        changes.clear();
    }

    @Override
    public void laidOut() {
        if (player != null && view.layout.placed && asleep) {
            asleep = false;
            player.resume();
        } else if (player != null && !view.layout.placed && player.isPlaying() && loops()) {
            asleep = true;
            player.pause();
        }
    }

    @Override
    public Picture picture() {
        return picture;
    }

    @Override
    public void dispose() {
        unload();
        picture.free();
    }

    private void draw(Surface surface, double width, double height) {
        if (player != null) {
            player.draw(surface);
        }
    }

    private void unload() {
        runs++;
        if (player != null) {
            player.stop();
        }
        player = null;
    }

    private void load() {
        unload();
        coloured.clear();
        from = 0;
        to = 1;
        picture.invalidate();
        if (props.get("source") instanceof String source) {
            try {
                Lottie lottie = LottieSources.read(source);
                player = new LottiePlayer(lottie, new LottieSources(view.tree), () -> view.tree.animator, this::warn);
                player.addListener(picture::invalidate);
                emit("onAnimationLoaded", Map.of());
            } catch (IllegalArgumentException refusal) {
                warn("cannot load the source of a LottieView: " + refusal.getMessage());
                emit("onAnimationFailure", Map.of("error", String.valueOf(refusal.getMessage())));
            }
        }
    }

    private void follow(LottiePlayer shown, boolean isNew) {
        Object mode = Objects.requireNonNullElse(props.get("resizeMode"), "contain");
        if (!MODES.contains(mode)) {
            ignore("resizeMode", "it must be contain, cover or center");
        }
        picture.fit(shown.size(), mode.toString());
        if (isNew || changes.contains("colorFilters")) {
            colour(shown);
        }
        shown.setSpeed(Math.abs(speed(shown)));
        boolean playsItself = Boolean.TRUE.equals(props.get("autoPlay"));
        if (props.get("progress") != null && (isNew || changes.contains("progress"))) {
            setNumber("progress", number("progress", 0));
        }
        if (changes.contains("command") && props.get("command") instanceof List<?> command && !command.isEmpty()) {
            perform(shown, command);
        } else if (playsItself && (isNew || (changes.contains("autoPlay") && !shown.isPlaying()))) {
            play(shown, 0, 1);
        } else if (shown.isPlaying() && (changes.contains("loop") || changes.contains("speed"))) {
            goOn(shown);
        }
    }

    private void perform(LottiePlayer shown, List<?> command) {
        switch (String.valueOf(command.get(0))) {
            case "play" -> {
                if (command.size() == 3
                        && command.get(1) instanceof Double first
                        && command.get(2) instanceof Double last
                        && first >= 0
                        && last >= 0) {
                    play(shown, shown.lottie().progressAt(first), shown.lottie().progressAt(last));
                } else {
                    play(shown, 0, 1);
                }
            }
            case "pause" -> shown.pause();
            case "resume" -> {
                if (!shown.isPlaying()) {
                    goOn(shown);
                }
            }
            default -> shown.setProgress(0);
        }
    }

    private void play(LottiePlayer shown, double start, double end) {
        from = start;
        to = end;
        start(shown, speed(shown) < 0 ? to : from);
    }

    private void goOn(LottiePlayer shown) {
        start(shown, Math.max(Math.min(from, to), Math.min(Math.max(from, to), shown.progress())));
    }

    /** Plays the rest of a pass, and then whole ones if it loops. */
    private void start(LottiePlayer shown, double at) {
        double first = speed(shown) < 0 ? to : from;
        double last = speed(shown) < 0 ? from : to;
        boolean loops = loops();
        int run = ++runs;
        (loops && at == first ? shown.loop(first, last) : shown.play(at, last)).onEnd(reason -> {
            if (run != runs) {
                return;
            }
            if (loops && at != first && reason == EndReason.FINISHED) {
                start(shown, first);
            } else {
                emit("onAnimationFinish", Map.of("isCancelled", reason != EndReason.FINISHED));
            }
        });
    }

    private void colour(LottiePlayer shown) {
        coloured.forEach(shown::clearColor);
        coloured.clear();
        List<String> layers = shown.lottie().layerNames();
        for (Object each : props.get("colorFilters") instanceof List<?> filters ? filters : List.of()) {
            if (each instanceof List<?> filter && filter.size() == 2 && filter.get(1) instanceof Number color) {
                String name = String.valueOf(filter.get(0)).replaceAll("^\\*\\*\\.|\\.\\*\\*$", "");
                List<String> named = name.matches("\\*\\*?")
                        ? layers
                        : layers.stream().filter(name::equals).toList();
                named.forEach(layer -> shown.setColor(layer, Rgba.ofArgb(Decoder.color(color))));
                coloured.addAll(named);
                if (named.isEmpty()) {
                    warn("the colour filter for " + filter.get(0) + " is ignored: no layer has that name");
                }
            } else {
                ignore("colorFilters", "each filter must have a keypath and a colour");
            }
        }
    }

    private boolean loops() {
        return !Boolean.FALSE.equals(props.get("loop"));
    }

    private double speed(LottiePlayer shown) {
        double millis = number("duration", 0);
        return millis >= 1 ? (double) shown.lottie().duration().toNanos() / 1e6 / millis : number("speed", 1);
    }

    private double number(String name, double fallback) {
        Object value = props.get(name);
        if (value instanceof Double number && Double.isFinite(number)) {
            return number;
        }
        if (value != null) {
            ignore(name, "it must be a finite number");
        }
        return fallback;
    }

    private void emit(String handler, Map<String, ?> payload) {
        view.tree.emit(view, handler, payload);
    }

    private void ignore(String name, String reason) {
        warn("the prop " + name + " of LottieView is ignored: " + reason);
    }

    private void warn(String message) {
        view.tree.warnOnce(message, view.place);
    }
}
