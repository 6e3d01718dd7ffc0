package dev.parlour.games.shootout;

import java.util.Locale;

/** The sides that bots field. */
public enum Club {
    BARONS,
    MARINERS,
    FORESTERS,
    COMETS;

    /** Gives the name that the club plays under, such as Barons. */
    public String title() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }

    Club next() {
        return values()[(ordinal() + 1) % values().length];
    }
}
