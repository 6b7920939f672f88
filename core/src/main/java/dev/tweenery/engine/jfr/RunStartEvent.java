package dev.tweenery.engine.jfr;

import dev.tweenery.check.NotOnAndroid;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;

/** The recorder takes a stack only when an event is over, and an endless run never is. */
@Name("dev.tweenery.RunStart")
@Label("Animation Run Start")
@Description("The call that started a run, a ticker or a follower")
@Category("Tweenery")
@NotOnAndroid
final class RunStartEvent extends Event {
    @Label("Clock")
    @Description("The same number for all events of one window or animator")
    int clock;

    @Label("Subject")
    @Description("What the run moves")
    String subject = "";
}
