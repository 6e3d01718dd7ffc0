package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TakebackIT extends RoomTestBase {
    @Test
    void aTakebackIsAskedForDeclinedAndAgreed() {
        start("'game':'chess'");
        assertThat(anne.text()).doesNotContain("Take back");
        move("e2", "e4").press("Take back").see("You have asked to take back your move.");
        friend().press("Decline");
        move("e7", "e5");
        host().see("declined");
        move("f2", "f4").press("Take back").see("Cancel the takeback");
        friend();
        seeInView(".alert.offer", "Anne asks to take back a move.*");
        anne.inspect("takeback").press("Accept the takeback").gone(".alert.offer");
        host();
        move("f2", "f3").see("f3");
        assertThat(anne.text()).doesNotContain("f4");
    }
}
