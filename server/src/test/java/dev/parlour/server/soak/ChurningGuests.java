package dev.parlour.server.soak;

import dev.parlour.server.testing.RawSocket;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.TwoPlayerRoom;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Guests who come, play ten short games of Battleship from the queue, and vanish. One thread moves them in step. */
final class ChurningGuests {
    static final int GAMES_EACH = 10;

    private static final String QUEUE = "{'type':'queue','rated':false," + TestServer.MINI + "}";
    private static final String CRUISER = TwoPlayerRoom.place("cruiser", List.of("A1", "A2", "A3"));

    private record Seat(RawSocket socket, String room, boolean first) {
        void say(String type, String more) throws IOException {
            socket.send("{'id':1,'type':'" + type + "','room':'" + room + "'" + more + "}");
        }
    }

    private ChurningGuests() {}

    /** Plays a number of games, so many at a time, and gives how many of them were seen to end by resignation. */
    static int play(int port, int games, int atOnce) throws IOException {
        int ended = 0;
        for (int begun = 0; begun < games; begun += atOnce * GAMES_EACH) {
            List<RawSocket> guests = new ArrayList<>();
            while (guests.size() < 2 * atOnce) {
                RawSocket guest = new RawSocket(port);
                guest.send("{'type':'hello','protocol':1}");
                guests.add(guest);
            }
            for (int game = 0; game < GAMES_EACH; game++) {
                ended += round(guests, game < GAMES_EACH - 1);
            }
            for (RawSocket guest : guests) {
                guest.close();
            }
        }
        return ended;
    }

    private static int round(List<RawSocket> guests, boolean sayGoodbye) throws IOException {
        for (RawSocket guest : guests) {
            guest.send(QUEUE);
        }
        List<Seat> seats = new ArrayList<>();
        for (RawSocket guest : guests) {
            guest.readUntil("\"queued\"");
            String room = guest.readUntil("\"status\":\"playing\"");
            Seat seat = new Seat(guest, RawSocket.field(room, "room"), room.contains("\"seat\":0"));
            seat.say("move", ",'move':" + CRUISER);
            seats.add(seat);
        }
        for (Seat seat : seats) {
            seat.socket().readUntil("\"re\":1");
        }
        for (Seat seat : seats) {
            if (seat.first()) {
                seat.say("resign", "");
            }
        }
        int ended = 0;
        for (Seat seat : seats) {
            seat.socket().readUntil("\"resigned\"");
            ended += seat.first() ? 1 : 0;
            if (sayGoodbye) {
                seat.say("leave", "");
            }
        }
        return ended;
    }
}
