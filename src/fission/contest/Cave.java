// The Java client for cave bots. Use it as: Cave cave = new Cave();
// What a bot prints goes to its log. Only moves, the thread and leaving reach the runner.
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;

public class Cave {
    public static final int LEFT = 0, RIGHT = 1, UP = 2, DOWN = 3;

    private static final String[] NAMES = {"left", "right", "up", "down"};
    private static final int ROW = 4096; // a cell is y * ROW + x, counted from the start
    private static final int[] STEPS = {-1, 1, -ROW, ROW};

    private final Scanner replies = new Scanner(System.in);
    private final PrintStream commands = System.out;
    private final Set<Integer> marks = new HashSet<>(Arrays.asList(0, -ROW));
    private final List<Integer> thread = new ArrayList<>();
    // OK LEFT RIGHT UP DOWN OXYGEN GOLD THREAD, and in a deep cave four more
    private final int[] figures = new int[12];
    private int here = 0;

    public Cave() {
        System.setOut(System.err);
        listen();
    }

    private boolean listen() {
        if (!replies.hasNextLine()) System.exit(0); // the run is over
        String[] words = replies.nextLine().split(" ");
        for (int n = 0; n < Math.min(words.length, figures.length); n++) figures[n] = Integer.parseInt(words[n]);
        return figures[0] == 1;
    }

    private boolean ask(String command) {
        commands.println(command);
        commands.flush();
        return listen();
    }

    /** Whether that cell is floor. A wall is marked. */
    public boolean look(int way) {
        if (figures[1 + way] == 0) marks.add(here + STEPS[way]);
        return figures[1 + way] == 1;
    }

    public boolean lookAround() { return look(LEFT) & look(RIGHT) & look(UP) & look(DOWN); }

    /** One step for one oxygen, taking any gold. False at a wall. */
    public boolean move(int way) {
        look(way);
        if (!ask(NAMES[way])) return false;
        here += STEPS[way];
        marks.add(here);
        if (!thread.isEmpty()) {
            thread.subList(figures[7], thread.size()).clear();
            thread.add(here);
        }
        return true;
    }

    /** True for a visited cell, a marked wall, or the entrance. */
    public boolean marked(int way) { return marks.contains(here + STEPS[way]); }

    public int breathe() { return figures[5]; }

    public int backpack() { return figures[6]; }

    public int threadUsed() { return Math.max(0, figures[7]); }

    public int draught() { return figures[8]; }

    public int glint() { return figures[9]; }

    /** How far to the right and how far down the Deputy is, or null. */
    public int[] deputy() {
        return figures[10] == 0 && figures[11] == 0 ? null : new int[] {figures[10], figures[11]};
    }

    /** Anchor the thread here. False if it is in use. */
    public boolean placeThread() { return ask("place") && thread.add(here); }

    /** Walk back so many steps, and keep the thread placed. */
    public boolean retrieveThread(int steps) {
        return retrieve("retrieve " + Math.max(0, Math.min(steps, 100_000_000)));
    }

    /** Walk all the way back, and pick the thread up. */
    public boolean retrieveThread() { return retrieve("retrieve"); }

    private boolean retrieve(String command) {
        if (!ask(command)) return false;
        here = thread.get(threadUsed());
        thread.subList(figures[7] + 1, thread.size()).clear();
        return true;
    }

    public boolean leave() { return ask("leave"); }
}
