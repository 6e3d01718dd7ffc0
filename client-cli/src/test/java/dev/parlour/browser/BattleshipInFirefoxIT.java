package dev.parlour.browser;

import org.junit.jupiter.api.Tag;

@Tag("slow")
class BattleshipInFirefoxIT extends BattleshipIT {

    @Override
    Browser browser() {
        return new Browser(Firefox::new);
    }
}
