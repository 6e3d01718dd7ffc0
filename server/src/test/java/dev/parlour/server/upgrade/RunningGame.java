package dev.parlour.server.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Budget;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A room of any game with two people in it, who make the easy bot's moves and remember which were confirmed. */
final class RunningGame {
    private record Confirmed(int seat, int turn, JsonNode move) {}

    private final Rules rules;
    private final String code;
    private final Random random = new Random(1);
    private final List<Confirmed> confirmed = new ArrayList<>();
    private List<WireClient> seats;
    private int seq;

    RunningGame(Rules rules, List<WireClient> seats) {
        this.rules = rules;
        this.seats = seats;
        String clock = rules.ticks() || rules.info().dropIn() ? "null" : "{'initial':3600,'increment':2}";
        code = TestServer.code(
                seats.get(0).expect("room", "{'type':'create','game':'%s','clock':%s}", rules.id(), clock));
        seats.get(1).join(code);
    }

    Rules rules() {
        return rules;
    }

    String code() {
        return code;
    }

    /** Counts the moves that the server has confirmed. */
    int moves() {
        return confirmed.size();
    }

    /** Takes both seats again, on new connections. */
    void rejoin(List<WireClient> connections) {
        seats = connections;
        for (int seat = 0; seat < seats.size(); seat++) {
            JsonNode room = seats.get(seat).join(code);
            assertThat(room.get("seat").intValue()).isEqualTo(seat);
        }
    }

    /** Gives a seat's newest update, which is no older than the last confirmed move. */
    JsonNode update(int seat) {
        return seats.get(seat).update(code, seq);
    }

    List<JsonNode> updates() {
        return IntStream.range(0, seats.size()).mapToObj(this::update).toList();
    }

    /** Makes so many moves, or fewer if the game ends. */
    void play(int moves) {
        for (int i = 0; i < moves && !update(0).hasNonNull("result"); i++) {
            int seat = update(0).at("/toMove/0").intValue();
            Payload view = Payload.parse(update(seat).get("view").toString());
            Payload move = rules.bot(Level.EASY, rules.options(null), random).move(view, seat, Budget.nodes(100));
            move(seat, move.json());
        }
    }

    void move(int seat, JsonNode move) {
        Confirmed made = new Confirmed(seat, update(seat).get("turn").intValue(), move);
        seq = send(made).get("seq").intValue();
        confirmed.add(made);
    }

    /** Sends the last move again, as a client does that missed the answer. It must not be applied twice. */
    void resendLastMove() {
        Confirmed last = confirmed.get(confirmed.size() - 1);
        assertThat(send(last).get("turn").intValue()).isEqualTo(last.turn() + 1);
    }

    /** Ends the game, unless its rules have. */
    void resign() {
        if (!update(0).hasNonNull("result")) {
            seats.get(0).expect("update", "{'type':'resign','room':'%s'}", code);
        }
    }

    private JsonNode send(Confirmed move) {
        return seats.get(move.seat())
                .expect("update", "{'type':'move','room':'%s','turn':%d,'move':%s}", code, move.turn(), move.move());
    }
}
