package dev.tweenery.cli.demo.scenes;

import java.util.List;

/** Something for the scenes to show: an imaginary walk, with the colours of its picture. */
record Place(String name, String trail, int sky, int land, int sun) {
    static final List<Place> ALL = List.of(
            new Place("Ember Ridge", "12 km · 840 m up", 0xfb7185, 0x4c1d95, 0xfef3c7),
            new Place("Glass Lake", "7 km · 120 m up", 0x67e8f9, 0x134e6f, 0xffffff),
            new Place("Saffron Dunes", "9 km · 260 m up", 0xfcd34d, 0x9a3412, 0xfff7ed),
            new Place("Fern Hollow", "5 km · 180 m up", 0x86efac, 0x064e3b, 0xfefce8),
            new Place("Violet Pass", "16 km · 1,150 m up", 0xc4b5fd, 0x312e81, 0xfce7f3),
            new Place("Coral Head", "6 km · 90 m up", 0xfdba74, 0x9f1239, 0xfffbeb),
            new Place("North Light", "21 km · 1,400 m up", 0x93c5fd, 0x1e2a6b, 0xecfeff),
            new Place("Plum Valley", "11 km · 430 m up", 0xf0abfc, 0x581c87, 0xfdf4ff));
}
