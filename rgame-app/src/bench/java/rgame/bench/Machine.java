package rgame.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes this machine stand in for a smaller one. */
final class Machine {
    private static final Path STATUS = Path.of("/proc/self/status");
    private static final String ALLOWED = "Cpus_allowed_list:";

    private Machine() {}

    /** Holds this process, and all that it starts, to its first cores. The driver's threads are held too. */
    static void keepTo(int cores) throws IOException, InterruptedException {
        if (!Files.exists(STATUS)) {
            throw new IOException("choosing the cores needs Linux and its taskset");
        }
        List<String> allowed = Files.readAllLines(STATUS).stream()
                .filter(line -> line.startsWith(ALLOWED))
                .flatMap(line ->
                        Stream.of(line.substring(ALLOWED.length()).strip().split(",", -1)))
                .flatMap(Machine::coresIn)
                .toList();
        if (cores < 1 || cores > allowed.size()) {
            throw new IOException("choose from 1 to " + allowed.size() + " cores");
        }
        String chosen = String.join(",", allowed.subList(0, cores));
        String self = Long.toString(ProcessHandle.current().pid());
        Jvm.outputOf(Map.of(), "taskset", "--all-tasks", "--pid", "--cpu-list", chosen, self);
    }

    /** Takes {@code 3} or {@code 0-7}. */
    private static Stream<String> coresIn(String range) {
        String[] ends = range.split("-", -1);
        return IntStream.rangeClosed(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]))
                .mapToObj(Integer::toString);
    }
}
