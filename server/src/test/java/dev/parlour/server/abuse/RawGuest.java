package dev.parlour.server.abuse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.testing.RawSocket;
import java.io.IOException;

/**
 * Game requests over a {@link RawSocket}, since the JDK's WebSocket cannot choose its local address. One request is in
 * flight at most. Requests use single quotes.
 */
final class RawGuest {
    /** A move that Life counts as heavy, though it takes no time. */
    static final String GLIDER = "{'kind':'load','pattern':'x = 3, y = 3\\nbo$2bo$3o!'}";

    private final RawSocket socket;

    RawGuest(RawSocket welcomed) {
        socket = welcomed.answeringPings();
    }

    /** Sends the fields of a request, and does not wait. */
    void post(String fields, Object... arguments) throws IOException {
        socket.send("{'id':'mine'," + fields.formatted(arguments) + "}");
    }

    /** Waits for the answer to the latest request, which may be an error. */
    String answer() throws IOException {
        return socket.readUntil("\"re\":\"mine\"");
    }

    String ask(String fields, Object... arguments) throws IOException {
        post(fields, arguments);
        return answer();
    }

    /** Sends a request whose answer must be of the given type. */
    String expect(String type, String fields, Object... arguments) throws IOException {
        String answer = ask(fields, arguments);
        assertThat(RawSocket.field(answer, "type")).as(answer).isEqualTo(type);
        return answer;
    }

    /** Opens a room, and gives its code. */
    String create(String game) throws IOException {
        return createWith("'game':'" + game + "'");
    }

    String createWith(String fields) throws IOException {
        return RawSocket.field(expect("room", "'type':'create',%s", fields), "room");
    }

    String nextUpdate() throws IOException {
        return socket.readUntil("\"type\":\"update\"");
    }

    /** Asks for a square world of Life, and gives the answer, which may be an error. */
    String askForWorld(int side) throws IOException {
        return ask("'type':'create','game':'life','options':{'width':%d,'height':%d}", side, side);
    }

    /** Opens a square world of Life, and gives its code. */
    String createWorld(int side) throws IOException {
        String answer = askForWorld(side);
        assertThat(isError(answer)).as(answer).isFalse();
        return RawSocket.field(answer, "room");
    }

    RawGuest join(String room) throws IOException {
        expect("room", "'type':'join','room':'%s'", room);
        return this;
    }

    void leave(String room) throws IOException {
        expect("ok", "'type':'leave','room':'%s'", room);
    }

    void postMove(String room, Object move) throws IOException {
        post("'type':'move','room':'%s','move':%s", room, move);
    }

    /** Makes a move that must be accepted, and gives the update. */
    String move(String room, Object move) throws IOException {
        return expect("update", "'type':'move','room':'%s','move':%s", room, move);
    }

    /** Plays two moves of chess against another client and resigns, and gives the finished game's code. */
    String playShortChess(RawGuest black) throws IOException {
        String room = create("chess");
        black.join(room);
        move(room, chess("e4"));
        black.move(room, chess("e5"));
        expect("update", "'type':'resign','room':'%s'", room);
        return room;
    }

    static String chess(String move) {
        return "{'kind':'move','text':'%s'}".formatted(move);
    }

    static boolean isError(String answer) {
        return RawSocket.field(answer, "type").equals("error");
    }
}
