package dev.parlour.browser;

import java.util.List;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A running Chromium or Firefox, with the operations that WebDriver does not standardise. */
interface BrowserDriver {

    RemoteWebDriver driver();

    /** Gives the present tab's page this size and, if the browser supports it, this colour scheme. */
    void setViewport(int width, int height, String scheme);

    /** Gives the errors that the pages have logged. */
    List<String> errors();
}
