package dev.tweenery;

/** The service behind the system property {@value #PROPERTY}. The inspector provides it. */
public interface AnimatorRecorder {
    /** The system property that names a file in which to record every animator. It is read once. */
    String PROPERTY = "tweenery.record";

    /** Records an animator that has just been created. Any animator's thread may call this. */
    void record(Animator animator);
}
