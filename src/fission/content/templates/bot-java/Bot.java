// A cave bot to start from. Try: fission cave run Bot.java --watch
// It goes wherever it has not been, and follows its thread back. What it prints goes to its log.
// To beat it, remember the map: the thread is a long way home.
public class Bot {
    public static void main(String[] args) {
        Cave cave = new Cave();
        cave.placeThread();
        while (cave.breathe() > cave.threadUsed() + 1) {
            cave.lookAround();
            if (!cave.marked(Cave.LEFT)) cave.move(Cave.LEFT);
            else if (!cave.marked(Cave.DOWN)) cave.move(Cave.DOWN);
            else if (!cave.marked(Cave.RIGHT)) cave.move(Cave.RIGHT);
            else if (!cave.marked(Cave.UP)) cave.move(Cave.UP);
            else if (cave.threadUsed() > 0) cave.retrieveThread(1);
            else break;
        }
        cave.retrieveThread();
        System.out.println("Gold: " + cave.backpack());
        cave.leave();
    }
}
