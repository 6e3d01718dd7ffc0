package dev.parlour.cli.games.shootout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.ScreenMouse;
import dev.parlour.cli.fullscreen.ScreenPoint;
import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.games.shootout.ShootoutMove;
import dev.parlour.games.shootout.ShootoutView;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShootoutMouseTest {
    @Test
    void clicksPickTheTeamAndCallTheTossAndSkipTheCommentary() {
        ScreenFixture anne = new ScreenFixture("shootout", Map.of(), 0).type("Reds");
        ScreenMouse mouse = new ScreenMouse(anne);
        ScreenPoint corner = mouse.find("╭─ Legends");
        mouse.click(corner.plus(45, 3)).click(corner.plus(45, 6));
        anne.press(Key.Named.ENTER).play(1, new ShootoutMove.Team("Blues", List.of(1, 1, 1, 1, 1)));
        assertThat(anne.roomView().view(ShootoutView.class).teams().get(0).picks())
                .containsExactly(0, 1, 0, 0, 1);

        mouse.click("Tails");
        assertThat(anne.screen().isAnimating()).isTrue();
        mouse.click(corner);
        assertThat(anne.screen().isAnimating()).isFalse();
    }
}
