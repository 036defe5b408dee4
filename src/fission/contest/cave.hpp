// The C++ client for cave bots. `fission cave run` includes it for you.
// What a bot prints goes to its log. Only moves, the thread and leaving reach the runner.
#ifndef FISSION_CAVE_HPP
#define FISSION_CAVE_HPP

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

const int LEFT = 0, RIGHT = 1, UP = 2, DOWN = 3;

namespace fission_cave {

#ifdef _WIN32
const char* const NOWHERE = "NUL";
#else
const char* const NOWHERE = "/dev/null";
#endif

using Cell = std::pair<int, int>;  // y, then x

struct Link {
    std::FILE* replies = fdopen(dup(0), "r");
    std::FILE* commands = fdopen(dup(1), "w");
    int open[4] = {}, oxygen = 0, gold = 0, used = -1;
    Cell here{0, 0};
    std::map<Cell, const char*> marks{{{-1, 0}, "@"}, {{0, 0}, "·"}};
    std::vector<Cell> thread;

    Link() {
        std::freopen(NOWHERE, "r", stdin);  // so that a bot which waits for a key goes on
        dup2(2, 1);
        std::setvbuf(stdout, nullptr, _IOLBF, 4096);
        listen();
    }

    bool listen() {
        int ok = 0;
        for (int* figure : {&ok, open + LEFT, open + RIGHT, open + UP, open + DOWN, &oxygen, &gold, &used})
            if (std::fscanf(replies, "%d", figure) != 1) std::exit(0);  // the run is over
        return ok;
    }

    bool ask(const std::string& command) {
        std::fprintf(commands, "%s\n", command.c_str());
        std::fflush(commands);
        return listen();
    }

    Cell beside(int way) const {
        return {here.first + (way == DOWN) - (way == UP), here.second + (way == RIGHT) - (way == LEFT)};
    }

    bool look(int way) {
        if (!open[way]) marks.emplace(beside(way), "X");
        return open[way];
    }

    bool move(int way) {
        static const char* const names[] = {"left", "right", "up", "down"};
        const int before = gold;
        look(way);
        if (!ask(names[way])) return false;
        here = beside(way);
        marks.emplace(here, gold > before ? "0" : "·");
        if (used >= 0) {
            thread.resize(used);
            thread.push_back(here);
        }
        return true;
    }

    bool retrieve(const std::string& command) {
        if (!ask(command)) return false;
        here = thread[std::max(0, used)];
        thread.resize(used + 1);
        return true;
    }
};

inline Link link;

}  // namespace fission_cave

inline bool lookLeft() { return fission_cave::link.look(LEFT); }
inline bool lookRight() { return fission_cave::link.look(RIGHT); }
inline bool lookUp() { return fission_cave::link.look(UP); }
inline bool lookDown() { return fission_cave::link.look(DOWN); }
inline bool lookAround() { return lookLeft() + lookRight() + lookUp() + lookDown() == 4; }

inline bool moveLeft() { return fission_cave::link.move(LEFT); }
inline bool moveRight() { return fission_cave::link.move(RIGHT); }
inline bool moveUp() { return fission_cave::link.move(UP); }
inline bool moveDown() { return fission_cave::link.move(DOWN); }

inline bool markedLeft() { return fission_cave::link.marks.count(fission_cave::link.beside(LEFT)); }
inline bool markedRight() { return fission_cave::link.marks.count(fission_cave::link.beside(RIGHT)); }
inline bool markedUp() { return fission_cave::link.marks.count(fission_cave::link.beside(UP)); }
inline bool markedDown() { return fission_cave::link.marks.count(fission_cave::link.beside(DOWN)); }

inline int breathe() { return fission_cave::link.oxygen; }
inline int backpack() { return fission_cave::link.gold; }
inline int threadUsed() { return std::max(0, fission_cave::link.used); }
inline bool leave() { return fission_cave::link.ask("leave"); }

inline bool placeThread() {
    if (!fission_cave::link.ask("place")) return false;
    fission_cave::link.thread = {fission_cave::link.here};
    return true;
}

inline bool retrieveThread() { return fission_cave::link.retrieve("retrieve"); }
inline bool retrieveThread(int steps) {
    return fission_cave::link.retrieve("retrieve " + std::to_string(std::clamp(steps, 0, 100000000)));
}

inline void sketchPad() {
    auto marks = fission_cave::link.marks;
    for (const auto& cell : fission_cave::link.thread) marks[cell] = "*";
    marks[fission_cave::link.here] = "&";
    int left = 0;
    for (const auto& mark : marks) left = std::min(left, mark.first.second);
    std::string pad;
    fission_cave::Cell next{marks.begin()->first.first, left};
    for (const auto& [cell, mark] : marks) {
        if (cell.first != next.first) {
            pad += '\n';
            next = {cell.first, left};
        }
        pad.append(cell.second - next.second, ' ').append(mark);
        next.second = cell.second + 1;
    }
    std::cout << pad << std::endl;
}

#endif
