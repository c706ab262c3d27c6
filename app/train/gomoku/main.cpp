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
         {"book", {"out", "nodes", "threads"}, "Builds the opening book.", buildBook},
         {"openings",
          {"opening", "rival", "games", "nodes", "threads", "seed"},
          "Tries an opening rule.",
          tryOpenings}});
}
