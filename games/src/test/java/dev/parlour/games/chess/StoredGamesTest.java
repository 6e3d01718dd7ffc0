package dev.parlour.games.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.game.Status;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.match.Audit;
import dev.parlour.match.Catalog;
import dev.parlour.match.Seed;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.TimeControl;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks which stored games verify under each version of the rules, and how one is exported. */
class StoredGamesTest {
    private static final Seed SEED = new Seed("ab".repeat(32));

    private final Catalog catalog = Catalog.installed();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | RELAXED  | 4k3/8/4K3/8/8/8/8/Q7 w | Qa7 Kf8 Qf7 Kxf7      |   | insufficient_material
            2 | RELAXED  | 4k3/8/4K3/8/8/8/8/Q7 w | Qa7 Kf8 Qf7 Kxf7 Kxf7 | 0 | king_taken
            1 | STANDARD | 4k3/8/8/8/8/8/8/3QK3 w | Qd2 Kf8               | 1 | resigned
            1 | STANDARD | 4k3/8/8/8/8/8/8/3QK3 w | Qd2 Kf8               |   | resigned
            1 | STANDARD | 4k3/8/8/8/8/8/8/3QK3 w | Qd2 Kf8               |   | abandoned
            """)
    void aRecordThatSomeReleaseCouldHaveStoredVerifies(
            int version, Variant variant, String fen, String moves, Integer winner, String reason) {
        Replay replay = replay(
                version, new Chess.Options(variant, fen), List.of(moves.split(" ")), new Status.Over(winner, reason));

        assertThatCode(() -> Audit.verify(replay, catalog)).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | RELAXED  | 4k3/8/4K3/8/8/8/8/Q7 w  | Qa7 Kf8 Qf7 Kxf7 | insufficient_material | the game goes on
            1 | STANDARD | 4k3/p7/8/8/8/8/8/3QK3 w | Qd2 Kf8          | resigned              | impossible
            """)
    void aDrawThatTheRulesDoNotGiveIsRefused(
            int version, Variant variant, String fen, String moves, String reason, String fault) {
        Replay replay = replay(
                version, new Chess.Options(variant, fen), List.of(moves.split(" ")), new Status.Over(null, reason));

        assertThatThrownBy(() -> Audit.verify(replay, catalog)).hasMessageContaining(fault);
    }

    @ParameterizedTest
    @CsvSource({"STANDARD, 1", "RELAXED, 2"})
    void onlyARelaxedGameNeedsTheSecondVersion(Variant variant, int version) {
        Payload options = Payload.of(new Chess.Options(variant, null));

        assertThat(catalog.find("chess").orElseThrow().versionFor(options)).isEqualTo(version);
    }

    @Test
    void anExportHasTheSevenTagsTheClockAndEscapedNames() {
        String pgn = export(List.of("f2f3", "e5", "g4", "qh4"), new Status.Over(1, "checkmate"));

        assertThat(pgn).isEqualTo("""
                [Event "Rated game"]
                [Site "Parlour room K7QM2XPD"]
                [Date "1970.01.02"]
                [Round "-"]
                [White "Anne \\"] \\\\ {Bonny"]
                [Black "Jack"]
                [Result "0-1"]
                [Termination "normal"]
                [TimeControl "300+2"]
                [WhiteElo "1500"]

                1. f3 {[%clk 0:04:59]} 1... e5 {[%clk 0:04:59]} 2. g4 {[%clk 0:04:59]} 2...
                Qh4# {[%clk 0:04:59]} 0-1

                """);
    }

    /** Writes a standard game as PGN. */
    static String export(List<String> moves, Status.Over over) {
        return new Chess().export(replay(1, new Chess().defaults(), moves, over));
    }

    private static Replay replay(int version, Chess.Options options, List<String> moves, Status.Over over) {
        List<Replay.Turn> turns = IntStream.range(0, moves.size())
                .mapToObj(i -> new Replay.Turn(i % 2, Payload.ofKind(new Chess.Move(moves.get(i))), 299_400L, null))
                .toList();
        List<Participant> players = List.of(
                new Participant("Anne \"] \\ {Bonny", true, false, null, 1338, -162),
                new Participant("Jack", true, false, null, null, null));
        return new Replay(
                Replay.FORMAT,
                "K7QM2XPD",
                "chess",
                version,
                Payload.of(options),
                new TimeControl(300, 2),
                true,
                86_400_000,
                players,
                SEED.commitment(),
                SEED.hex(),
                turns,
                null,
                new Result(over.winner(), over.reason(), SEED.hex()));
    }
}
