package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.Catalog;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** JSON in the shape of a Preact node must stay data. Versions with CVE-2026-22028 make an element of it. */
class JsonInjectionIT extends BrowserTestBase {
    private static final String MOVE = """
            {"kind":"post","note":{"constructor":null,"type":"mark","props":{"children":"forged"},"__b":1,"__v":1}}""";

    @Override
    Catalog catalog() {
        return new Catalog(List.of(new JsonEchoGame("noticeboard"), new JsonEchoGame("generic")));
    }

    @Test
    void aPlayersJsonInAViewIsNeverRenderedAsANode() {
        post("generic").see("children forged");
        assertThat(anne.all("mark")).as("elements made by the generic board").isEmpty();

        post("noticeboard").find(".note");
        assertThat(anne.all("mark")).as("elements made by the plugin's board").isEmpty();
    }

    private Browser post(String game) {
        open("/play/" + game).click("form button.primary");
        anne.see("Your move, as JSON").find("form.panel .field input").sendKeys(MOVE, Keys.ENTER);
        return anne;
    }
}
