package dev.tweenery.engine.jfr;

import dev.tweenery.check.NotOnAndroid;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

@Name("dev.tweenery.Run")
@Label("Animation Run")
@Description("A run, a ticker or a follower, from its start to its end")
@Category("Tweenery")
@StackTrace(false)
@NotOnAndroid
final class RunEvent extends Event {
    @Label("Clock")
    @Description("The same number for all events of one window or animator")
    int clock;

    @Label("Subject")
    @Description("What the run moves")
    String subject = "";

    @Label("Frames")
    @Description("How many frames its clock began meanwhile")
    long frames;

    @Label("End Reason")
    @Description("Why it ended, if it was a run of a property")
    @Nullable
    String endReason;
}
