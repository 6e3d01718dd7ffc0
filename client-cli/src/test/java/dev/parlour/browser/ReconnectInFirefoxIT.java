package dev.parlour.browser;

class ReconnectInFirefoxIT extends ReconnectIT {

    @Override
    Browser browser() {
        return new Browser(Firefox::new);
    }
}
