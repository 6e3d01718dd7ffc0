package com.example.connectfour;

import dev.parlour.game.GameContract;

class ConnectFourTest extends GameContract {
    ConnectFourTest() {
        super(new ConnectFour());
    }
}
