# Android has no Flight Recorder, and the engine does without it there.
-dontwarn jdk.jfr.**
