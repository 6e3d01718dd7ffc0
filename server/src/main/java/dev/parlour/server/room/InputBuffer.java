package dev.parlour.server.room;

import dev.parlour.match.SystemInput;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.message.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The inputs that wait for the next tick. They are not durable until that tick is. */
public final class InputBuffer {
    private static final int MOST_PER_SEAT = SystemInput.Tick.MAX_INPUTS_PER_SEAT;
    private static final int MOST_CHARS = SystemInput.Tick.MAX_INPUT_CHARS;

    private record Waiting(
            SystemInput.SeatInput input, @Nullable Long n) {}

    private final RoomState state;
    private final List<Waiting> waiting = new ArrayList<>(0);
    private final Map<Integer, Long> acks = new HashMap<>(0);

    InputBuffer(RoomState state) {
        this.state = state;
    }

    /** Refuses an input that is too long to be stored at every tick. */
    public static void requireShort(Payload input) {
        if (input.toString().length() > MOST_CHARS) {
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE,
                    "An input has at most " + MOST_CHARS + " characters. Send this as a move.",
                    Refusal.SEND_MOVE);
        }
    }

    /** The checks that run no code of the game come first, so that a flood is cheap to refuse. */
    void add(int seat, ClientMessage.Input request) {
        if (!state.policy().takesInputs()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "This game takes no input. Send a move.", Refusal.SEND_MOVE);
        }
        if (state.status() == RoomStatus.OVER) {
            throw new Refusal(ErrorCode.GAME_OVER, "The game is over. Ask for a rematch, or leave.");
        }
        if (!state.toMove().contains(seat)) {
            throw new Refusal(ErrorCode.NOT_YOUR_TURN, "You have nothing to steer just now.");
        }
        if (state.match().ticksPerSecond() == 0) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "The game is at rest. Send a move.", Refusal.SEND_MOVE);
        }
        if (waiting.stream().filter(each -> each.input().seat() == seat).count() >= MOST_PER_SEAT) {
            throw new Refusal(
                    ErrorCode.RATE_LIMITED,
                    "A tick takes at most " + MOST_PER_SEAT + " inputs from a seat. The rest are dropped.");
        }
        Payload input = bind(request.input());
        requireShort(input);
        if (state.match().isHeavy(input)) {
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE, "That takes too long for a tick. Send it as a move.", Refusal.SEND_MOVE);
        }
        waiting.add(new Waiting(new SystemInput.SeatInput(seat, input), request.n()));
    }

    /** Empties the buffer into a tick, leaving out the inputs of seats that can no longer steer. */
    SystemInput.Tick drain() {
        List<SystemInput.SeatInput> inputs = new ArrayList<>(waiting.size());
        for (Waiting each : waiting) {
            if (state.toMove().contains(each.input().seat())) {
                inputs.add(each.input());
                if (each.n() != null) {
                    acks.put(each.input().seat(), each.n());
                }
            }
        }
        waiting.clear();
        return new SystemInput.Tick(inputs);
    }

    /** Gives the number of a seat's last input that a tick has taken. */
    @Nullable
    Long ack(int seat) {
        return acks.get(seat);
    }

    private Payload bind(Payload input) {
        try {
            return state.rules().move(input);
        } catch (BadJsonException e) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "In the input: " + e.getMessage());
        }
    }
}
