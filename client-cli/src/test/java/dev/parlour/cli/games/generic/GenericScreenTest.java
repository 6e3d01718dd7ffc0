package dev.parlour.cli.games.generic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.cli.menu.PlayChoices;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.Server;
import dev.parlour.server.time.SystemTime;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenericScreenTest {
    private static final JsonPhrases PHRASES = new JsonPhrases(2, List.of("Anne", "Jack")::get);

    @Test
    void aBoardIsNumberedAsItsMovesCount() {
        var view = json("{'board':['X..','.O.','..X']}").json();
        assertThat(BoardsLayout.of(
                                view,
                                moves(
                                        "{'kind':'mark','row':1,'column':2}",
                                        "{'kind':'mark','row':2,'column':1}",
                                        "{'kind':'mark','row':0,'column':1}"))
                        .lines())
                .containsExactly("   0 1 2", " 0 X . .", " 1 . O .", " 2 . . X");
        assertThat(BoardsLayout.of(
                                json("{'board':[[null,null,'X'],['O',null,'X']]}")
                                        .json(),
                                moves("{'kind':'drop','column':1}", "{'kind':'drop','column':2}"))
                        .lines())
                .containsExactly("   1 2 3", "   . . X", "   O . X");
    }

    @Test
    void otherFieldsAreLabelledValues() {
        assertThat(PHRASES.facts(json("{'hand':['AS','KH'],'toMove':1,'lastBid':{'count':2,'wild':true},'pile':[]}")
                        .json()))
                .containsExactly("Hand: AS, KH", "To move: Jack", "Last bid: count 2, wild yes", "Pile: none");
    }

    @Test
    void aMoveIsFoundByItsNumberOrItsWordsInOrder() {
        MoveMenu menu = MoveMenu.of(
                moves("{'kind':'mark','x':1,'y':2}", "{'kind':'pass'}", "{'kind':'mark','x':2,'y':1}"), PHRASES);
        assertThat(menu.entries())
                .extracting(MoveMenu.Entry::line)
                .containsExactly(" 1  Mark: x 1, y 2", " 2  Mark: x 2, y 1", " 3  Pass");
        assertThat(menu.matching("2,1")).extracting(MoveMenu.Entry::label).containsExactly("Mark: x 2, y 1");
        assertThat(menu.matching("PA")).isEqualTo(menu.matching("3")).hasSize(1);
        assertThat(menu.matching("mark")).hasSize(2);
        assertThat(menu.matching("9")).isEmpty();
    }

    @Test
    void threePlayAnUnknownGameAndItsServerReplaysIt(@TempDir Path folder) throws Exception {
        PlayChoices three = new PlayChoices(
                null, "stacks", null, true, null, Map.of("players", "3"), new TimeControl(600, 0), false);
        try (SystemTime time = new SystemTime(Executors.defaultThreadFactory());
                Server server = Server.start(
                        new Catalog(List.of(new ColumnsGame())), time, "--memory", "--port", "0", "--no-rate-limits");
                var anne = new VirtualTerminal(server, folder.resolve("anne"), "Anne", three)) {
            String code = anne.await("1 of 3 seats taken.")
                    .await(Pattern.compile("/r/(\\w+)"))
                    .group(1);
            String there = " --server 127.0.0.1:" + server.port();
            try (var ben = new VirtualTerminal(server, folder.resolve("ben"), "Ben", VirtualTerminal.joining(code))) {
                anne.await("2  Ben [guest]");
                RunningCommand cleo =
                        new RunningCommand(false, "play --name Cleo --join " + code + there).type("drop\ndrop 2\nquit");
                anne.await("› 1  Drop: column 1").press(Key.Arrow.RIGHT, Key.Named.ENTER);
                ben.await("Anne: dropped, column 2.")
                        .await(Pattern.compile(
                                "Anne .guest. +\\d+:\\d\\d +▸ Ben .guest. +\\d+:\\d\\d +Cleo .* Your move"));
                ben.type("2\n").await("you lose; Cleo wins (column filled)");
                assertThat(cleo.status()).isZero();
                assertThat(cleo.out())
                        .contains("   1 2 3 4", "   . O . .", " 4  Drop: column 4", "4 moves match 'drop'.", "you win");
            }
            RunningCommand replay = new RunningCommand(false, "replay " + code + there);
            assertThat(replay.status()).isZero();
            assertThat(replay.out()).contains("Cleo: dropped, column 2.", "   . Y . .", "Cleo wins");
        }
    }

    private static List<Payload> moves(String... moves) {
        return Stream.of(moves).map(GenericScreenTest::json).toList();
    }

    private static Payload json(String text) {
        return Payload.parse(text.replace('\'', '"'));
    }
}
