<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Zhanqi</name>
    <message numerus="yes">
        <source>Draw in %n move(s) without a battle</source>
        <translation>
            <numerusform>Draw in %n move without a battle</numerusform>
            <numerusform>Draw in %n moves without a battle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) in the library cannot be read.</source>
        <translation>
            <numerusform>%n file in the library cannot be read.</numerusform>
            <numerusform>%n files in the library cannot be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n game(s)</source>
        <translation>
            <numerusform>%1 of %n game</numerusform>
            <numerusform>%1 of %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) for good?</source>
        <translation>
            <numerusform>Delete %n game for good?</numerusform>
            <numerusform>Delete %n games for good?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>%n minute each</numerusform>
            <numerusform>%n minutes each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Count in %n turn(s)</source>
        <translation>
            <numerusform>Count in %n turn</numerusform>
            <numerusform>Count in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It started on %1 and made %n move(s): %2</source>
        <translation>
            <numerusform>It started on %1 and made %n move: %2</numerusform>
            <numerusform>It started on %1 and made %n moves: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n move(s) from %2</source>
        <translation>
            <numerusform>%1 is %n move from %2</numerusform>
            <numerusform>%1 is %n moves from %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It surrounds and takes %n piece(s).</source>
        <translation>
            <numerusform>It surrounds and takes %n piece.</numerusform>
            <numerusform>It surrounds and takes %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) more with every move</source>
        <translation>
            <numerusform>%n second more with every move</numerusform>
            <numerusform>%n seconds more with every move</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 declares %n offer(s).</source>
        <translation>
            <numerusform>%1 declares %n offer.</numerusform>
            <numerusform>%1 declares %n offers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n offer(s)</source>
        <translation>
            <numerusform>%n offer</numerusform>
            <numerusform>%n offers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven, in %n line(s).</source>
        <translation>
            <numerusform>Proven, in %n line.</numerusform>
            <numerusform>Proven, in %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose your colour. Black will have to offer %n fifth stone(s).</source>
        <translation>
            <numerusform>Choose your colour. Black will have to offer %n fifth stone.</numerusform>
            <numerusform>Choose your colour. Black will have to offer %n fifth stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) exported.</source>
        <translation>
            <numerusform>%n game exported.</numerusform>
            <numerusform>%n games exported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n time(s)</source>
        <translation>
            <numerusform>Played %n time</numerusform>
            <numerusform>Played %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) selected.</source>
        <translation>
            <numerusform>%n game selected.</numerusform>
            <numerusform>%n games selected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) reached this position.</source>
        <translation>
            <numerusform>%n game reached this position.</numerusform>
            <numerusform>%n games reached this position.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Daily puzzles: %n day(s) in a row</source>
        <translation>
            <numerusform>Daily puzzles: %n day in a row</numerusform>
            <numerusform>Daily puzzles: %n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) imported.</source>
        <translation>
            <numerusform>%n file imported.</numerusform>
            <numerusform>%n files imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to play and take a State within %n move(s), against any defence.</source>
        <translation>
            <numerusform>%1 to play and take a State within %n move, against any defence.</numerusform>
            <numerusform>%1 to play and take a State within %n moves, against any defence.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to play and capture by surrounding in the Plain, within %n move(s).</source>
        <translation>
            <numerusform>%1 to play and capture by surrounding in the Plain, within %n move.</numerusform>
            <numerusform>%1 to play and capture by surrounding in the Plain, within %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All ranks are open. Win within %n move(s), against any defence.</source>
        <translation>
            <numerusform>All ranks are open. Win within %n move, against any defence.</numerusform>
            <numerusform>All ranks are open. Win within %n moves, against any defence.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove “%1” and its %n game(s)? A game that no other collection has is gone, with your tags and comments. The files that you imported are not touched.</source>
        <translation>
            <numerusform>Remove “%1” and its %n game? Unless another collection has it, it is gone, with your tags and comments. The files that you imported are not touched.</numerusform>
            <numerusform>Remove “%1” and its %n games? A game that no other collection has is gone, with your tags and comments. The files that you imported are not touched.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) from this collection? A game that no other collection has is gone for good.</source>
        <translation>
            <numerusform>Delete %n game from this collection? Unless another collection has it, it is gone for good.</numerusform>
            <numerusform>Delete %n games from this collection? A game that no other collection has is gone for good.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Picked up. It can go to %n place(s).</source>
        <translation>
            <numerusform>Picked up. It can go to %n place.</numerusform>
            <numerusform>Picked up. It can go to %n places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left to place</source>
        <translation>
            <numerusform>%n piece left to place</numerusform>
            <numerusform>%n pieces left to place</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gets within %n move(s) of where %2 probably is.</source>
        <translation>
            <numerusform>%1 gets within %n move of where %2 probably is.</numerusform>
            <numerusform>%1 gets within %n moves of where %2 probably is.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>comes back in %n day(s)</source>
        <translation>
            <numerusform>comes back in %n day</numerusform>
            <numerusform>comes back in %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gains %n point(s) of land.</source>
        <translation>
            <numerusform>It gains %n point of land.</numerusform>
            <numerusform>It gains %n points of land.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives up %n point(s) of land.</source>
        <translation>
            <numerusform>It gives up %n point of land.</numerusform>
            <numerusform>It gives up %n points of land.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It comes %n step(s) nearer home.</source>
        <translation>
            <numerusform>It comes %n step nearer home.</numerusform>
            <numerusform>It comes %n steps nearer home.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes %n step(s) further from home.</source>
        <translation>
            <numerusform>It goes %n step further from home.</numerusform>
            <numerusform>It goes %n steps further from home.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n point(s) of land less than another move would.</source>
        <translation>
            <numerusform>It holds %n point of land less than another move would.</numerusform>
            <numerusform>It holds %n points of land less than another move would.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Another move comes %n step(s) nearer home than this.</source>
        <translation>
            <numerusform>Another move comes %n step nearer home than this.</numerusform>
            <numerusform>Another move comes %n steps nearer home than this.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worksheet of %n puzzle(s)…</source>
        <translation>
            <numerusform>Worksheet of %n puzzle…</numerusform>
            <numerusform>Worksheet of %n puzzles…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n puzzle(s) from this set, for every profile?</source>
        <translation>
            <numerusform>Remove %n puzzle from this set, for every profile?</numerusform>
            <numerusform>Remove %n puzzles from this set, for every profile?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Black begins %n stone(s) ahead</source>
        <translation>
            <numerusform>Black begins %n stone ahead</numerusform>
            <numerusform>Black begins %n stones ahead</numerusform>
        </translation>
    </message>
</context>
</TS>
