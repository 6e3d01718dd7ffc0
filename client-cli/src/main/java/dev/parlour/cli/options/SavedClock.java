package dev.parlour.cli.options;

import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.TimeControl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The last clock that the user typed at a menu. It is a convenience, so a file that cannot be used is passed over. */
public record SavedClock(Path folder) {
    private static final String FILE = "clock.txt";
    private static final List<TimeControl> USUAL = List.of(
            new TimeControl(60, 0),
            new TimeControl(180, 2),
            new TimeControl(300, 3),
            new TimeControl(600, 5),
            TimeControl.ofPerMove(86_400));

    /** Says whether a game can have a clock. */
    public static boolean suits(GameInfo game) {
        return !game.dropIn() && !Boolean.TRUE.equals(game.realTime());
    }

    /** Returns the clocks for a menu: the usual ones, and then the saved one. */
    public List<TimeControl> offered() {
        return Stream.concat(USUAL.stream(), read().stream()).distinct().toList();
    }

    /** Reads a clock as {@link ClockParser#typed} does, and saves it. */
    public TimeControl parseAndSave(String typed) {
        TimeControl clock = ClockParser.typed(typed);
        try {
            Files.writeString(Files.createDirectories(folder).resolve(FILE), clock + "\n");
            return clock;
        } catch (IOException e) {
            return clock;
        }
    }

    private Optional<TimeControl> read() {
        try {
            return Optional.of(ClockParser.flag(
                    Files.readString(folder.resolve(FILE)).replace("\uFEFF", "").strip()));
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }
}
