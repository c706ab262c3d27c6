#include "app/train/gomoku/commands.h"

int main(int argc, char** argv) {
    using namespace zhanqi::gomoku::train;
    return zhanqi::training::runCommandLine(
        argc, argv,
        {{"selfplay", {"out", "network", "games", "nodes", "threads", "seed"}, "Plays games to learn from.", selfPlay},
         {"fit", {"folder", "out", "from", "steps", "rate", "seed"}, "Fits a network to those games.", fit},
         {"duel",
          {"set", "network", "rival-network", "rules", "size", "pairs", "nodes", "seed"},
          "Compares two.",
          duel},
         {"tune", {"set", "network", "rules", "size", "pairs", "nodes", "seed"}, "Tunes the search.", tune},
         {"puzzles", {"file", "time", "defence-nodes"}, "Solves a file of forced wins.", puzzles},
         {"people GAMES OUT", {}, "Learns people's moves from a file with a game on each line.", learnPeople},
         {"likeness GAMES", {}, "Compares the weak levels with the games that it held out.", compareWithPeople},
         {"book", {"out", "nodes", "threads"}, "Builds the opening book.", buildBook},
         {"openings",
          {"opening", "rival", "games", "nodes", "threads", "seed"},
          "Tries an opening rule.",
          tryOpenings}});
}
