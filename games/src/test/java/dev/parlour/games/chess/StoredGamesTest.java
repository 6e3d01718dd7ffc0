package dev.parlour.games.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.games.chess.board.Variant;
import dev.parlour.match.GameCatalog;
import dev.parlour.match.ReplayVerifier;
import dev.parlour.match.Seed;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Result;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which records verify, under each version of the rules. */
class StoredGamesTest {
    private static final Seed SEED = new Seed("ab".repeat(32));

    private final GameCatalog catalog = GameCatalog.installed();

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
        Replay replay = replay(version, new Chess.Options(variant, fen), moves, winner, reason);

        assertThatCode(() -> ReplayVerifier.verify(replay, catalog)).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | RELAXED  | 4k3/8/4K3/8/8/8/8/Q7 w  | Qa7 Kf8 Qf7 Kxf7 | insufficient_material | the game goes on
            1 | STANDARD | 4k3/p7/8/8/8/8/8/3QK3 w | Qd2 Kf8          | resigned              | impossible
            """)
    void aDrawThatTheRulesDoNotGiveIsRefused(
            int version, Variant variant, String fen, String moves, String reason, String fault) {
        Replay replay = replay(version, new Chess.Options(variant, fen), moves, null, reason);

        assertThatThrownBy(() -> ReplayVerifier.verify(replay, catalog)).hasMessageContaining(fault);
    }

    @ParameterizedTest
    @CsvSource({"STANDARD, 1", "RELAXED, 2"})
    void onlyARelaxedGameNeedsTheSecondVersion(Variant variant, int version) {
        Payload options = Payload.of(new Chess.Options(variant, null));

        assertThat(catalog.find("chess").orElseThrow().versionFor(options)).isEqualTo(version);
    }

    private static Replay replay(int version, Chess.Options options, String moves, Integer winner, String reason) {
        String[] texts = moves.split(" ", -1);
        List<Replay.Turn> turns = IntStream.range(0, texts.length)
                .mapToObj(ply -> new Replay.Turn(ply % 2, Payload.ofKind(new Chess.Move(texts[ply])), null, null))
                .toList();
        Participant player = new Participant("Anne", true, false, null, null, null);
        return new Replay(
                Replay.FORMAT,
                "K7QM2XPD",
                "chess",
                version,
                Payload.of(options),
                null,
                false,
                0,
                List.of(player, player),
                SEED.commitment(),
                SEED.hex(),
                turns,
                null,
                new Result(winner, reason, SEED.hex()));
    }
}
