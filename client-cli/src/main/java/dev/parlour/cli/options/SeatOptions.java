package dev.parlour.cli.options;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that arrange a table. They count seats from 1, as the waiting room does. */
public final class SeatOptions {
    private static final String PERSON = "person";

    @Option(
            names = "--seat",
            paramLabel = "N",
            description = "The seat to take in the room that you join or open, from 1; or random in one that you open.")
    private @Nullable String typedSeat;

    @Option(
            names = "--bots",
            paramLabel = "LIST",
            description = "Open a table with the server's bots in some seats, such as person,easy,person,easy.")
    private @Nullable String bots;

    /** Returns the seat as the protocol counts it, from 0. */
    public @Nullable Integer seat() {
        return choice().number();
    }

    public SeatChoice choice() {
        String typed = typedSeat;
        if (typed == null) {
            return SeatChoice.ANY;
        }
        try {
            return SeatChoice.named(typed, List.of())
                    .orElseGet(() -> SeatChoice.of(Integer.parseInt(typed.strip()) - 1));
        } catch (NumberFormatException e) {
            throw CommandFailure.wrongUsage("--seat is a number or random, and not '" + typed + "'.");
        }
    }

    public boolean isSeatGiven() {
        return typedSeat != null;
    }

    /** Returns by seat a bot's level, or null for a person. It is null if no bots were asked for. */
    public @Nullable List<@Nullable Level> bots() {
        if (bots == null) {
            return null;
        }
        List<@Nullable Level> levels = new ArrayList<>();
        for (String word : bots.split(",", -1)) {
            try {
                levels.add(word.strip().equalsIgnoreCase(PERSON) ? null : GameOptions.level(word));
            } catch (IllegalArgumentException e) {
                throw CommandFailure.wrongUsage(
                        "--bots has person, easy, normal or hard for each seat, and not '" + word + "'.");
            }
        }
        return levels;
    }

    /** Refuses a seat that the room to be joined does not have. The server would name its seats from 0. */
    public void checkForJoining(ServerAddress server, String room) throws InterruptedException {
        CommandFailure.require(!choice().random(), "--seat random is for a room that you open.");
        if (seat() != null) {
            new ParlourApi(server)
                    .listings(List.of(room))
                    .forEach(found -> check(found.players().size()));
        }
    }

    /** Refuses flags that do not fit the table to be opened. */
    public void checkForOpening(ServerAddress server, String game, GameOptions terms) throws InterruptedException {
        if (seat() != null || bots != null) {
            ParlourApi api = new ParlourApi(server);
            GameInfo info = GameOptionParser.game(api.games(), game);
            Map<String, String> options = new LinkedHashMap<>();
            terms.options(info)
                    .json()
                    .forEachEntry(
                            (name, value) -> options.put(name, value.isString() ? value.asString() : value.toString()));
            check(api.describe(info.id(), options).seats());
        }
    }

    private void check(int seats) {
        Integer seat = seat();
        CommandFailure.require(seat == null || (seat >= 0 && seat < seats), "--seat is from 1 to " + seats + ".");
        List<@Nullable Level> levels = bots();
        if (levels != null) {
            CommandFailure.require(levels.size() == seats, "--bots must name each of the " + seats + " seats.");
            CommandFailure.require(
                    seat == null ? levels.contains(null) : levels.get(seat) == null,
                    "--bots must have person for your own seat.");
        }
    }
}
