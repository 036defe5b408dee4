// A cave bot to start from: a list of statements, with no main. Try: fission cave run bot.cpp --watch
// It goes wherever it has not been, and follows its thread back. What it prints goes to its log.
// To beat it, remember the map: the thread is a long way home.

placeThread();
while (breathe() > threadUsed() + 1) {
    lookAround();
    if (!markedLeft()) moveLeft();
    else if (!markedDown()) moveDown();
    else if (!markedRight()) moveRight();
    else if (!markedUp()) moveUp();
    else if (threadUsed() > 0) retrieveThread(1);
    else break;
}
retrieveThread();
cout << "Gold: " << backpack() << endl;
leave();
