package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Bot;
import dev.parlour.games.battleship.Battleship;
import dev.parlour.games.chess.Chess;
import dev.parlour.games.chess.ChessView;
import dev.parlour.games.snakes.Field;
import dev.parlour.games.snakes.Snakes;
import dev.parlour.games.snakes.SnakesView;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage.Update;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.testing.RecordingPeer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a player is sent in real rooms, in bytes of JSON. The figures in docs/protocol.md are those printed here. */
class PatchSizeTest {
    private record Sent(Update update, int bytes) {}

    private final Random random = new Random(1);

    @Test
    void eightSnakesCostAtMost350BytesATickOverEverySecondAtAnyLength() {
        Payload options = Payload.of(new Snakes.Options(8, 20, Field.Edge.WRAP, Snakes.Mode.TIMED, 3600));
        RoomFixture fixture = new RoomFixture(new Snakes(), options, null).waiting();
        List<RecordingPeer> players = new ArrayList<>(List.of(fixture.anne));
        IntStream.range(1, 8).forEach(seat -> players.add(new RecordingPeer("Player " + seat)));
        players.subList(1, 8).forEach(fixture::join);
        List<Bot<Payload, Payload>> bots = players.stream()
                .map(player -> fixture.rules.bot(Level.NORMAL, options, random))
                .toList();
        for (long tick = 1; tick <= 700; tick++) {
            for (int seat = 0; seat < players.size(); seat++) {
                RecordingPeer player = players.get(seat);
                Update last = (Update) player.messages.get(player.messages.size() - 1);
                Payload steer = bots.get(seat).move(last.view(), seat, nodes -> nodes / 20.0);
                fixture.room.steer(player.caller(0), new ClientMessage.Input(CODE, steer, tick));
            }
            fixture.pass(Duration.ofMillis(50));
        }
        List<Sent> ticks = sent(fixture.anne, null);
        IntSummaryStatistics shortSnakes = measure(
                "ticks of short snakes",
                ticks,
                update -> update.view().as(SnakesView.class).step() > 0 && longest(update) < 10);
        IntSummaryStatistics longSnakes = measure("ticks of long snakes", ticks, update -> longest(update) >= 20);
        measure("ticks", ticks, update -> true);
        // Several bites or crashes at once cost more, so the bound holds over every second but not for each tick.
        System.out.printf(
                "%d ticks pass 350 bytes%n",
                ticks.stream().filter(tick -> tick.bytes() > 350).count());
        assertThat(longSnakes.getAverage()).isLessThan(shortSnakes.getAverage() * 1.25);
        for (int from = 0; from + 20 <= ticks.size(); from++) {
            assertThat(ticks.subList(from, from + 20).stream()
                            .mapToInt(Sent::bytes)
                            .sum())
                    .as("the second from tick %d", from)
                    .isLessThanOrEqualTo(20 * 350);
        }
    }

    private static int longest(Update update) {
        return update.view().as(SnakesView.class).snakes().stream()
                .mapToInt(SnakesView.Snake::length)
                .max()
                .orElseThrow();
    }

    @Test
    void aBattleshipShotCostsAtMost250BytesOnAverageAndWheneverItSinksNothing() {
        RoomFixture fixture = RoomFixture.between(new Battleship(), null);
        playOut(fixture, 300);
        for (RecordingPeer player : List.of(fixture.anne, fixture.jack)) {
            List<Sent> shots = sent(player, RequestId.of(100)).stream()
                    .filter(each -> !each.update().events().isEmpty())
                    .toList();
            assertThat(measure("shots", shots, update -> true).getAverage()).isLessThanOrEqualTo(250);
            // The first shot adds the fields about shots to the view.
            assertThat(measure(
                                    "later shots that sink nothing",
                                    shots.subList(1, shots.size()),
                                    update -> !sinks(update))
                            .getMax())
                    .isLessThanOrEqualTo(250);
        }
    }

    private static boolean sinks(Update update) {
        return update.events().get(0).json().has("ship");
    }

    @Test
    void aChessMoveDoesNotGrowWithTheGame() {
        RoomFixture fixture = RoomFixture.between(new Chess(), null);
        for (int ply = 0; ply < 300; ply++) {
            RecordingPeer mover = ply % 2 == 0 ? fixture.anne : fixture.jack;
            List<String> legal = mover.update().view().as(ChessView.class).legal();
            fixture.move(mover, Payload.of(Map.of("kind", "move", "text", legal.get(random.nextInt(legal.size())))));
            if (mover.update().result() != null) {
                break;
            }
        }
        List<Sent> moves = sent(fixture.anne, RequestId.of(100));
        IntSummaryStatistics early = measure("early chess moves", moves, update -> update.seq() <= 50);
        IntSummaryStatistics late = measure("late chess moves", moves, update -> update.seq() > 200);
        assertThat(late.getAverage()).isLessThanOrEqualTo(early.getAverage());
        assertThat(late.getMax()).isLessThanOrEqualTo(early.getMax());
    }

    private void playOut(RoomFixture fixture, int moves) {
        Bot<Payload, Payload> bot = fixture.rules.bot(Level.NORMAL, fixture.rules.options(null), random);
        for (int move = 0; move < moves && fixture.anne.update().result() == null; move++) {
            int seat = fixture.anne.update().toMove().get(0);
            RecordingPeer mover = seat == 0 ? fixture.anne : fixture.jack;
            fixture.pass(Duration.ofMillis(1234));
            fixture.move(mover, bot.move(mover.update().view(), seat, nodes -> nodes / 20.0));
        }
    }

    /** Gives the cost of each update after the first. Those that count a turn of the player's answer a request. */
    private static List<Sent> sent(RecordingPeer player, RequestId re) {
        List<Sent> sent = new ArrayList<>();
        OutgoingMessage last = null;
        int turn = 0;
        for (Update update : player.all(Update.class)) {
            OutgoingMessage next = OutgoingMessage.of(update, update.turn() > turn ? re : null);
            if (last != null) {
                byte[] patch = next.parts().patchFrom(last.parts().asBase());
                sent.add(new Sent(update, (patch == null ? next.bytes() : patch).length));
            }
            last = next;
            turn = update.turn();
        }
        return sent;
    }

    private static IntSummaryStatistics measure(String what, List<Sent> sent, Predicate<Update> which) {
        IntSummaryStatistics bytes = sent.stream()
                .filter(each -> which.test(each.update()))
                .mapToInt(Sent::bytes)
                .summaryStatistics();
        System.out.printf(
                "%d %s: %.0f bytes on average, %d at most%n",
                bytes.getCount(), what, bytes.getAverage(), bytes.getMax());
        assertThat(bytes.getCount()).as(what).isGreaterThan(20);
        return bytes;
    }
}
