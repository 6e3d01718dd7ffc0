package dev.parlour.games.snakes;


import dev.parlour.game.Step;
import dev.parlour.protocol.Level;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TmpTest {
    @Test
    void measure() {
        var mx=java.lang.management.ManagementFactory.getThreadMXBean();
        var o = new Snakes.Options(8,10,Field.Edge.WALL,Snakes.Mode.TIMED,120);
        StringBuilder p=new StringBuilder();
        for (int s=0;s<8;s++) p.append("v"+"<".repeat(59)+"\n"+">".repeat(39)+s+"\n\n\n");
        var g=new DrawnGame(o,p.toString()); var r=new Random(1); g.tick(r::nextInt); var st=g.state(); var v=g.view();
        System.out.println("ZZ "+v.snakes().get(7)+v.food().size());
        for (int k=0;k<3;k++){ long t=mx.getCurrentThreadCpuTime(); long x=0;
          for(int i=0;i<50000;i++) x+=((Step.Accepted<SnakesState>)DrawnGame.RULES.tick(st,List.of(),r::nextInt)).state().trails().rows().size();
          long t2=mx.getCurrentThreadCpuTime();
          for(int i=0;i<50000;i++) x+=st.view().heads().size();
          System.out.println("ZZ tick ns "+(t2-t)/50000+" view "+(mx.getCurrentThreadCpuTime()-t2)/50000+" "+x);}
        for (Level l: Level.values()) for (int k=0;k<2;k++){ long t=mx.getCurrentThreadCpuTime(); var e=BotGame.play(o,Collections.nCopies(8,l),0,k);
          System.out.println("ZZ "+l+" ns/bot move "+(mx.getCurrentThreadCpuTime()-t)/8/1200+" crashes "+e.events().stream().filter(x->x instanceof SnakesEvent.Crashed).count()+" eaten "+e.view().snakes().stream().mapToInt(x->x.eaten()).sum());}
    }
}
