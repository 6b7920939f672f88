package dev.tweenery.examples.javafx;

import static java.time.Duration.ofMillis;

import dev.tweenery.javafx.FxCollapse;
import dev.tweenery.javafx.FxInteraction;
import dev.tweenery.javafx.FxLayoutTransition;
import dev.tweenery.javafx.FxModal;
import dev.tweenery.javafx.FxPresence;
import dev.tweenery.javafx.FxProperties;
import dev.tweenery.javafx.FxReorder;
import dev.tweenery.javafx.FxRows;
import dev.tweenery.javafx.FxSharedElement;
import dev.tweenery.javafx.FxSmoothScroll;
import dev.tweenery.javafx.FxTabTransition;
import dev.tweenery.javafx.FxThemeFade;
import dev.tweenery.javafx.FxWindows;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Edge;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Modal;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.Node;

/** Everything that moves in the trip planner. */
final class TripMotion {
    private static final Motion SPRING = Motion.spring(ofMillis(400), 0);
    private static final Effect FOLD = Effect.COLLAPSE.and(Effect.FADE);

    private final TripScreen screen;
    private final FxPresence stops;
    private int nextStop;
    private Node cover;

    private TripMotion(TripScreen screen) {
        this.screen = screen;
        stops = new FxPresence(screen.stops);
        nextStop = screen.firstStops.size();
        cover = screen.photos.get(0);
    }

    static void install(TripScreen screen) {
        FxSmoothScroll.install(screen.scene);
        FxTabTransition.install(screen.tabs);
        FxRows.install(screen.places.table, Place::id);
        FxRows.install(screen.places.saved, Place::id);
        FxInteraction.of(screen.places.search).border().focus("-fx-accent");
        screen.theme.setOnAction(event -> FxThemeFade.run(screen::switchTheme));

        TripMotion motion = new TripMotion(screen);
        motion.animateRoute();
        motion.animatePhotos();
        motion.animateLayers();
    }

    private void animateRoute() {
        FxLayoutTransition.install(screen.stops);
        FxReorder.install(
                screen.stops,
                (from, to) -> screen.notes.setText("Stop " + (from + 1) + " is now stop " + (to + 1) + "."));
        screen.firstStops.forEach(this::animateStop);
        screen.add.setOnAction(event -> addStop());
        screen.addHere.setOnAction(event -> addStop());
        screen.reverse.setOnAction(event -> FXCollections.reverse(screen.stops.getChildren()));
        screen.showNotes.setOnAction(event -> FxCollapse.toggle(screen.notes));
    }

    private void addStop() {
        StopRow stop = StopRow.of(Place.numbered(nextStop++));
        animateStop(stop);
        screen.stops.getChildren().add(0, stop.root());
        stops.enter(stop.root(), FOLD, SPRING);
    }

    private void animateStop(StopRow stop) {
        FxInteraction.of(stop.root())
                .background()
                .hover("derive(-fx-accent, 70%)")
                .press("derive(-fx-accent, 40%)");
        stop.remove().setOnAction(event -> stops.exit(stop.root(), FOLD, SPRING));
    }

    private void animatePhotos() {
        FxLayoutTransition.install(screen.album);
        screen.photos.forEach(photo -> photo.setOnAction(event -> makeCover(photo)));
    }

    private void makeCover(Node photo) {
        if (!photo.equals(cover)) {
            FxSharedElement.move(cover, screen.album, SPRING);
            FxSharedElement.move(photo, screen.cover, SPRING);
            cover = photo;
        }
    }

    private void animateLayers() {
        Modal drawer = FxModal.sheet(screen.root, screen.drawer, Edge.LEFT);
        drawer.progress().times(40).bind(screen.page, FxProperties.TRANSLATE_X);
        screen.options.setOnAction(event -> drawer.open());

        Modal question = FxModal.dialog(screen.root, screen.question);
        screen.clear.setOnAction(event -> question.open());
        screen.cancel.setOnAction(event -> question.close());
        screen.confirm.setOnAction(event -> {
            question.close();
            List.copyOf(screen.stops.getChildren()).forEach(stop -> stops.exit(stop, FOLD, SPRING));
        });

        FxWindows.install(screen.menu);
        FxWindows.install(screen.about);
        screen.showAbout.setOnAction(event -> FxWindows.show(screen.about));
        screen.closeAbout.setOnAction(event -> FxWindows.hide(screen.about));
    }
}
