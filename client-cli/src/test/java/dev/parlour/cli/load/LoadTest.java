package dev.parlour.cli.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.protocol.Codec;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("system")
class LoadTest extends CommandTestBase {
    @ParameterizedTest
    @ValueSource(strings = {"battleship --option board=mini", "shootout --vs easy", "chess", "spades --option hands=1"})
    void anyGameWithABotIsPlayedWithoutAnErrorAndNoRoomIsLeftBehind(String game) throws Exception {
        RunningCommand load = piped("load --rooms 3 --seconds 1 --json --game " + game);

        LoadReport report = Codec.read(load.succeeds(), LoadReport.class);
        assertThat(report.errors()).isEmpty();
        assertThat(report.moves()).isPositive();
        await().until(() -> server.rooms() == 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --rate 40"})
    void aRealTimeGameIsSteeredAndItsTicksAreCounted(String rate) throws Exception {
        RunningCommand load = piped("load --game snakes --option players=3 --rooms 2 --seconds 2 --json" + rate);
        LoadReport report = Codec.read(load.succeeds(), LoadReport.class);

        assertThat(report.moves()).isPositive();
        assertThat(report.ticks().run()).isBetween(1L, report.ticks().due());
        await().until(() -> server.rooms() == 0);
    }

    @Test
    void aRateIsNotExceeded() throws Exception {
        assertThat(piped("load --game battleship --rooms 2 --rate 0.01 --seconds 1")
                        .succeeds())
                .contains("moves    1,", "errors   none");
    }

    @Test
    void aServerThatGoesAwayIsCountedAsErrors() throws Exception {
        RunningCommand load = piped("load --game battleship --rooms 2 --rate 20 --seconds 600");
        await().atMost(Duration.ofMinutes(1)).until(load::err, progress -> progress.contains("0 errors"));
        server.close();

        await().atMost(Duration.ofMinutes(1))
                .until(load::err, progress -> progress.matches("(?s).* [1-9]\\d* errors.*"));
        load.interrupt();
        assertThat(load.status()).isEqualTo(1);
    }

    @Test
    void whatCannotBeDoneIsRefusedInALine() throws Exception {
        RunningCommand noBot = piped("load --game life --rooms 1 --seconds 1");
        RunningCommand noRooms = piped("load --game chess --rooms 0 --seconds 1");
        server.close();
        RunningCommand noServer = piped("load --game chess --rooms 1 --seconds 1");

        assertThat(List.of(noBot.status(), noRooms.status(), noServer.status())).containsExactly(2, 2, 1);
        assertThat(noBot.err()).contains("has no bot");
        assertThat(noServer.err()).contains("cannot connect").hasLineCount(1);
    }
}
