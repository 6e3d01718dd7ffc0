package dev.parlour.cli.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.SkippingTime;
import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.OpenGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Ticks;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Replay;
import dev.parlour.server.Server;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A program plays a plugin that was written for {@link Ticks}, and that the client does not have. */
@DisabledOnOs(OS.WINDOWS)
class BotOnTicksTest extends CommandTestBase {

    /** It rests until seat 0 has pushed it. It then ticks until that seat has pushed in ten different ticks. */
    public static final class Cart implements OpenGame<Cart.Options, Cart.State, Cart.Push>, Ticks<Cart.State> {
        public record Options() {}

        public record State(int pushes, boolean pushedSinceTick) {}

        public record Push() {}

        @Override
        public About about() {
            return new About("cart", "Cart", "Keep pushing it.");
        }

        @Override
        public Options defaults() {
            return new Options();
        }

        @Override
        public State start(Setup<Options> setup) {
            return new State(0, false);
        }

        @Override
        public Status status(State state) {
            return state.pushes() >= 10 ? Status.won(0, "pushed") : Status.toMove(0);
        }

        @Override
        public List<Push> legalMoves(State view, int seat) {
            return List.of(new Push());
        }

        @Override
        public Step<State> play(State state, int seat, Push push, Dice dice) {
            return Step.to(new State(state.pushes() + (state.pushedSinceTick() ? 0 : 1), true));
        }

        @Override
        public int ticksPerSecond(State state) {
            return state.pushes() == 0 ? 0 : 20;
        }

        @Override
        public State tick(State state) {
            return new State(state.pushes(), false);
        }

        @Override
        public String snapshot(State state) {
            return Codec.write(state);
        }

        @Override
        public State restore(String snapshot) {
            return Codec.read(snapshot, State.class);
        }
    }

    private final SkippingTime time = new SkippingTime();

    @Override
    protected Server startServer() {
        return Server.start(new Catalog(List.of(new Cart())), time, "--memory", "--port", "0", "--no-rate-limits");
    }

    @AfterEach
    void stopTime() {
        time.close();
    }

    @Test
    void itMovesWhileTheGameRestsAndSteersOnceItTicks() throws Exception {
        RunningCommand bot = RunningCommand.withArguments(
                "bot --game cart --vs easy --seat 1 --json --server 127.0.0.1:" + server.port(),
                "--exec",
                "read -r room; while read -r update; do echo '{\"kind\":\"push\"}'; done");
        BotOutcome outcome = Codec.read(bot.succeeds(), BotOutcome.class);

        assertThat(outcome.result().reason()).isEqualTo("pushed");
        List<Replay.Turn> stored = new ParlourApi(
                        VirtualTerminal.settings(server).server())
                .replay(outcome.room())
                .moves();
        assertThat(stored).extracting(step -> step.move().kind()).containsOnly("push");
        // Inputs are stored as moves too, so they are what the replay holds beyond the move requests.
        assertThat(moveRequests()).isPositive().isLessThan(stored.size());
    }

    private int moveRequests() throws IOException, InterruptedException {
        URI metrics = URI.create("http://127.0.0.1:" + server.port() + "/metrics");
        String text = HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(metrics).build(), HttpResponse.BodyHandlers.ofString())
                .body();
        Matcher count = Pattern.compile("(?m)^parlour_move_latency_seconds_count (\\d+)$")
                .matcher(text);
        assertThat(count.find()).isTrue();
        return Integer.parseInt(count.group(1));
    }
}
