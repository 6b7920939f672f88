package dev.tweenery.benchmarks;

import dev.tweenery.benchmarks.report.Tables;
import dev.tweenery.benchmarks.report.Targets;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

/** The heap's figures by themselves. */
@Command(name = "memory", description = "Weighs runs while they last, and what is left after a burst of them.")
final class MemoryCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        System.out.print(Tables.verdicts(Targets.ofFootprints(Footprints.measure())));
        return ExitCode.OK;
    }
}
