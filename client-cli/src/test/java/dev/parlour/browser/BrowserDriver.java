package dev.parlour.browser;

import java.util.List;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A running browser of one make, and what WebDriver leaves each make to do in its own way. */
interface BrowserDriver {

    RemoteWebDriver driver();

    /** Gives the present tab's page this size and, if the make can, this colour scheme. */
    void setViewport(int width, int height, String scheme);

    /** Gives the errors that the pages have logged. */
    List<String> errors();
}
