package dev.parlour.cli.games.shootout;

import dev.parlour.cli.dialogue.SetupPrompts;
import dev.parlour.cli.text.RoomText;
import dev.parlour.games.shootout.Club;
import dev.parlour.games.shootout.Footballer;
import dev.parlour.games.shootout.Rosters;
import dev.parlour.games.shootout.Shootout;
import dev.parlour.protocol.Codec;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Football Shootout's front menu: the rules, the teams, and the choice of a club to face. */
final class ShootoutSetup {
    private enum Item {
        RULES,
        VIEW_TEAMS,
        PLAY,
        EXIT
    }

    private final SetupPrompts prompts;
    private final String number;

    ShootoutSetup(SetupPrompts prompts, RandomGenerator random) {
        this.prompts = prompts;
        number =
                prompts.option("rosters").orElseGet(() -> Long.toString(random.nextLong(Shootout.Options.MAX_ROSTERS)));
    }

    /** Returns when the player is ready to play. */
    void run() throws InterruptedException {
        prompts.say("Football Shootout! " + ShootoutText.greeting(prompts.player()));
        boolean seenClubs = false;
        while (true) {
            switch (prompts.choose(
                    "What would you like to do?",
                    List.of(Item.values()),
                    item -> RoomText.label(Codec.word(item).replace('_', ' ')))) {
                case RULES -> prompts.rules().forEach(paragraph -> prompts.say(ShootoutText.wrap(paragraph)));
                case VIEW_TEAMS -> {
                    Rosters rosters = rosters();
                    showLegends(rosters);
                    showClubs(rosters);
                    seenClubs = true;
                }
                case PLAY -> {
                    // The queue pairs only equal options, and only a bot fields a club.
                    if (prompts.againstBot()) {
                        chooseClub(seenClubs);
                    }
                    return;
                }
                case EXIT -> throw prompts.exit();
            }
        }
    }

    private void chooseClub(boolean seenClubs) throws InterruptedException {
        prompts.setOption("rosters", number);
        if (prompts.option("club").isEmpty()) {
            if (!seenClubs) {
                showClubs(rosters());
            }
            Club club = prompts.choose(ShootoutText.WHICH_CLUB, List.of(Club.values()), Club::title);
            prompts.setOption("club", Codec.word(club));
        }
    }

    private Rosters rosters() throws InterruptedException {
        return prompts.describe(Map.of("rosters", number)).as(Rosters.class);
    }

    private void showLegends(Rosters rosters) {
        prompts.say(List.of("", ShootoutText.LEGENDS));
        for (List<Footballer> pair : rosters.legends()) {
            prompts.say(String.format(
                    Locale.ROOT,
                    "  %-10s %s or %s",
                    ShootoutText.position(pair.get(0).position()),
                    ShootoutText.shirt(pair.get(0)),
                    ShootoutText.shirt(pair.get(1))));
        }
    }

    private void showClubs(Rosters rosters) {
        rosters.clubs().forEach(club -> prompts.say(ShootoutText.sheet(club)));
        prompts.say("");
    }
}
