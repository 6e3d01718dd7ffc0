package dev.parlour.games.snakes;


import dev.parlour.game.Status;
import dev.parlour.protocol.Level;
import java.util.List;
import org.junit.jupiter.api.Test;

class TmpTest {
    @Test
    void measure() {
        var o = DrawnGame.RULES.defaults();
        for (double late : new double[] {0, 0.3, 1}) for (var ls : List.of(List.of(Level.NORMAL, Level.EASY), List.of(Level.HARD, Level.NORMAL))) {
            int w=0,d=0,steps=0,e0=0,e1=0,up=0,c0=0,n=20; long t=System.nanoTime();
            for (int s=0;s<n;s++) { var g=BotGame.play(o,ls,late,s); var v=g.view(); var r=(Status.Over) g.status();
              if (r.winner()==null) d++; else if (r.winner()==0) w++; steps+=v.step(); e0+=v.snakes().get(0).eaten(); e1+=v.snakes().get(1).eaten(); if (r.reason().equals("time_up")) up++; if(!v.onField(0)) c0++; }
            System.out.println("ZZ "+ls+" late "+late+" w"+w+" d"+d+" timeup"+up+" crashed0 "+c0+" steps "+steps/n+" eaten "+e0/n+"/"+e1/n+" us/step "+(System.nanoTime()-t)/1000/steps);
        }
    }
}
