package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.client.AdminApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.Admin;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Each game as someone with no seat sees it. */
class WatchingIT extends BrowserTestBase {
    /** Opens a room on a socket of its own, makes the moves that it can in turn, and gives the code. */
    private static final String HOST = """
            const [request, moves, done] = [JSON.parse(arguments[0]), JSON.parse(arguments[1]), arguments[2]];
            const socket = new WebSocket(`ws://${location.host}/ws`);
            const send = (message) => socket.send(JSON.stringify(message));
            socket.onopen = () => [{ type: "hello", protocol: 1, name: "Ben" }, { type: "create", ...request }].forEach(send);
            socket.onmessage = ({ data }) => {
              const { type, room, toMove, turn } = JSON.parse(data);
              if (type !== "update" || !toMove.includes(0)) return;
              if (turn < moves.length) send({ type: "move", room, turn, move: moves[turn] });
              else done(room);
            };
            """;

    @Test
    void aWatcherSeesEachGameAndNoHiddenShip() {
        watch("battleship", "{'kind':'autoPlace'},{'kind':'fire','at':'E5'}").see("Guns off Negril Point");
        assertThat(anne.inspect("watch-battleship").all(".water .ship")).isEmpty();
        watch("chess", "{'kind':'move','text':'e4'}").see("e4").inspect("watch-chess");
        watch("shootout", "{'kind':'team','name':'Rovers','picks':[0,1,0,1,0]}")
                .see("Rovers")
                .inspect("watch-shootout");
        watch("life-duel", "{'kind':'pass'}").see("turns left").inspect("watch-life-duel");
    }

    @Test
    void aWorldIsWatchedAndThenReplayed() throws Exception {
        String code = host("{'game':'life'}", "{'kind':'load','pattern':'bo$2bo$3o!'},{'kind':'step','generations':8}");
        open("/watch/" + code).see("Generation\n8").inspect("watch-life");

        new AdminApi(
                        ServerAddress.parse(server.url("")),
                        Files.readString(data.resolve(Admin.TOKEN_FILE)).strip())
                .end(code);

        anne.press("Replay").see("The start").find("[aria-label=Position]").sendKeys(Keys.END);
        anne.see("Generation\n8").see("Population\n5").inspect("replay-life");
    }

    private Browser watch(String game, String moves) {
        String code = host("{'game':'%s','bot':'easy'}".formatted(game), moves);
        return open("/watch/" + code).see("You are watching.");
    }

    private String host(String request, String moves) {
        return (String) open("/")
                .see("Chess")
                .driver
                .executeAsyncScript(HOST, request.replace('\'', '"'), "[" + moves.replace('\'', '"') + "]");
    }
}
