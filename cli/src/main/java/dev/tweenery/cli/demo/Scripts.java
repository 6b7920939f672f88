package dev.tweenery.cli.demo;

import dev.tweenery.curve.Curves;
import java.io.IOException;
import java.util.List;

/** What the film's mouse does in each scene. Places are in the gallery's pixels, and times in milliseconds. */
final class Scripts {
    private Scripts() {}

    static void play(Exhibit scene, DemoFilm film) throws IOException {
        switch (scene) {
            case BASICS -> basics(film);
            case SPRING -> spring(film);
            case LIST -> list(film);
            case SWIPE -> swipe(film);
            case SHEET -> sheet(film);
            case HEADER -> header(film);
            case GRID -> grid(film);
            case DETAIL -> detail(film);
            case TIMELINE -> timeline(film);
            case SHAPES -> shapes(film);
            case MAIL -> mail(film);
        }
    }

    /** Some clicks catch the ball in flight. The last brings it home, so that the six seconds loop. */
    private static void basics(DemoFilm film) throws IOException {
        film.click(1000, 156, 300);
        film.click(820, 336, 1100);
        film.click(820, 156, 1100);
        film.click(1000, 186, 240);
        film.click(1000, 336, 240);
        film.click(910, 246, 1220);
        film.move(760, 470, 1800);
    }

    private static void spring(DemoFilm film) throws IOException {
        film.pause(1200);
        film.click("Snappy");
        film.pause(500);
        film.click("Bouncy");
        film.click(640, 380, 300);
        film.click(700, 180, 600);
        film.pause(1400);
    }

    private static void list(DemoFilm film) throws IOException {
        film.move(560, 100, 400);
        film.press();
        film.move(570, 292, 800);
        film.release();
        film.click("Shuffle");
        film.pause(500);
        film.click(736, 158, 400);
        film.pause(400);
        film.click("Add");
        film.pause(800);
    }

    private static void swipe(DemoFilm film) throws IOException {
        for (int to : new int[] {740, 380}) {
            film.move(550, 250, 400);
            film.press();
            film.move(to, 240, 320, Curves.EASE_IN_QUAD);
            film.release();
            film.pause(400);
        }
        film.pause(400);
    }

    private static void sheet(DemoFilm film) throws IOException {
        film.move(550, 420, 400);
        film.press();
        film.move(550, 300, 260, Curves.EASE_IN_QUAD);
        film.release();
        film.move(550, 150, 700);
        film.press();
        film.move(550, 320, 600);
        film.pause(100);
        film.release();
        film.pause(400);
        film.click("Toggle");
        film.pause(700);
    }

    private static void header(DemoFilm film) throws IOException {
        film.move(640, 380, 400);
        for (int direction : new int[] {1, -1}) {
            for (int notch = 0; notch < 6; notch++) {
                film.wheel(direction);
                film.pause(140);
            }
            film.pause(600);
        }
    }

    private static void grid(DemoFilm film) throws IOException {
        film.pause(800);
        film.click("From first");
        film.pause(1200);
        film.click("From centre");
        film.pause(1600);
    }

    private static void detail(DemoFilm film) throws IOException {
        film.click("North Light");
        film.pause(700);
        film.click("Back");
        film.pause(800);
    }

    private static void timeline(DemoFilm film) throws IOException {
        film.pause(2200);
        film.move(850, 450, 400);
        film.press();
        film.move(470, 450, 1000);
        film.move(600, 450, 500);
        film.release();
        film.click("Play");
        film.pause(1400);
    }

    private static void shapes(DemoFilm film) throws IOException {
        film.click("Play or pause");
        film.pause(700);
        film.move(880, 200, 500);
        film.press();
        film.move(880, 340, 600);
        film.release();
        film.pause(1200);
    }

    private static void mail(DemoFilm film) throws IOException {
        film.click(290, 164, 400); // The header of the senders' column.
        film.pause(500);
        for (String name : List.of("Delete", "Details", "Undo", "Details", "Photo", "Photo", "Accounts", "Home")) {
            film.click(name);
            film.pause(300);
        }
        film.click(350, 134, 400); // The tab of tasks.
        film.move(640, 176, 500);
        film.press();
        film.move(640, 300, 600);
        film.release();
        for (String name : List.of("Approve the spring budget", "Empty", "Cancel")) {
            film.click(name);
            film.pause(400);
        }
    }
}
