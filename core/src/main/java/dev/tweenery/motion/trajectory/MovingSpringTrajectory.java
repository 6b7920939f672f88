package dev.tweenery.motion.trajectory;

/** A spring that starts in motion. It is apart from {@link SpringTrajectory} so that the common run stays small. */
public class MovingSpringTrajectory extends SpringTrajectory {
    private final double startVelocity;
    private final double restEnergy;

    /** Creates a trajectory that rests once its energy is down to the given level. */
    public MovingSpringTrajectory(SpringStep step, double start, double end, double startVelocity, double restEnergy) {
        super(step, start, end);
        this.startVelocity = startVelocity;
        this.restEnergy = restEnergy;
    }

    @Override
    protected final double startVelocity() {
        return startVelocity;
    }

    @Override
    public final double restEnergy() {
        return restEnergy;
    }

    @Override
    public final long duration() {
        return step().settle(start() - end(), startVelocity, restEnergy);
    }
}
