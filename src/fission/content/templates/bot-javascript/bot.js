// A cave bot to start from. Try: fission cave run bot.js --watch
// It goes wherever it has not been, and follows its thread back. What it prints goes to its log.
// To beat it, remember the map: the thread is a long way home.
const cave = require("./cave.js");

cave.placeThread();
while (cave.breathe() > cave.threadUsed() + 1) {
  cave.lookAround();
  const way = [cave.LEFT, cave.DOWN, cave.RIGHT, cave.UP].find((each) => !cave.marked(each));
  if (way !== undefined) cave.move(way);
  else if (cave.threadUsed() > 0) cave.retrieveThread(1);
  else break;
}
cave.retrieveThread();
console.log("Gold:", cave.backpack());
cave.leave();
