package dev.parlour.games.shootout;

/** The sides that bots field. */
public enum Club {
    BARONS("Barons"),
    MARINERS("Mariners"),
    FORESTERS("Foresters"),
    COMETS("Comets");

    private final String title;

    Club(String title) {
        this.title = title;
    }

    /** Gives the name that the club plays under. */
    public String title() {
        return title;
    }

    Club next() {
        return values()[(ordinal() + 1) % values().length];
    }
}
