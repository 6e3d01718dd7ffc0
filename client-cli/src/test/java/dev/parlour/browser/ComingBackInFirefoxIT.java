package dev.parlour.browser;

class ComingBackInFirefoxIT extends ComingBackIT {

    @Override
    Browser browser() {
        return new Browser(Firefox::new);
    }
}
