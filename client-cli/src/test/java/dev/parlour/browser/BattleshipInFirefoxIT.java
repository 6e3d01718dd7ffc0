package dev.parlour.browser;

class BattleshipInFirefoxIT extends BattleshipIT {

    @Override
    Browser browser() {
        return new Browser(Firefox::new);
    }
}
