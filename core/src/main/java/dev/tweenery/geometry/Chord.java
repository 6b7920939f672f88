package dev.tweenery.geometry;

/** A straight stand-in, of some length, for a piece of a path, with the true path's headings at its ends. */
record Chord(Point start, Point end, double length, double startHeading, double endHeading) {}
