package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.TimeControl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class TermsIT extends BrowserTestBase {
    private static final String READ = """
            return Promise.all([import('/assets/pages/typed-clock.js'), import('/assets/parts/text.js')])
                .then(([{readClock}, {clockText}]) => arguments[0].map(readClock).map((read) => read.problem ?? clockText(read.clock)));
            """;

    @Test
    void aBotPlaysAtAStrengthOnAClockOfOnesOwnWhichIsRemembered() throws Exception {
        open("/play/chess")
                .press("1 to 8")
                .click("fieldset:nth-of-type(3) label:nth-of-type(2)")
                .press("Random")
                .press("Your own");
        typeClock("soon").see("Write a clock like").click("form .primary").arriveAt("/play/chess");
        typeClock("2,5 + 1").see("2 min 30 s + 1 s a move").inspect("own-clock").click("form .primary");
        anne.find(".chess");
        Listing room = listing();
        assertThat(room.clock()).isEqualTo(new TimeControl(150, 1));
        assertThat(room.options().json().path("strength").asInt()).isEqualTo(2);

        open("/play/chess").see("2 min 30 s + 1 s a move").press("1 to 8").press("A friend");
        assertThat(anne.text()).doesNotContain("Strength");
        anne.press("Get a link to send").see("One seat is waiting");
        assertThat(listing().options().json().has("strength")).isFalse();
        assertThat(listing().clock()).isEqualTo(new TimeControl(150, 1));

        readsClocksAsTheTerminalDoes();
    }

    private void readsClocksAsTheTerminalDoes() throws IOException {
        List<String[]> cases = Files.readAllLines(Path.of("src/test/resources/typed-clocks.csv")).stream()
                .skip(1)
                .map(line -> line.replace("'", "").split("; ", -1))
                .toList();
        List<?> read =
                (List<?>) anne.run(READ, cases.stream().map(each -> each[0]).toList());
        for (int index = 0; index < cases.size(); index++) {
            assertThat(read.get(index)).asString().as(cases.get(index)[0]).contains(cases.get(index)[1]);
        }
    }

    private Browser typeClock(String text) {
        anne.find("[name=clock]").sendKeys(Keys.chord(Keys.CONTROL, "a"), text);
        return anne;
    }

    private Listing listing() throws InterruptedException {
        return new ParlourApi(ServerAddress.parse(server.url("")))
                .listings(List.of(anne.roomCode()))
                .get(0);
    }
}
