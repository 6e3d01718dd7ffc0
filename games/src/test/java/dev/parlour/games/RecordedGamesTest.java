package dev.parlour.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Sitter;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.match.Catalog;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.match.SystemInput;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Stored games are replayed from their moves, so what a move leads to may change only with a new version of the rules.
 * A recording starts with a game, version, options and seed. Each line marked {@code >} is a move by the first seat
 * that may move, and the indented lines are what came of it, with all secrets shown. A line marked {@code @} has the
 * number of a tick and that tick's inputs; the ticks between have none.
 */
class RecordedGamesTest {
    private static final String MOVE = "> ";
    private static final String TICK = "@ ";

    static List<Path> recordings() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/recorded"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void aRecordedGamePlaysAsItAlwaysDid(Path recording) throws IOException {
        List<String> recorded = Files.readAllLines(recording);
        List<String> replayed = replay(recorded);
        Path copy = Files.write(Path.of("target").resolve(recording.getFileName()), replayed);
        assertThat(replayed).as("the replay, kept in %s", copy).containsExactlyElementsOf(recorded);
    }

    private static List<String> replay(List<String> recorded) {
        List<String> header = List.of(recorded.get(0).split(" "));
        Rules rules = Catalog.installed()
                .find(header.get(0), Integer.parseInt(header.get(1)))
                .orElseThrow();
        Payload options = rules.options(Payload.parse(header.get(2)));
        List<Sitter> sitters = Collections.nCopies(rules.seats(options), new Sitter("Ada", false));
        Match match = rules.start(options, sitters, new Seed(header.get(3)));
        List<String> lines = new ArrayList<>(List.of(recorded.get(0)));
        for (String line : recorded.stream()
                .filter(text -> text.startsWith(MOVE) || text.startsWith(TICK))
                .toList()) {
            lines.add(line);
            if (match.toMove().isEmpty()) {
                lines.add("  after the end");
                continue;
            }
            Step<Match> step = line.startsWith(TICK)
                    ? tick(match, line)
                    : match.play(match.toMove().get(0), Payload.parse(line.substring(MOVE.length())));
            if (step instanceof Step.Accepted<Match> accepted) {
                match = accepted.state();
                accepted.events().forEach(event -> lines.add("  " + Payload.ofKind(event)));
                lines.add("  " + match.status() + " " + match.view(new Viewer(null, true)));
            } else if (step instanceof Step.Refused<Match> refused) {
                lines.add("  refused: " + refused.reason());
            }
        }
        return lines;
    }

    private static Step<Match> tick(Match match, String line) {
        String[] words = line.split(" ", 3);
        return match.tickTo(Long.parseLong(words[1]) - 1).apply(Codec.read(words[2], SystemInput.Tick.class));
    }
}
