package dev.parlour.bench;

import dev.parlour.game.Bot;
import dev.parlour.game.Sitter;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.match.Catalog;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RequestReader;
import dev.parlour.protocol.ServerMessage;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The steps of a move that need no socket or store, taken in turn over the moves of one game between easy bots. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class MoveBenchmark {
    private static final String ROOM = "K7QM2XPD";

    private record Turn(Rules rules, Match before, int seat, Payload move, Step.Accepted<Match> step) {}

    @Param({"battleship", "chess"})
    public String game = "";

    private final RequestReader reader = new RequestReader(32);
    private final List<Turn> turns = new ArrayList<>();
    private final List<byte[]> requests = new ArrayList<>();
    private int index;

    @Setup
    public void playAGame() {
        Rules rules = Catalog.installed().find(game).orElseThrow();
        SplittableRandom random = new SplittableRandom(1);
        Payload options = rules.options(null);
        Bot<Payload, Payload> bot = rules.bot(Level.EASY, options, random);
        Match match =
                rules.start(options, List.of(new Sitter("Anne", true), new Sitter("Ben", true)), Seed.draw(random));
        while (!match.toMove().isEmpty()) {
            int seat = match.toMove().get(0);
            Payload move = bot.move(match.view(new Viewer(seat, false)), seat, nodes -> nodes / 1000.0);
            Step.Accepted<Match> step = (Step.Accepted<Match>) match.play(seat, move);
            requests.add(Codec.encode(new ClientMessage.Move(ROOM, move, turns.size() / 2), null)
                    .getBytes(StandardCharsets.UTF_8));
            turns.add(new Turn(rules, match, seat, move, step));
            match = step.state();
        }
    }

    /** Decodes a request's bytes into the game's move record. */
    @Benchmark
    public Payload decode() {
        Turn turn = next();
        ClientMessage request =
                reader.read(new ByteArrayInputStream(requests.get(index))).message();
        return turn.rules().move(((ClientMessage.Move) request).move());
    }

    /** Applies the move, which gives the next state and its events. */
    @Benchmark
    public Step<Match> apply() {
        Turn turn = next();
        return turn.before().play(turn.seat(), turn.move());
    }

    /** Encodes both players' updates for the state after the move. */
    @Benchmark
    public int encode() {
        Step.Accepted<Match> step = next().step();
        List<Payload> events = step.events().stream().map(Payload::ofKind).toList();
        int bytes = 0;
        for (int seat = 0; seat < 2; seat++) {
            Payload view = step.state().view(new Viewer(seat, false));
            ServerMessage update = new ServerMessage.Update(
                    ROOM, index, index / 2, step.state().toMove(), null, view, events, null, null);
            bytes += Codec.encode(update, null).getBytes(StandardCharsets.UTF_8).length;
        }
        return bytes;
    }

    private Turn next() {
        index = (index + 1) % turns.size();
        return turns.get(index);
    }
}
