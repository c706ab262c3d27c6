<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.zhanqi.zhanqi</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Zhanqi</name>
  <name xml:lang="zh_CN">战棋</name>
  <summary>Play Siguo, Sanguo Zhanqi and Gomoku</summary>
  <summary xml:lang="zh_CN">下四国大战棋、三国战棋和五子棋</summary>
  <description>
    <p>Three Chinese board games against a computer that never peeks: Siguo, for four armies with hidden ranks; Sanguo Zhanqi, for three kingdoms; and Gomoku, with Renju.</p>
    <p xml:lang="zh_CN">三种中国棋类游戏，电脑对手从不偷看：四家暗棋对垒的四国大战棋，魏蜀吴三家争雄的三国战棋，以及包含连珠规则的五子棋。</p>
    <p>Learn each game from a course and an illustrated book, climb a ladder of twelve opponents, edit formations, and review your games or replays from other programs.</p>
    <p xml:lang="zh_CN">每种棋都有课程、图解规则和十二位对手。可以编辑布阵，还能复盘点评自己的对局和其他程序的棋谱。</p>
  </description>
  <launchable type="desktop-id">zhanqi.desktop</launchable>
  <provides>
    <binary>zhanqi</binary>
    <binary>zhanqi-cli</binary>
    <binary>pbrain-zhanqi</binary>
    <mediatype>application/x-zhanqi-match</mediatype>
    <mediatype>application/x-zhanqi-formation</mediatype>
    <mediatype>application/x-qq-junqi-replay</mediatype>
    <mediatype>application/x-qq-junqi-formation</mediatype>
    <mediatype>application/x-zhanqi-collection</mediatype>
    <mediatype>application/x-zhanqi-problems</mediatype>
    <mediatype>application/x-go-sgf</mediatype>
    <mediatype>application/x-piskvork-psq</mediatype>
    <mediatype>application/x-renlib</mediatype>
    <mediatype>application/x-renjunet-rif</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
