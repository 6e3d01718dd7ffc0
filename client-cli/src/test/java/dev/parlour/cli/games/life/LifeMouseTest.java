package dev.parlour.cli.games.life;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.ScreenMouse;
import dev.parlour.cli.fullscreen.ScreenPoint;
import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.games.life.LifeView;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LifeMouseTest {
    private final ScreenFixture life = new ScreenFixture("life", Map.of("width", "200", "height", "200"), 0);
    private final ScreenMouse mouse = new ScreenMouse(life);
    private final ScreenPoint middle = new ScreenPoint(41, 9);

    private long population() {
        return life.roomView().view(LifeView.class).population();
    }

    @Test
    void aStrokeShowsAtOnceAndIsOneMove() {
        mouse.click("Set cells by hand").press(middle).move(middle.plus(8, 0));
        assertThat(mouse.find("████████")).isEqualTo(middle);
        assertThat(population()).isZero();
        mouse.release(new ScreenPoint(-1, -1));
        assertThat(population()).isEqualTo(5);
        mouse.drag(middle, middle.plus(2, 0));
        assertThat(population()).isEqualTo(3);
        mouse.click("U undo");
        assertThat(population()).isEqualTo(5);
    }

    @Test
    void outsideDrawingADragOrTheWheelPans() {
        mouse.click("Set cells by hand").click(middle);
        life.type("di");
        ScreenPoint cell = mouse.find("██");
        mouse.drag(middle, middle.plus(-10, 2));
        assertThat(mouse.find("██")).isEqualTo(cell.plus(-10, 2));
        life.press(new Key.Scroll(0, 1));
        assertThat(mouse.find("██")).isEqualTo(cell.plus(-10, -1));
        assertThat(population()).isOne();
    }
}
