package dev.parlour.cli.text;

import dev.parlour.client.ClientException;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.List;
import java.util.Objects;

/** Sentences about takebacks. */
public final class TakebackText {
    private TakebackText() {}

    /** Says who has asked, given the seats that want the takeback. At a table it names those who have yet to agree. */
    public static String asked(Room room, List<Integer> seats) {
        int asker = seats.get(0);
        String request = Objects.equals(room.seat(), asker)
                ? "You have asked to take back your move."
                : RoomText.name(room, asker) + " asks to take back a move.";
        return request + RoomNews.undecided(room, seats);
    }

    public static String undone(int moves) {
        return moves == 1 ? "One move was taken back." : moves + " moves were taken back.";
    }

    public static String refusal(ClientException why) {
        return why.refusal()
                        .filter(failure -> failure.code() == ErrorCode.STALE_MOVE)
                        .isPresent()
                ? "The game moved on before that request for a takeback arrived."
                : ErrorText.of(why);
    }
}
