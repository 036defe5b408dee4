// The C++ client for cave bots. `fission cave run` includes it for you.
// What a bot prints goes to its log. Only moves, the thread and leaving reach the runner.
#ifndef FISSION_CAVE_HPP
#define FISSION_CAVE_HPP

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <map>
#include <sstream>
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
    int draught = 0, glint = 0, deputy_x = 0, deputy_y = 0;  // only a deep cave sends these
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
        char line[256];
        if (!std::fgets(line, sizeof line, replies)) std::exit(0);  // the run is over
        std::sscanf(line, "%d %d %d %d %d %d %d %d %d %d %d %d", &ok, open + LEFT, open + RIGHT, open + UP,
                    open + DOWN, &oxygen, &gold, &used, &draught, &glint, &deputy_x, &deputy_y);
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

// A bot has no screen to clear and nobody to wait for, so those commands start no child process.
inline int fission_system(const char* command) {
    std::string word;
    std::istringstream(command ? command : "") >> word;
    for (char& letter : word) letter = std::tolower(static_cast<unsigned char>(letter));
    for (const char* idle : {"clear", "cls", "pause", "read", "sleep"})
        if (word == idle) return 0;
    return std::system(command);
}

}  // namespace fission_cave

using fission_cave::fission_system;
namespace std {
using fission_cave::fission_system;
}
#define system(...) fission_system(__VA_ARGS__)

// The senses of a deep cave have a namespace, so that they clash with no name in an older bot.
namespace deep_cave {
inline int draught() { return fission_cave::link.draught; }
inline int glint() { return fission_cave::link.glint; }
inline int deputyX() { return fission_cave::link.deputy_x; }
inline int deputyY() { return fission_cave::link.deputy_y; }
}  // namespace deep_cave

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
