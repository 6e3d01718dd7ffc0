package dev.parlour.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.RunningCommand;
import dev.parlour.game.Sitter;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.match.Catalog;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Result;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class ReplayFileTest {
    @TempDir
    Path folder;

    private final ObjectNode record =
            (ObjectNode) Payload.parse(Codec.write(played())).json();

    /** Both fleets are placed at random, and then both seats fire at every cell in order. */
    private static Replay played() {
        Rules rules = Catalog.installed().find("battleship").orElseThrow();
        Payload options = Payload.parse("{\"board\":\"mini\"}");
        Seed seed = Seed.draw(new Random(1));
        Match match = rules.start(options, List.of(new Sitter("Zoë", false), new Sitter("Ben", false)), seed);
        List<Replay.Turn> moves = new ArrayList<>();
        while (!match.toMove().isEmpty()) {
            int seat = match.toMove().get(0);
            int cell = moves.size() / 2 - 1;
            String shot = "{\"kind\":\"fire\",\"at\":\"" + (char) ('A' + cell / 4) + (cell % 4 + 1) + "\"}";
            Payload move = Payload.parse(cell < 0 ? "{\"kind\":\"autoPlace\"}" : shot);
            moves.add(new Replay.Turn(seat, move, null, null));
            match = ((Step.Accepted<Match>) match.play(seat, move)).state();
        }
        var over = (Status.Over) match.status();
        var players = List.of(
                new Participant("Zoë", true, false, null, null, null),
                new Participant("Ben", true, false, null, null, null));
        var result = new Result(over.winner(), over.reason(), seed.hex());
        return new Replay(
                1,
                "K7QM2XPD",
                rules.id(),
                rules.version(),
                options,
                null,
                false,
                0,
                players,
                seed.commitment(),
                seed.hex(),
                moves,
                null,
                result);
    }

    private Path saved(String text) throws IOException {
        return Files.writeString(folder.resolve("game.json"), text);
    }

    private void assertVerdict(String text, int status, String words) throws Exception {
        RunningCommand run = new RunningCommand(false, "replay --verify " + saved(text));

        assertThat(run.status()).as(run::err).isEqualTo(status);
        assertThat(status == 0 ? run.out() : run.err()).hasLineCount(1).contains(words);
    }

    @Test
    void aPersonIsFirstShownThePlacedFleets() throws Exception {
        assertThat(new RunningCommand(true, "replay " + saved(record.toString()))
                        .type("quit\n")
                        .succeeds())
                .contains("Move 2 of")
                .doesNotContain("Move 1 of", "Move 3 of");
    }

    @Test
    void anHonestRecordIsVerified() throws Exception {
        assertVerdict(record.toString(), 0, "K7QM2XPD is verified");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /moves/4/move | at     | "A1"       | Move 5
            /moves/4/move | kind   | "ram"      | is illegal
            /moves/1      | seat   | 0          | out of turn
            ''            | seed   | "soon"     | hexadecimal
            ''            | commitment | "00"   | does not match the commitment
            /result       | seed   | "00"       | result's seed
            /result       | winner | null       | result is wrong
            /result       | reason | "resigned" | result is wrong
            ''            | result | null       | end is missing
            ''            | moves  | []         | end is missing
            ''            | moves  | [null]     | damaged
            ''            | players | []        | 2 seats
            ''            | version | 99        | not installed
            /options      | board  | "huge"     | options are wrong
            """)
    void aChangedRecordFailsAndNamesTheFault(String where, String field, String value, String fault) throws Exception {
        ((ObjectNode) record.at(where)).setAll((ObjectNode)
                Payload.parse("{\"" + field + "\":" + value + "}").json());

        assertVerdict(record.toString(), 1, fault);
    }

    @Test
    void anotherSeedFailsEvenIfTheResultAgrees() throws Exception {
        assertVerdict(record.toString().replace(played().seed(), "ab".repeat(32)), 1, "commitment");
    }

    @Test
    void aFileThatIsCutOffHasAMissingEnd() throws Exception {
        assertVerdict(record.toString().substring(0, 700), 1, "end is missing");
    }

    @ParameterizedTest
    @CsvSource({
        "resigned, 0, 0",
        "resigned, , 1",
        "abandoned, 2, 1",
        "agreed, , 0",
        "aborted, 1, 1",
        "timeout, 0, 0",
        "timeout, 1, 1"
    })
    void anEarlyEndNeedsAPossibleWinner(String reason, Integer winner, int status) throws Exception {
        var first = record.at("/moves/0");
        record.putArray("moves").add(first);
        record.withObject("/result").put("reason", reason).put("winner", winner);

        assertVerdict(record.toString(), status, status == 0 ? "verified" : "impossible");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Dear diary", "{\"name\":\"x\"}", "[1,2]"})
    void whatIsNoReplayIsUnreadableInput(String text) throws Exception {
        assertVerdict(text, 2, "not a replay");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "ISO-8859-1"})
    void aPipeGetsTheWholeGameHoweverItWasSaved(String charset) throws Exception {
        String text = record.toPrettyString().replace("\n", "\r\n");
        RunningCommand run = new RunningCommand(
                false, "replay " + Files.writeString(folder.resolve("g"), text, Charset.forName(charset)));

        assertThat(run.succeeds())
                .containsSubsequence(
                        "Zoë [guest] against Ben [guest]",
                        "Move 1 of",
                        " S ",
                        "Move 2 of",
                        "fired at A1",
                        "wins (fleet sunk)");
    }

    @Test
    void aPersonStepsBackAndForth() throws Exception {
        assertThat(new RunningCommand(true, "replay " + saved(record.toString()))
                        .type("start\n\n\nback\nwhat\nend\nquit")
                        .succeeds())
                .containsSubsequence("Move 1 of", "Move 2 of", "Move 1 of", "Game over")
                .doesNotContain("Move 3 of");
    }
}
