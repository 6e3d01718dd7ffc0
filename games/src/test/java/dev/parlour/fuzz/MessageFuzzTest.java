package dev.parlour.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.DictionaryFile;
import dev.parlour.game.Sitter;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.match.Catalog;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Envelope;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RequestReader;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Each line is a client's message, which is bad JSON or survives being written again. A {@code create} starts any of
 * the games, and each later {@code move} is bound and played in it.
 */
class MessageFuzzTest extends FuzzTarget {
    private static final RequestReader READER = new RequestReader(32);

    private static final Catalog CATALOG = Catalog.installed();
    private static final Seed SEED = new Seed("5e".repeat(32));

    private record RunningGame(Rules rules, Match match) {}

    @Override
    @FuzzRun
    @DictionaryFile(resourcePath = "json.dict")
    void fuzz(byte[] input) {
        Optional<RunningGame> game = Optional.empty();
        // Latin-1 keeps every byte, so that broken UTF-8 reaches the decoder.
        for (String line :
                new String(input, StandardCharsets.ISO_8859_1).lines().toList()) {
            ClientMessage message =
                    decode(line.getBytes(StandardCharsets.ISO_8859_1)).orElse(null);
            if (message instanceof ClientMessage.Create create) {
                game = CATALOG.find(create.game()).flatMap(rules -> start(rules, create));
            } else if (message instanceof ClientMessage.Move move) {
                game = game.map(before -> play(before, move.move()));
            }
        }
    }

    private static Optional<ClientMessage> decode(byte[] bytes) {
        Envelope<ClientMessage> read;
        try {
            read = READER.read(new ByteArrayInputStream(bytes));
        } catch (BadJsonException refusal) {
            return Optional.empty();
        }
        String written = Codec.encode(read.message(), read.id());
        Envelope<ClientMessage> again = Codec.decodeClient(written);
        assertThat(Codec.encode(again.message(), again.id())).isEqualTo(written);
        return Optional.of(read.message());
    }

    private static Optional<RunningGame> start(Rules rules, ClientMessage.Create create) {
        Payload options;
        try {
            options = rules.options(create.options());
        } catch (BadJsonException refusal) {
            return Optional.empty();
        }
        assertThat(rules.options(stored(options))).isEqualTo(options);
        List<Sitter> sitters = IntStream.range(0, rules.info().dropIn() ? 0 : rules.seats(options))
                .mapToObj(seat -> new Sitter("Seat " + seat, false))
                .toList();
        return Optional.of(new RunningGame(rules, rules.start(options, sitters, SEED)));
    }

    private static RunningGame play(RunningGame game, Payload given) {
        Match match = game.match();
        Payload move;
        try {
            move = game.rules().move(given);
        } catch (BadJsonException refusal) {
            return game;
        }
        if (match.toMove().isEmpty()
                || !(match.play(match.toMove().get(0), move) instanceof Step.Accepted<Match> accepted)) {
            return game;
        }
        // An accepted move goes into the journal as text, and a restart must find the same move there.
        assertThat(game.rules().move(stored(move))).isEqualTo(move);
        assertThat(stored(accepted.state().view(new Viewer(null, false))).json())
                .isNotEmpty();
        return new RunningGame(game.rules(), accepted.state());
    }

    private static Payload stored(Payload payload) {
        return Payload.parse(payload.toString());
    }
}
