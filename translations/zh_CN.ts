<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Zhanqi</name>
    <message>
        <source>--%1 is required.</source>
        <translation>必须给出 --%1。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 应为 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 应为 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>Print each file&apos;s length and result, or what is wrong with it.</source>
        <translation>输出每个文件的步数和结果，或指出其中的错误。</translation>
    </message>
    <message>
        <source>Print the legal moves.</source>
        <translation>列出所有合法着法。</translation>
    </message>
    <message>
        <source>Print the board as the referee or a seat sees it.</source>
        <translation>输出裁判或某一家看到的棋盘。</translation>
    </message>
    <message>
        <source>Print the computer&apos;s move.</source>
        <translation>输出电脑的着法。</translation>
    </message>
    <message>
        <source>Convert a file; formats go by extension.</source>
        <translation>转换文件，格式由扩展名决定。</translation>
    </message>
    <message>
        <source>Measure the speed of the rules and of the computer player.</source>
        <translation>测量规则判定和电脑棋手的速度。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>A file name is missing.</source>
        <translation>缺少文件名。</translation>
    </message>
    <message>
        <source>There are too many arguments.</source>
        <translation>参数太多。</translation>
    </message>
    <message>
        <source>There is no command called “%1”.</source>
        <translation>没有名为“%1”的命令。</translation>
    </message>
    <message>
        <source>--players takes %1 players, one for each side.</source>
        <translation>--players 需要 %1 位棋手，每方一位。</translation>
    </message>
    <message>
        <source>Played %1 of %2</source>
        <translation>已下完 %1 局，共 %2 局</translation>
    </message>
    <message>
        <source>Zhanqi</source>
        <translation>战棋</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>开始%1</translation>
    </message>
    <message>
        <source>A game or formation to open, or several to import.</source>
        <translation>要打开的棋谱或布阵；给出多个则导入。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续对局</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>布阵库</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>棋谱库</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新对局…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Games and formations</source>
        <translation>棋谱和布阵</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>无法打开文件。</translation>
    </message>
    <message>
        <source>You have not finished this game.</source>
        <translation>这局棋你还没下完。</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>The file is damaged. Only the first %1 moves could be read.</source>
        <translation>文件已损坏，只能读到第 %1 步。</translation>
    </message>
    <message>
        <source>Your losses</source>
        <translation>我方阵亡</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>赢了</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>输了</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Press Space to continue.</source>
        <translation>按空格键继续。</translation>
    </message>
    <message>
        <source>Your current game will end and go to Replays. If you have moved, it counts as a draw.</source>
        <translation>现在这局会就此结束，存入棋谱库；走过棋的按和棋算。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开局</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The saved game is damaged. You can carry on from the last move that could be read.</source>
        <translation>存档已损坏，可以从能读出的最后一步接着下。</translation>
    </message>
    <message>
        <source>The saved game cannot be read.</source>
        <translation>无法读取存档。</translation>
    </message>
    <message>
        <source>The file is kept as %1</source>
        <translation>原文件已保留为 %1</translation>
    </message>
    <message>
        <source>This game is not being saved. %1</source>
        <translation>本局未能自动保存。%1</translation>
    </message>
    <message>
        <source>The last game could not be saved. %1 Save it somewhere else?</source>
        <translation>上一局未能保存。%1要另存到别处吗？</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>a move</comment>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>One more skip and you are out. Skip anyway?</source>
        <translation>再跳过就出局了，还要跳过吗？</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>直接看结果</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>You are out; your partner plays on</source>
        <translation>你已出局，对家继续作战</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>该你走了</translation>
    </message>
    <message>
        <source>Scored separately, since you had help.</source>
        <translation>本局用过辅助，成绩单独计算。</translation>
    </message>
    <message numerus="yes">
        <source>Draw in %n move(s) without a battle</source>
        <translation>
            <numerusform>再走 %n 步不碰子就算和棋</numerusform>
        </translation>
    </message>
    <message>
        <source>Offer a draw? The game ends if the other side agrees.</source>
        <translation>确定求和吗？对方同意后本局结束。</translation>
    </message>
    <message>
        <source>Your draw offer was declined.</source>
        <translation>对方不同意和棋。</translation>
    </message>
    <message>
        <source>Save this formation…</source>
        <translation>保存这个布阵…</translation>
    </message>
    <message>
        <source>Start the battle</source>
        <translation>完成布阵，开战</translation>
    </message>
    <message>
        <source>Set up your army</source>
        <translation>排兵布阵</translation>
    </message>
    <message>
        <source>Name of the formation</source>
        <translation>布阵名称</translation>
    </message>
    <message>
        <source>My formation</source>
        <translation>我的布阵</translation>
    </message>
    <message>
        <source>Saved. It is in your list of formations.</source>
        <translation>已存入布阵库。</translation>
    </message>
    <message>
        <source>Keep this formation for later games?</source>
        <translation>要保存这个布阵，留着以后用吗？</translation>
    </message>
    <message>
        <source>Previous variation</source>
        <translation>上一个变着</translation>
    </message>
    <message>
        <source>Next variation</source>
        <translation>下一个变着</translation>
    </message>
    <message>
        <source>Make main line</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>Delete this variation, with all its moves and comments?</source>
        <translation>删除这路变着及其全部着法和评注吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>给这步棋写评注</translation>
    </message>
    <message>
        <source>Variation %1 of %2: %3</source>
        <translation>变着 %1/%2：%3</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>Some files cannot be read…</source>
        <translation>有文件无法读取…</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) in the library cannot be read.</source>
        <translation>
            <numerusform>库中有 %n 个文件无法读取。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n game(s)</source>
        <translation>
            <numerusform>显示 %1 局，共 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>正在读取棋谱库…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) for good?</source>
        <translation>
            <numerusform>要永久删除这 %n 局棋谱吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Some games could not be deleted.</source>
        <translation>有些棋谱无法删除。</translation>
    </message>
    <message>
        <source>Importing replays…</source>
        <translation>正在导入棋谱…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>导入已取消。</translation>
    </message>
    <message>
        <source>Import finished.</source>
        <translation>导入完成。</translation>
    </message>
    <message>
        <source>Added: %1. Already in the library: %2. Could not be read: %3.</source>
        <translation>新增 %1 局，库中已有 %2 局，无法读取 %3 个。</translation>
    </message>
    <message>
        <source>%1&apos;s losses</source>
        <translation>%1阵亡</translation>
    </message>
    <message>
        <source>Next viewpoint</source>
        <translation>切换视角</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>旋转棋盘</translation>
    </message>
    <message>
        <source>Play on from here…</source>
        <translation>从这里接着下…</translation>
    </message>
    <message>
        <source>Save a formation…</source>
        <translation>收藏布阵…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>辅助对局</translation>
    </message>
    <message>
        <source>As the referee sees it</source>
        <translation>裁判视角</translation>
    </message>
    <message>
        <source>As %1 saw it</source>
        <translation>%1视角</translation>
    </message>
    <message>
        <source>The file is damaged from here on. %1</source>
        <translation>文件从这里开始损坏。%1</translation>
    </message>
    <message>
        <source>Save your comments and variations?</source>
        <translation>要保存你的评注和变着吗？</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Whose formation do you want to save?</source>
        <translation>要收藏哪一家的布阵？</translation>
    </message>
    <message>
        <source>%1&apos;s formation</source>
        <translation>%1的布阵</translation>
    </message>
    <message>
        <source>“%1” is saved under Formations.</source>
        <translation>“%1”已存入布阵库。</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>已导出。</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放/暂停</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>回到开局</translation>
    </message>
    <message>
        <source>Previous battle</source>
        <translation>上一次碰子</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next battle</source>
        <translation>下一次碰子</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>跳到终局</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Computer&apos;s speed</source>
        <translation>电脑行棋速度</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>不等待</translation>
    </message>
    <message>
        <source>Score %1 (won %2, drawn %3, lost %4)</source>
        <translation>积分 %1（%2 胜 %3 和 %4 负）</translation>
    </message>
    <message>
        <source>Assisted %1 (won %2, drawn %3, lost %4)</source>
        <translation>辅助对局 %1 分（%2 胜 %3 和 %4 负）</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>撤销删除</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Save the changes to this formation?</source>
        <translation>要保存对这个布阵的修改吗？</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Saved as a draft. Place every piece before you play with it.</source>
        <translation>已存为草稿，摆完后才能用于对局。</translation>
    </message>
    <message>
        <source>Deleted. “Undo delete” brings it back.</source>
        <translation>已删除。点“撤销删除”可以找回。</translation>
    </message>
    <message>
        <source>Zhanqi formation</source>
        <translation>战棋布阵</translation>
    </message>
    <message>
        <source>QQ formation</source>
        <translation>QQ 布局文件</translation>
    </message>
    <message>
        <source>New game of %1</source>
        <translation>%1：新对局</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不限时</translation>
    </message>
    <message>
        <source>%1 seconds a move</source>
        <translation>每步 %1 秒</translation>
    </message>
    <message>
        <source>Ranks shown</source>
        <translation>明暗</translation>
    </message>
    <message>
        <source>Players</source>
        <comment>how many</comment>
        <translation>人数</translation>
    </message>
    <message>
        <source>Computer&apos;s level</source>
        <translation>对手棋力</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>我方颜色</translation>
    </message>
    <message>
        <source>Move clock (QQ rules)</source>
        <translation>步时（仅 QQ 规则）</translation>
    </message>
    <message>
        <source>Set up my army</source>
        <translation>去布阵</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>修改未能保存。</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Zhanqi game</source>
        <translation>战棋棋谱</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里接着下</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>你的座位</translation>
    </message>
    <message>
        <source>The replay will not change. The new game is scored as assisted.</source>
        <translation>原棋谱保持不变，新对局记为辅助对局。</translation>
    </message>
    <message>
        <source>Drop a piece here to take it off</source>
        <translation>拖到这里即可撤下棋子</translation>
    </message>
    <message numerus="yes">
        <source>%n left to place</source>
        <translation>
            <numerusform>还有 %n 枚没摆</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Fill the rest</source>
        <translation>自动补齐</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>随机换阵</translation>
    </message>
    <message>
        <source>Copy as letters</source>
        <translation>复制为字母</translation>
    </message>
    <message>
        <source>Copy as Chinese names</source>
        <translation>复制为棋子名称</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Cannot paste: %1</source>
        <translation>无法粘贴：%1</translation>
    </message>
    <message>
        <source>Click two pieces to swap them, or drag one. Right-click to take one off.</source>
        <translation>点两枚棋子即可对调，也可以拖动；右键撤下。</translation>
    </message>
    <message>
        <source>Pick a piece from the tray, then click a marked place.</source>
        <translation>从棋盒里选一枚棋子，再点亮起的位置。</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 (draft)</source>
        <translation>%1（草稿）</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>Search formations</source>
        <translation>搜索布阵</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>which of the games</comment>
        <translation>棋种</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>hidden piece</source>
        <translation>暗子</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%1的%2</translation>
    </message>
    <message>
        <source>%1 attacked %2 and lost.</source>
        <translation>%1撞死在%2上。</translation>
    </message>
    <message>
        <source>%1 took %2.</source>
        <translation>%1吃掉了%2。</translation>
    </message>
    <message>
        <source>%1 attacked %2, and both fell.</source>
        <translation>%1进攻%2，同归于尽。</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1认输。</translation>
    </message>
    <message>
        <source>%1 left the game.</source>
        <translation>%1退出对局。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1走了 %2。</translation>
    </message>
    <message>
        <source>%1 skipped a turn.</source>
        <translation>%1跳过一步。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a result</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 falls to %2</source>
        <translation>%1撞%2阵亡</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1吃%2</translation>
    </message>
    <message>
        <source>%1 trades with %2</source>
        <translation>%1兑%2</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未下完</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>中途放弃</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1获胜</translation>
    </message>
    <message>
        <source>%1 and %2 won</source>
        <translation>%1、%2获胜</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>双方同意和棋。</translation>
    </message>
    <message>
        <source>The game was abandoned.</source>
        <translation>对局中途放弃。</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>稳健</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>老手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>电脑 %1 级</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>defeated</source>
        <translation>已出局</translation>
    </message>
    <message>
        <source>Army strength</source>
        <translation>各方兵力</translation>
    </message>
    <message>
        <source>Siguo</source>
        <translation>四国大战棋</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南家</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东家</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北家</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西家</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>工兵</translation>
    </message>
    <message>
        <source>Lieutenant</source>
        <translation>排长</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>连长</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>营长</translation>
    </message>
    <message>
        <source>Colonel</source>
        <translation>团长</translation>
    </message>
    <message>
        <source>Brigadier</source>
        <translation>旅长</translation>
    </message>
    <message>
        <source>Major General</source>
        <translation>师长</translation>
    </message>
    <message>
        <source>General</source>
        <translation>军长</translation>
    </message>
    <message>
        <source>Marshal</source>
        <translation>司令</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>军旗</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>经典规则</translation>
    </message>
    <message>
        <source>QQ rules</source>
        <translation>QQ 规则</translation>
    </message>
    <message>
        <source>An officer that hits a Mine destroys it, and falls too.</source>
        <translation>军官撞雷，同归于尽。</translation>
    </message>
    <message>
        <source>An Engineer&apos;s attack shows the defender&apos;s rank.</source>
        <translation>工兵去碰的子要亮明。</translation>
    </message>
    <message>
        <source>On the railway a piece may turn once.</source>
        <translation>走铁路可以拐一次弯。</translation>
    </message>
    <message>
        <source>An officer that hits a Mine falls, and the Mine stays.</source>
        <translation>军官撞雷阵亡，地雷还在。</translation>
    </message>
    <message>
        <source>An Engineer&apos;s attack shows nothing.</source>
        <translation>工兵碰子不亮子。</translation>
    </message>
    <message>
        <source>Only Engineers turn right angles on the railway.</source>
        <translation>只有工兵能拐直角，弯道算直行。</translation>
    </message>
    <message>
        <source>Only mine</source>
        <translation>四暗：只看得到自己的</translation>
    </message>
    <message>
        <source>Everyone&apos;s</source>
        <translation>全明：都看得到</translation>
    </message>
    <message>
        <source>Mine and my partner&apos;s</source>
        <translation>双明：看得到自己和对家的</translation>
    </message>
    <message>
        <source>Four: two against two</source>
        <translation>四人：二对二</translation>
    </message>
    <message>
        <source>Two: one against one</source>
        <translation>两人：一对一</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>对局已经结束。</translation>
    </message>
    <message>
        <source>That is not a move on this board.</source>
        <translation>棋盘上没有这样的着法。</translation>
    </message>
    <message>
        <source>There is no piece on %1.</source>
        <translation>%1 上没有棋子。</translation>
    </message>
    <message>
        <source>That is not your piece.</source>
        <translation>这不是你的子。</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>还没轮到你。</translation>
    </message>
    <message>
        <source>That player is not in the game.</source>
        <translation>这一家不在对局中。</translation>
    </message>
    <message>
        <source>You cannot attack your own piece.</source>
        <translation>不能攻击自己的棋子。</translation>
    </message>
    <message>
        <source>You cannot attack your partner&apos;s piece.</source>
        <translation>不能攻击对家的棋子。</translation>
    </message>
    <message>
        <source>A Mine never moves.</source>
        <translation>地雷不能移动。</translation>
    </message>
    <message>
        <source>The Flag never moves.</source>
        <translation>军旗不能移动。</translation>
    </message>
    <message>
        <source>A piece in a headquarters cannot move.</source>
        <translation>大本营里的棋子不能移动。</translation>
    </message>
    <message>
        <source>A piece in a camp cannot be attacked.</source>
        <translation>不能攻击行营里的棋子。</translation>
    </message>
    <message>
        <source>Another piece is blocking the railway.</source>
        <translation>铁路上有子挡着，过不去。</translation>
    </message>
    <message>
        <source>Only an Engineer may turn more than once on the railway.</source>
        <translation>只有工兵能在铁路上多次拐弯。</translation>
    </message>
    <message>
        <source>Only an Engineer may turn a right angle on the railway.</source>
        <translation>只有工兵能在铁路上拐直角。</translation>
    </message>
    <message>
        <source>Off the railway, a piece moves one step at a time.</source>
        <translation>不在铁路上，一次只能走一步。</translation>
    </message>
    <message>
        <source>The classic rules do not allow skipping a turn.</source>
        <translation>经典规则不允许跳过。</translation>
    </message>
    <message>
        <source>There are no rules called “%1”.</source>
        <translation>没有名为“%1”的规则。</translation>
    </message>
    <message>
        <source>There is no visibility called “%1”.</source>
        <translation>没有名为“%1”的明暗方式。</translation>
    </message>
    <message>
        <source>There is no seat called “%1”.</source>
        <translation>没有名为“%1”的座位。</translation>
    </message>
    <message>
        <source>A game needs formations for all four seats, or for two opposite ones.</source>
        <translation>对局需要四家的布阵，或相对两家的布阵。</translation>
    </message>
    <message>
        <source>The first mover, %1, has no formation.</source>
        <translation>先走的 %1 没有布阵。</translation>
    </message>
    <message>
        <source>Formation of %1: </source>
        <translation>%1 的布阵：</translation>
    </message>
    <message>
        <source>“%1” is not a piece.</source>
        <translation>“%1”不是棋子。</translation>
    </message>
    <message>
        <source>There are too many of the piece “%1”: an army has %2.</source>
        <translation>棋子“%1”太多了，每家只有 %2 枚。</translation>
    </message>
    <message>
        <source>The formation is unfinished. Pieces still to place: %1.</source>
        <translation>布阵还没摆完，还差 %1 枚棋子。</translation>
    </message>
    <message>
        <source>Camps must be empty at the start.</source>
        <translation>开局时行营必须空着。</translation>
    </message>
    <message>
        <source>A camp is marked where a piece must stand.</source>
        <translation>该放棋子的位置被标成了行营。</translation>
    </message>
    <message>
        <source>Set up your pieces in your own area.</source>
        <translation>只能在己方阵地布阵。</translation>
    </message>
    <message>
        <source>The Flag must be in a headquarters.</source>
        <translation>军旗必须放在大本营。</translation>
    </message>
    <message>
        <source>Mines must be in the last two rows.</source>
        <translation>地雷只能放在最后两排。</translation>
    </message>
    <message>
        <source>A Bomb cannot start in the front row.</source>
        <translation>炸弹不能放在第一排。</translation>
    </message>
    <message>
        <source>The Flag is exposed: put a Mine or a strong piece on %1.</source>
        <translation>军旗缺少保护：建议在 %1 放地雷或大子。</translation>
    </message>
    <message>
        <source>The strong piece on %1 is wasted: it can never leave the headquarters.</source>
        <translation>%1 的大子浪费了：大本营里的子不能动。</translation>
    </message>
    <message>
        <source>The Engineer on %1 is shut in by your own Mines.</source>
        <translation>%1 上的工兵被自己的地雷堵死了。</translation>
    </message>
    <message>
        <source>The Bomb on %1 is shut in by your own Mines.</source>
        <translation>%1 上的炸弹被自己的地雷堵死了。</translation>
    </message>
    <message>
        <source>The officer on %1 is shut in by your own Mines.</source>
        <translation>%1 上的大子被自己的地雷堵死了。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>无法读取文件（%1）。</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>无法写入文件（%1）。</translation>
    </message>
    <message>
        <source>The file cannot be deleted (%1).</source>
        <translation>无法删除文件（%1）。</translation>
    </message>
    <message>
        <source>The file is too large: the limit is 64 MiB.</source>
        <translation>文件超过了 64 MiB 的上限。</translation>
    </message>
    <message>
        <source>A line has more than the limit of 100,000 moves.</source>
        <translation>单条着法线超过了 10 万步的上限。</translation>
    </message>
    <message>
        <source>The file is not valid UTF-8 JSON: it breaks at line %1, column %2.</source>
        <translation>文件不是有效的 UTF-8 JSON：第 %1 行第 %2 列有误。</translation>
    </message>
    <message>
        <source>Its “format” is neither zhanqi-match nor zhanqi-formation.</source>
        <translation>文件的“format”既不是 zhanqi-match，也不是 zhanqi-formation。</translation>
    </message>
    <message>
        <source>The file is from a newer Zhanqi: it has version %1, and this program reads up to version %2.</source>
        <translation>文件来自更新版本的战棋：格式版本为 %1，本程序最高支持版本 %2。</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>缺少“%1”字段。</translation>
    </message>
    <message>
        <source>The value of “%1” is not valid.</source>
        <translation>“%1”字段的值无效。</translation>
    </message>
    <message>
        <source>This program has no game called “%1”.</source>
        <translation>本程序没有名为“%1”的棋种。</translation>
    </message>
    <message>
        <source>Move %1 (%2): </source>
        <translation>第 %1 步（%2）：</translation>
    </message>
    <message>
        <source>Variation entry %1 (%2): </source>
        <translation>变着第 %1 项（%2）：</translation>
    </message>
    <message>
        <source>That is a formation, not a game.</source>
        <translation>这是布阵文件，不是棋谱。</translation>
    </message>
    <message>
        <source>That is a game, not a formation.</source>
        <translation>这是棋谱文件，不是布阵。</translation>
    </message>
    <message>
        <source>This can only be saved as: %1</source>
        <translation>只能保存为以下格式：%1</translation>
    </message>
    <message>
        <source>There is no text encoding called “%1”.</source>
        <translation>没有名为“%1”的文字编码。</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 characters for a formation.</source>
        <translation>文字超过了布阵 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>This is not a QQ %1 file.</source>
        <translation>这不是 QQ 的 %1 文件。</translation>
    </message>
    <message>
        <source>The file is cut short after %1 bytes.</source>
        <translation>文件不完整，只有 %1 字节。</translation>
    </message>
    <message>
        <source>No piece has the code %1.</source>
        <translation>没有编号为 %1 的棋子。</translation>
    </message>
    <message>
        <source>Record %1, after move %2: </source>
        <translation>第 %1 条记录（第 %2 步之后）：</translation>
    </message>
    <message>
        <source>The record is of an unknown type.</source>
        <translation>无法识别这条记录的类型。</translation>
    </message>
    <message>
        <source>The battle&apos;s recorded result is against the rules.</source>
        <translation>记录的碰子结果不合规则。</translation>
    </message>
    <message>
        <source>The record shows a Flag at the wrong time or place.</source>
        <translation>记录的亮旗时机或位置不对。</translation>
    </message>
    <message>
        <source>The file and the rules disagree on whether %1 is out.</source>
        <translation>关于 %1 是否出局，文件与规则不符。</translation>
    </message>
    <message>
        <source>In the file, %1 skips out of turn.</source>
        <translation>文件记录 %1 跳过，但当时没有轮到这一家。</translation>
    </message>
    <message>
        <source>both fall</source>
        <translation>同归于尽</translation>
    </message>
    <message>
        <source>attacker falls</source>
        <translation>进攻方阵亡</translation>
    </message>
    <message>
        <source>attacker wins</source>
        <translation>进攻方吃子</translation>
    </message>
    <message>
        <source>This game has no --%1.</source>
        <translation>这个棋种没有 --%1 选项。</translation>
    </message>
    <message>
        <source>Play computer players against each other: a level, a character, random, greedy or an engine&apos;s path.</source>
        <translation>让电脑互相对弈，棋手可以是级别数字、人物、random、greedy 或引擎的路径。</translation>
    </message>
    <message>
        <source>With a FILE, --ply N stops after N moves; --rules, --size and --encoding supply what a foreign file does not say.</source>
        <translation>读取文件时，--ply N 表示只走到第 N 步；--rules、--size 和 --encoding 用来补充外来文件未注明的规则、棋盘大小和编码。</translation>
    </message>
    <message>
        <source>%1 forfeits game %2. %3</source>
        <translation>%1 在第 %2 局被判负。%3</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Resign for %1?</source>
        <translation>%1确定认输吗？</translation>
    </message>
    <message>
        <source>Let Zhanqi take over</source>
        <translation>改由战棋电脑接手</translation>
    </message>
    <message>
        <source>Copy the moves</source>
        <translation>复制着法</translation>
    </message>
    <message>
        <source>The first player</source>
        <translation>先摆方</translation>
    </message>
    <message>
        <source>The second player</source>
        <translation>后手方</translation>
    </message>
    <message>
        <source>%1 has stopped. %2 Your game is safe. Press Space to try again.</source>
        <translation>%1 已停止。%2对局还在，按空格键重试。</translation>
    </message>
    <message>
        <source>Main line</source>
        <translation>回到主线</translation>
    </message>
    <message>
        <source>Delete line</source>
        <translation>删除变着</translation>
    </message>
    <message>
        <source>Label on %1</source>
        <translation>%1 的标记</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Reopen with other rules or encoding…</source>
        <translation>换规则或编码重新打开…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Suggested move: %1</source>
        <translation>电脑建议：%1</translation>
    </message>
    <message>
        <source>My position</source>
        <translation>我的局面</translation>
    </message>
    <message>
        <source>Number the stones</source>
        <translation>显示步数</translation>
    </message>
    <message>
        <source>Confirm a stone with a second click</source>
        <translation>落子需再次点击确认</translation>
    </message>
    <message>
        <source>Play from here…</source>
        <translation>从此局面对弈…</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局规则</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>每方 %n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>添加引擎…</translation>
    </message>
    <message>
        <source>Gomocup engines</source>
        <translation>Gomocup 引擎</translation>
    </message>
    <message>
        <source>The engine cannot be added.</source>
        <translation>无法添加该引擎。</translation>
    </message>
    <message>
        <source>If you play there, you lose.</source>
        <translation>下在这里就输了。</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>仍然落子</translation>
    </message>
    <message>
        <source>Piskvork, main line only</source>
        <translation>Piskvork（仅主线）</translation>
    </message>
    <message>
        <source>Move text, main line only</source>
        <translation>着法文本（仅主线）</translation>
    </message>
    <message>
        <source>How to read this file</source>
        <translation>文件读取方式</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>以文件为准</translation>
    </message>
    <message>
        <source>Board size, if the file does not say</source>
        <translation>棋盘路数（文件未注明时）</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文字编码</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Five in a row, with or without fouls.</source>
        <translation>五子连线，有禁手、无禁手都能下。</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>连珠</translation>
    </message>
    <message>
        <source>Five or more in a row wins.</source>
        <translation>五连或长连即胜。</translation>
    </message>
    <message>
        <source>No fouls.</source>
        <translation>双方都没有禁手。</translation>
    </message>
    <message>
        <source>Exactly five in a row wins.</source>
        <translation>恰好五连才算胜。</translation>
    </message>
    <message>
        <source>Six or more does not count.</source>
        <translation>长连不算。</translation>
    </message>
    <message>
        <source>Swap2: one opens, the other chooses a colour</source>
        <translation>Swap2：一方摆开局，另一方选色</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由开局</translation>
    </message>
    <message>
        <source>Swap2: choose your colour. White moves next.</source>
        <translation>Swap2：请选择执黑还是执白，接下来由白方落子。</translation>
    </message>
    <message>
        <source>Click an intersection to place a stone.</source>
        <translation>点击交叉点落子。</translation>
    </message>
    <message>
        <source>Swap2: place black, white and black. Keep it even, since your opponent then chooses a colour.</source>
        <translation>Swap2：请依次摆下黑、白、黑三子。之后由对手选色，所以要摆得均衡。</translation>
    </message>
    <message>
        <source>Swap2: add a white and a black stone. Your opponent then chooses a colour.</source>
        <translation>Swap2：请再摆一白一黑两子，之后由对手选色。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Black and White in turn</source>
        <translation>黑白交替</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>摆子</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>行棋方</translation>
    </message>
    <message>
        <source>Click to place a stone. Right-click to take one off.</source>
        <translation>点击摆子，右键拿掉。</translation>
    </message>
    <message>
        <source>%1 adds two stones.</source>
        <translation>%1再摆两子。</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1选择%2。</translation>
    </message>
    <message>
        <source>Add two</source>
        <translation>再摆两子</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>选%1</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1超时。</translation>
    </message>
    <message>
        <source>%1 made five in a row.</source>
        <translation>%1连成五子。</translation>
    </message>
    <message>
        <source>There is nowhere left to play.</source>
        <translation>已经没有地方可下了。</translation>
    </message>
    <message>
        <source>%1 is not on a board of %2×%2.</source>
        <translation>%1 不在 %2×%2 的棋盘上。</translation>
    </message>
    <message>
        <source>There is already a stone on %1.</source>
        <translation>%1 上已经有棋子了。</translation>
    </message>
    <message>
        <source>A colour must be chosen first.</source>
        <translation>请先选择执黑还是执白。</translation>
    </message>
    <message>
        <source>You cannot choose that now.</source>
        <translation>现在不能做这个选择。</translation>
    </message>
    <message>
        <source>It is the other colour&apos;s turn.</source>
        <translation>现在轮到另一方落子。</translation>
    </message>
    <message>
        <source>Overline: Black may not make six or more in a row.</source>
        <translation>长连禁手：黑方不能连成六子或更多。</translation>
    </message>
    <message>
        <source>Double four: Black may not make two fours with one stone.</source>
        <translation>四四禁手：黑方不能一子同时形成两个四。</translation>
    </message>
    <message>
        <source>Double three: Black may not make two open threes with one stone.</source>
        <translation>三三禁手：黑方不能一子同时形成两个活三。</translation>
    </message>
    <message>
        <source>The board must be square and 9 to 22 wide, not %1.</source>
        <translation>棋盘必须是 9 到 22 路的正方形，不能是 %1。</translation>
    </message>
    <message>
        <source>Renju is played on 15×15 only.</source>
        <translation>连珠只能用 15 路棋盘。</translation>
    </message>
    <message>
        <source>A position may not start with five in a row, as from %1 to %2.</source>
        <translation>起始局面不能已有五连，而 %1 到 %2 已连成五子。</translation>
    </message>
    <message>
        <source>The file is not in the %1 format.</source>
        <translation>文件不是 %1 格式。</translation>
    </message>
    <message>
        <source>There are no moves.</source>
        <translation>没有任何着法。</translation>
    </message>
    <message>
        <source>Stones can be set up only before the first move or variation.</source>
        <translation>只能在第一步和第一路变着之前摆子。</translation>
    </message>
    <message>
        <source>This format needs stones that alternate, Black first. Use .zqm or .sgf for this position.</source>
        <translation>该格式要求黑先白后、交替落子。这个局面请用 .zqm 或 .sgf 保存。</translation>
    </message>
    <message>
        <source>Some text is not valid %1. Name the file&apos;s encoding to read it.</source>
        <translation>部分文字不是有效的 %1 编码，请指定文件的编码。</translation>
    </message>
    <message>
        <source>Branches left out because they cannot be played: %1. The first: </source>
        <translation>有 %1 路变着不合规则，已略去。第一个的原因：</translation>
    </message>
    <message>
        <source>An engine is a program whose file name starts with “pbrain-”.</source>
        <translation>引擎必须是文件名以“pbrain-”开头的程序。</translation>
    </message>
    <message>
        <source>The engine could not be started (%1).</source>
        <translation>无法启动引擎（%1）。</translation>
    </message>
    <message>
        <source>The engine gave no answer within %1 seconds.</source>
        <translation>引擎在 %1 秒内没有应答。</translation>
    </message>
    <message>
        <source>The engine quit without an answer.</source>
        <translation>引擎没有应答就退出了。</translation>
    </message>
    <message>
        <source>The engine printed more than 1 MiB without an answer.</source>
        <translation>引擎输出超过 1 MiB 仍未应答。</translation>
    </message>
    <message>
        <source>The engine answered “%1”.</source>
        <translation>引擎回答“%1”。</translation>
    </message>
    <message>
        <source>The engine played “%1”, which is illegal: </source>
        <translation>引擎下了“%1”，不合规则：</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>确定认输吗？</translation>
    </message>
    <message>
        <source>This game has already been scored.</source>
        <translation>本局已经计过分。</translation>
    </message>
    <message>
        <source>Save this position…</source>
        <translation>收藏局面…</translation>
    </message>
    <message>
        <source>Print what each piece hidden from a seat is likely to be.</source>
        <translation>输出某一方看不到的每枚棋子可能是什么。</translation>
    </message>
    <message>
        <source>March here</source>
        <translation>行军至此</translation>
    </message>
    <message>
        <source>Stop the march</source>
        <translation>停止行军</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>你已出局</translation>
    </message>
    <message>
        <source>Your army is home</source>
        <translation>你已全军回关</translation>
    </message>
    <message>
        <source>The march has stopped. %1</source>
        <translation>行军已停止。%1</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>点评</translation>
    </message>
    <message>
        <source>Moves reviewed: %1. Key moves: %2.</source>
        <translation>共点评 %1 步，其中 %2 处是要点。</translation>
    </message>
    <message>
        <source>Animate the moves</source>
        <translation>走棋动画</translation>
    </message>
    <message>
        <source>Show what a hidden piece can be when I point at it</source>
        <translation>记子助手：指向暗子时显示它可能是什么</translation>
    </message>
    <message>
        <source>Shade the territory</source>
        <translation>显示领地</translation>
    </message>
    <message>
        <source>Live analysis</source>
        <translation>实时分析</translation>
    </message>
    <message>
        <source>Engine to analyse with</source>
        <translation>用哪个引擎分析</translation>
    </message>
    <message>
        <source>There is nothing to analyse here.</source>
        <translation>这里没有可分析的着法。</translation>
    </message>
    <message>
        <source>Partner&apos;s level</source>
        <translation>对家棋力</translation>
    </message>
    <message>
        <source>Zhanqi&apos;s engine</source>
        <translation>内置引擎</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>你的%1</translation>
    </message>
    <message>
        <source>From where it started, it cannot be: %1</source>
        <translation>从布阵位置看，不可能是：%1</translation>
    </message>
    <message>
        <source>It moved on move %1, so it cannot be: %2</source>
        <translation>第 %1 步走动过，不可能是：%2</translation>
    </message>
    <message>
        <source>Move %1 could only have been made by: %2</source>
        <translation>第 %1 步的走法，只可能是：%2</translation>
    </message>
    <message>
        <source>It beat %1 on move %2</source>
        <translation>第 %2 步吃掉了%1</translation>
    </message>
    <message>
        <source>On move %2, %1 attacked it and lost</source>
        <translation>第 %2 步%1撞死在它上面</translation>
    </message>
    <message>
        <source>It gave check on move %1, so it is a person</source>
        <translation>第 %1 步将过军，所以是人物</translation>
    </message>
    <message>
        <source>It stood next to a State on move %1 without giving check, so it is not a person</source>
        <translation>第 %1 步紧挨国号却没有将军，所以不是人物</translation>
    </message>
    <message>
        <source>Accounted for elsewhere: %1</source>
        <translation>已确定在别处：%1</translation>
    </message>
    <message>
        <source>This fight should cost the enemy more than you.</source>
        <translation>这次交手多半是对方吃亏。</translation>
    </message>
    <message>
        <source>It makes five.</source>
        <translation>连成五子。</translation>
    </message>
    <message>
        <source>It blocks a four.</source>
        <translation>挡住冲四。</translation>
    </message>
    <message>
        <source>It blocks an open three.</source>
        <translation>挡住活三。</translation>
    </message>
    <message>
        <source>It makes a four, which must be answered.</source>
        <translation>冲四，对方必须应。</translation>
    </message>
    <message>
        <source>It makes an open three, and keeps the attack.</source>
        <translation>做成活三，保持先手。</translation>
    </message>
    <message>
        <source>It wins by force.</source>
        <translation>这样下必胜。</translation>
    </message>
    <message>
        <source>It takes the State.</source>
        <translation>直接吃掉国号。</translation>
    </message>
    <message>
        <source>Your State is in danger, and this is the best answer.</source>
        <translation>国号告急，这是最好的应法。</translation>
    </message>
    <message>
        <source>It gives check.</source>
        <translation>将军。</translation>
    </message>
    <message>
        <source>It surrounds a group in the Plain.</source>
        <translation>围歼中原区里的一块棋。</translation>
    </message>
    <message>
        <source>It improves the position.</source>
        <translation>改善局面。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a move, and why</comment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>win in %1</source>
        <translation>%1 步胜</translation>
    </message>
    <message>
        <source>loss in %1</source>
        <translation>%1 步负</translation>
    </message>
    <message>
        <source>W%1</source>
        <comment>win in</comment>
        <translation>胜%1</translation>
    </message>
    <message>
        <source>L%1</source>
        <comment>loss in</comment>
        <translation>负%1</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>败着</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>转折点</translation>
    </message>
    <message>
        <source>Go alone</source>
        <translation>单独走</translation>
    </message>
    <message>
        <source>Ride with the %1 on %2</source>
        <translation>与 %2 的%1同行</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>将军！</translation>
    </message>
    <message>
        <source>Stand-off</source>
        <translation>相持</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>远射</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>围歼</translation>
    </message>
    <message>
        <source>Land</source>
        <comment>territory</comment>
        <translation>领地</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>pieces left</comment>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>pieces home</comment>
        <translation>回关</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>in a ranking</comment>
        <translation>名次</translation>
    </message>
    <message>
        <source>Net captures</source>
        <translation>净吃子数</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>剩余棋子</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完成顺序</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>第 %1</translation>
    </message>
    <message>
        <source>out</source>
        <translation>出局</translation>
    </message>
    <message>
        <source>%1 and %2 are level on every count.</source>
        <translation>%1与%2各项都相同。</translation>
    </message>
    <message>
        <source>%1 has more pieces left than %2.</source>
        <translation>%1剩下的棋子比%2多。</translation>
    </message>
    <message>
        <source>%1 is ahead of %2 on net captures.</source>
        <translation>%1的净吃子数比%2多。</translation>
    </message>
    <message>
        <source>%1 finished before %2.</source>
        <translation>%1比%2先完成。</translation>
    </message>
    <message>
        <source>%1 has more pieces home than %2.</source>
        <translation>%1回关的棋子比%2多。</translation>
    </message>
    <message>
        <source>%1 attacked %2: a stand-off, and both stay.</source>
        <translation>%1攻击%2，双方相持，各留原位。</translation>
    </message>
    <message>
        <source>Check! %1 threatens the State of %2.</source>
        <translation>%2国号告急！%1下一步就能吃它。</translation>
    </message>
    <message>
        <source>The State of %1 is one move from being surrounded.</source>
        <translation>%1的国号只剩一口气了。</translation>
    </message>
    <message>
        <source>%1 has brought its whole army home.</source>
        <translation>%1已全军回关。</translation>
    </message>
    <message>
        <source>stand-off</source>
        <translation>相持</translation>
    </message>
    <message>
        <source>Check by %1!</source>
        <translation>%1方叫将！</translation>
    </message>
    <message>
        <source>Cornered!</source>
        <translation>只剩一气！</translation>
    </message>
    <message>
        <source>All share first place</source>
        <translation>三家并列第一</translation>
    </message>
    <message>
        <source>%1 and %2 share first place</source>
        <translation>%1、%2并列第一</translation>
    </message>
    <message>
        <source>Nothing has happened for a long time, so the game is counted.</source>
        <translation>久无战事，开始清点。</translation>
    </message>
    <message>
        <source>Every army is home.</source>
        <translation>各家都已回关。</translation>
    </message>
    <message>
        <source>Everyone else, please look away.</source>
        <translation>其他人请回避。</translation>
    </message>
    <message>
        <source>Pass the screen to %1</source>
        <translation>请把屏幕交给%1方</translation>
    </message>
    <message>
        <source>I am %1: show my pieces</source>
        <translation>我是%1方，显示我的棋子</translation>
    </message>
    <message numerus="yes">
        <source>Count in %n turn(s)</source>
        <translation>
            <numerusform>再 %n 步无吃子即清点</numerusform>
        </translation>
    </message>
    <message>
        <source>Sanguo</source>
        <translation>三国战棋</translation>
    </message>
    <message>
        <source>Three kingdoms fight for land.</source>
        <translation>魏蜀吴三家逐鹿中原。</translation>
    </message>
    <message>
        <source>Wei</source>
        <translation>魏</translation>
    </message>
    <message>
        <source>Shu</source>
        <translation>蜀</translation>
    </message>
    <message>
        <source>Wu</source>
        <translation>吴</translation>
    </message>
    <message>
        <source>Soldier</source>
        <translation>士卒</translation>
    </message>
    <message>
        <source>Captain</source>
        <comment>Sanguo</comment>
        <translation>军侯</translation>
    </message>
    <message>
        <source>Major</source>
        <comment>Sanguo</comment>
        <translation>军司马</translation>
    </message>
    <message>
        <source>Colonel</source>
        <comment>Sanguo</comment>
        <translation>校尉</translation>
    </message>
    <message>
        <source>General</source>
        <comment>Sanguo</comment>
        <translation>将军</translation>
    </message>
    <message>
        <source>Grand Commander</source>
        <translation>大都督</translation>
    </message>
    <message>
        <source>Chancellor</source>
        <translation>丞相</translation>
    </message>
    <message>
        <source>Emperor</source>
        <translation>皇帝</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>战马</translation>
    </message>
    <message>
        <source>Chariot</source>
        <translation>战车</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <translation>弓弩</translation>
    </message>
    <message>
        <source>State</source>
        <translation>国号</translation>
    </message>
    <message>
        <source>Chancellor of %1</source>
        <translation>%1相</translation>
    </message>
    <message>
        <source>State of Wei</source>
        <translation>北魏（国号）</translation>
    </message>
    <message>
        <source>State of Shu</source>
        <translation>蜀汉（国号）</translation>
    </message>
    <message>
        <source>State of Wu</source>
        <translation>东吴（国号）</translation>
    </message>
    <message>
        <source>Central Plain</source>
        <translation>中原区</translation>
    </message>
    <message>
        <source>Rim of the Plain</source>
        <translation>中原区边缘</translation>
    </message>
    <message>
        <source>%1&apos;s pass</source>
        <translation>%1国关隘</translation>
    </message>
    <message>
        <source>%1&apos;s camp</source>
        <translation>%1国营寨</translation>
    </message>
    <message>
        <source>Mobile, hidden</source>
        <translation>运动战·暗弈</translation>
    </message>
    <message>
        <source>Mobile, open</source>
        <translation>运动战·明弈</translation>
    </message>
    <message>
        <source>Positional, hidden</source>
        <translation>阵地战·暗弈</translation>
    </message>
    <message>
        <source>Positional, open</source>
        <translation>阵地战·明弈</translation>
    </message>
    <message>
        <source>Bring the most pieces home to your pass.</source>
        <translation>把尽量多的棋子带回己方关隘。</translation>
    </message>
    <message>
        <source>Pieces are hidden, and a referee judges.</source>
        <translation>棋子不公开，由裁判判定。</translation>
    </message>
    <message>
        <source>Pieces are shown; hop, carry and shoot.</source>
        <translation>棋子公开，可跳跃、同行、远射。</translation>
    </message>
    <message>
        <source>Three: Wei, Shu and Wu</source>
        <translation>三人：魏、蜀、吴</translation>
    </message>
    <message>
        <source>Two: Wei and Shu</source>
        <translation>两人：魏、蜀</translation>
    </message>
    <message>
        <source>Click a piece, then where it should go. Click a far point to march there. Scroll to zoom.</source>
        <translation>先点棋子，再点落点；点远处，它会一步步走过去。滚轮缩放。</translation>
    </message>
    <message>
        <source>A kingdom passes only when it has no legal move.</source>
        <translation>只有无棋可走时才能停一手。</translation>
    </message>
    <message>
        <source>In the positional game the State never moves.</source>
        <translation>阵地战中国号不能移动。</translation>
    </message>
    <message>
        <source>The State never attacks.</source>
        <translation>国号不能攻击。</translation>
    </message>
    <message>
        <source>Every move is along one straight line.</source>
        <translation>每一步都必须沿一条直线走。</translation>
    </message>
    <message>
        <source>Another piece is in the way.</source>
        <translation>中间有棋子挡着。</translation>
    </message>
    <message>
        <source>A person or a State steps one point, unless it hops, rides or stays in the Plain.</source>
        <translation>人物和国号每次只走一格，除非跳跃、同行或在中原区内连走。</translation>
    </message>
    <message>
        <source>Hops, carries and shots are for open play only.</source>
        <translation>跳跃、同行和远射只用于明弈。</translation>
    </message>
    <message>
        <source>A carry takes a person or a State, and its own Horse or Chariot next to it.</source>
        <translation>同行需要一个人物或国号，以及与它相邻的己方战马或战车。</translation>
    </message>
    <message>
        <source>In a carry both pieces need a clear way.</source>
        <translation>同行时两枚棋子的路上都不能有阻挡。</translation>
    </message>
    <message>
        <source>No piece may stop in another kingdom&apos;s pass.</source>
        <translation>棋子不能停在别家的关隘里。</translation>
    </message>
    <message>
        <source>A piece that is home cannot leave or attack.</source>
        <translation>已回关的棋子不能出关，也不能攻击。</translation>
    </message>
    <message>
        <source>A piece that is home cannot be attacked.</source>
        <translation>已回关的棋子不受攻击。</translation>
    </message>
    <message>
        <source>A piece in the Central Plain cannot be attacked, only surrounded.</source>
        <translation>中原区内的棋子不受攻击，只能围歼。</translation>
    </message>
    <message>
        <source>From the Plain, only pieces on the rim attack.</source>
        <translation>中原区内只有边缘上的棋子能向外攻击。</translation>
    </message>
    <message>
        <source>Your piece cannot beat that one. Point at a piece to see what it beats.</source>
        <translation>这个子吃不了它。指向棋子，可以看它能吃什么。</translation>
    </message>
    <message>
        <source>A State may be taken only on the turn after check is called.</source>
        <translation>必须先将军，下一步才能吃国号。</translation>
    </message>
    <message>
        <source>That would leave your own group in the Plain with no empty neighbour.</source>
        <translation>这样走，己方在中原区的棋块就没有气了。</translation>
    </message>
    <message>
        <source>Your State is in danger.</source>
        <translation>你的国号告急。</translation>
    </message>
    <message>
        <source>The way there is blocked.</source>
        <translation>那里过不去。</translation>
    </message>
    <message>
        <source>The formation has %1 entries, but needs %2, any camps included.</source>
        <translation>布阵有 %1 项，连同行营（如果有）应为 %2 项。</translation>
    </message>
    <message>
        <source>A game needs formations for Wei and Shu, with or without Wu.</source>
        <translation>对局必须有魏、蜀两家的布阵，吴可有可无。</translation>
    </message>
    <message>
        <source>The State starts in the middle of the back row.</source>
        <translation>国号必须放在底排正中。</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1（已恢复）</translation>
    </message>
    <message>
        <source>A formation that was not saved is now in the library as “%1”.</source>
        <translation>上次没有保存的布阵已放入布阵库，名为“%1”。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>实战一局</translation>
    </message>
    <message>
        <source>Well done.</source>
        <translation>走对了！</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>About Zhanqi</source>
        <translation>关于战棋</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>变着</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>外部引擎</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>Nothing can be written to %1: it is read-only, or the disk is full. You can play, but games and settings will not be kept there.</source>
        <translation>无法写入 %1：文件夹是只读的，或者磁盘已满。你仍然可以下棋，但对局和设置不会保存在那里。</translation>
    </message>
    <message>
        <source>Zhanqi %1</source>
        <translation>战棋 %1</translation>
    </message>
    <message>
        <source>Siguo, Sanguo Zhanqi and Gomoku, against a computer that never peeks.</source>
        <translation>四国大战棋（四国军棋）、三国战棋和五子棋，电脑对手从不偷看。</translation>
    </message>
    <message>
        <source>The Siguo computer learned from public QQ games collected by the projects Teaonly/4nationwar, tootal/JunQiReplay and windsgo/myjgs.</source>
        <translation>四国大战棋的电脑学习了公开的 QQ 对局，这些棋谱由 Teaonly/4nationwar、tootal/JunQiReplay 和 windsgo/myjgs 三个项目收集。</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>你的对局保存在 %1</translation>
    </message>
    <message>
        <source>Arrow keys: move the cursor on the board (with Shift in a replay)</source>
        <translation>方向键：移动棋盘上的光标（复盘时要按住 Shift）</translation>
    </message>
    <message>
        <source>Enter: pick up, put down or place</source>
        <translation>回车：拿起、放下或落子</translation>
    </message>
    <message>
        <source>Backspace or the Menu key: as a right click</source>
        <translation>退格键或菜单键：相当于右键单击</translation>
    </message>
    <message>
        <source>Esc: put the piece back</source>
        <translation>Esc：把棋子放回原处</translation>
    </message>
    <message>
        <source>+, - and 0: zoom in, zoom out and show all</source>
        <translation>+、-、0：放大、缩小、显示全盘</translation>
    </message>
    <message>
        <source>Tab: go to the next button or field</source>
        <translation>Tab：转到下一个按钮或输入框</translation>
    </message>
    <message>
        <source>Other shortcuts are shown in the menus, and when you point at a button.</source>
        <translation>其他快捷键标在菜单里，指向按钮也能看到。</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>搜索规则</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>下一处</translation>
    </message>
    <message>
        <source>This game: %1</source>
        <translation>本局：%1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>没有找到</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Four armies, hidden ranks, a partner.</source>
        <translation>四家暗棋对垒，与对家并肩作战。</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>进攻方</translation>
    </message>
    <message>
        <source>Another program has changed the file since it was opened. Save your version as a copy.</source>
        <translation>文件打开之后被其他程序修改过。请把你的版本另存一份。</translation>
    </message>
    <message>
        <source>Click to see the board.</source>
        <translation>点击查看棋盘。</translation>
    </message>
    <message>
        <source>Done: next player</source>
        <translation>布阵完毕，换下一位</translation>
    </message>
    <message>
        <source>No obvious weakness.</source>
        <translation>没有明显的弱点。</translation>
    </message>
    <message>
        <source>unknown</source>
        <comment>a hidden piece</comment>
        <translation>暗子</translation>
    </message>
    <message>
        <source>%1 shoots %2</source>
        <translation>%1射杀%2</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1出局</translation>
    </message>
    <message>
        <source>You have just lost a piece.</source>
        <translation>我方刚损失了一枚棋子。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Pass this turn</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1停一手。</translation>
    </message>
    <message>
        <source>A draw: both players passed.</source>
        <translation>双方都停一手，和棋。</translation>
    </message>
    <message>
        <source>A player may pass only once three stones stand and the opening is over.</source>
        <translation>盘上已有三子且开局阶段结束后，才能停一手。</translation>
    </message>
    <message>
        <source>This version of Zhanqi does not play the opening rule “%1”.</source>
        <translation>当前版本的战棋不支持“%1”开局规则。</translation>
    </message>
    <message>
        <source>The game is under Caro rules, which Zhanqi does not play.</source>
        <translation>这局棋用的是 Caro 规则，战棋不支持这种规则。</translation>
    </message>
    <message>
        <source>The game is a continuous game, which goes on after a five. Zhanqi does not play it.</source>
        <translation>这局棋是连续对局（连五后继续下），战棋不支持这种规则。</translation>
    </message>
    <message>
        <source>The engine does not know Swap2, so Zhanqi plays the opening for it.</source>
        <translation>该引擎不支持 Swap2，开局由战棋代下。</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. It is kept, and the next start tries again.</source>
        <translation>未保存的内容没能恢复。草稿仍然保留，下次启动时会再试。</translation>
    </message>
    <message>
        <source>A replay whose comments and variations were not saved is open again. It is too large for Replays: save it as .lib.</source>
        <translation>上次没有保存评注和变着的棋谱已重新打开。它太大，放不进棋谱库，请另存为 .lib。</translation>
    </message>
    <message>
        <source>A replay whose comments and variations were not saved is now in Replays, under the date %1.</source>
        <translation>上次没有保存评注和变着的棋谱已放入棋谱库，日期为 %1。</translation>
    </message>
    <message>
        <source>Recovering unsaved work…</source>
        <translation>正在恢复未保存的内容…</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Your unsaved edits are not being backed up. %1</source>
        <translation>未保存的修改没能自动备份。%1</translation>
    </message>
    <message>
        <source>Open the replay</source>
        <translation>打开棋谱</translation>
    </message>
    <message>
        <source>after move %1</source>
        <translation>已走 %1 步</translation>
    </message>
    <message>
        <source>A game was left unfinished in another Zhanqi window.</source>
        <translation>另一个战棋窗口留下了一局没下完的棋。</translation>
    </message>
    <message>
        <source>Continue it</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Move it to Replays</source>
        <translation>移入棋谱库</translation>
    </message>
    <message>
        <source>The game that you do not play now will be there next time.</source>
        <translation>现在不下的那一局会保留到下次启动。</translation>
    </message>
    <message>
        <source>The computer will finish your current game, and that result counts for you.</source>
        <translation>现在这局会由电脑下完，结果计入你的战绩。</translation>
    </message>
    <message>
        <source>Finishing the game…</source>
        <translation>正在下完这局…</translation>
    </message>
    <message>
        <source>Your last game: %1.</source>
        <translation>上一局：%1。</translation>
    </message>
    <message>
        <source>Other files skipped: %1.</source>
        <translation>另有 %1 个其他类型的文件，已跳过。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved, but some things were left out.</source>
        <translation>已保存，但有些内容存不进去。</translation>
    </message>
    <message>
        <source>The file holds %L1 games. Choose one:</source>
        <translation>文件里有 %L1 局棋，请选择一局：</translation>
    </message>
    <message>
        <source>A comment can have at most %L1 characters.</source>
        <translation>不能超过 %L1 个字。</translation>
    </message>
    <message>
        <source>Only the first %L1 characters are shown. The rest is kept.</source>
        <translation>只显示前 %L1 个字，其余内容仍会保留。</translation>
    </message>
    <message>
        <source>the rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>the size of the board</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>which stones were set up</source>
        <translation>哪些是预先摆好的棋子</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>how the game ended</source>
        <translation>终局结果</translation>
    </message>
    <message>
        <source>that a game was abandoned or a variation given up</source>
        <translation>中止对局或变着中的认输、和棋</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>变着</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>评注</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>文字标记</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>图形标记</translation>
    </message>
    <message>
        <source>the shapes of marks</source>
        <translation>标记的形状</translation>
    </message>
    <message>
        <source>other SGF properties</source>
        <translation>其他 SGF 属性</translation>
    </message>
    <message>
        <source>the players&apos; names</source>
        <translation>棋手姓名</translation>
    </message>
    <message>
        <source>who is human and who a computer</source>
        <translation>哪一方是人、哪一方是电脑</translation>
    </message>
    <message>
        <source>the clocks</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>the date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>keys added by other programs</source>
        <translation>其他程序添加的字段</translation>
    </message>
    <message>
        <source>That format cannot store: %1. Zhanqi&apos;s own format keeps everything.</source>
        <translation>这种格式存不下：%1。战棋自己的格式可以完整保存。</translation>
    </message>
    <message>
        <source>The data folder is read-only, or the disk is full.</source>
        <translation>数据文件夹是只读的，或者磁盘已满。</translation>
    </message>
    <message>
        <source>The game is too large: the limit is 20 million moves.</source>
        <translation>棋谱超过了 2000 万步的上限。</translation>
    </message>
    <message>
        <source>The game is too large: the limit is 40 million labels and marks.</source>
        <translation>棋谱中的标记超过了 4000 万个的上限。</translation>
    </message>
    <message>
        <source>In this format it would be larger than the limit of 64 MiB. A Renju tree takes least room as .lib.</source>
        <translation>存成这种格式会超过 64 MiB 的上限。连珠棋谱存为 .lib 最省空间。</translation>
    </message>
    <message>
        <source>The file&apos;s name is not valid UTF-8. Rename the file, or import the folder that holds it.</source>
        <translation>文件名不是有效的 UTF-8。请给文件改名，或者导入它所在的文件夹。</translation>
    </message>
    <message>
        <source>Zhanqi does not read %1 files. It reads %2.</source>
        <translation>战棋不能读取 %1 文件。可以读取：%2。</translation>
    </message>
    <message>
        <source>Zhanqi does not read files of this kind. It reads %1.</source>
        <translation>战棋不能读取这类文件。可以读取：%1。</translation>
    </message>
    <message>
        <source>That number does not follow from the moves before it.</source>
        <translation>这个步数与前面的着法对不上。</translation>
    </message>
    <message>
        <source>A move is written x,y,time, and this line is not one.</source>
        <translation>着法应写作 x,y,用时，这一行不是着法。</translation>
    </message>
    <message>
        <source>This SGF is not a Gomoku game: it says GM[%1].</source>
        <translation>这份 SGF 不是五子棋棋谱：其中写着 GM[%1]。</translation>
    </message>
    <message>
        <source>Moves outside the brackets of any game are left out, from byte %1.</source>
        <translation>从第 %1 字节起有不属于任何一局的着法，已略去。</translation>
    </message>
    <message>
        <source>The file goes on after its last move. All after byte %1 is left out.</source>
        <translation>最后一步之后文件还有内容，第 %1 字节之后的部分已略去。</translation>
    </message>
    <message>
        <source>Game %1: </source>
        <translation>第 %1 局：</translation>
    </message>
    <message>
        <source>The file holds %1 games. Only the first is read.</source>
        <translation>文件里有 %1 局棋，只读取第一局。</translation>
    </message>
    <message>
        <source>Writing over the original would lose some of what it holds, such as its other games. Choose another name.</source>
        <translation>覆盖原文件会丢失其中的部分内容（比如其他对局），请换一个文件名。</translation>
    </message>
    <message>
        <source>A RenLib library starts on an empty 15×15 board, with Black to move.</source>
        <translation>RenLib 棋谱必须从 15 路空盘开始，黑方先行。</translation>
    </message>
    <message>
        <source>A draw: %1 moves in a row without a battle.</source>
        <translation>连续 %1 步没有碰子，判和。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Zhanqi has run into an error (%1).</source>
        <translation>战棋运行出错（%1）。</translation>
    </message>
    <message>
        <source>Replay the last round</source>
        <translation>重放上一轮</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到对局</translation>
    </message>
    <message>
        <source>The board shows the armies as they were set up.</source>
        <translation>棋盘上是各家开局时的布阵。</translation>
    </message>
    <message>
        <source>Looking back: move %1 of %2</source>
        <translation>回看第 %1 步（共 %2 步）</translation>
    </message>
    <message>
        <source>Accuracy: %1</source>
        <translation>准确率：%1</translation>
    </message>
    <message>
        <source>Label hidden pieces with what is known of them</source>
        <translation>在暗子上标出已知的信息</translation>
    </message>
    <message>
        <source>A piece&apos;s number or letter, &gt;, &lt;, ? or !: mark the hidden piece that you point at</source>
        <translation>棋子的数字或字母，以及 &gt;、&lt;、?、!：给指着的暗子做标记</translation>
    </message>
    <message>
        <source>Delete: clear its mark</source>
        <translation>Delete：清除它的标记</translation>
    </message>
    <message>
        <source>Mark this piece</source>
        <translation>标记这枚棋子</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>清除标记</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>好棋</translation>
    </message>
    <message>
        <source>Better was %1 (%2).</source>
        <translation>不如走%1（%2）。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>It has not moved.</source>
        <translation>还没有动过。</translation>
    </message>
    <message numerus="yes">
        <source>It started on %1 and made %n move(s): %2</source>
        <translation>
            <numerusform>从 %1 出发，走过 %n 步：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Big</source>
        <comment>a mark</comment>
        <translation>大</translation>
    </message>
    <message>
        <source>Small</source>
        <comment>a mark</comment>
        <translation>小</translation>
    </message>
    <message>
        <source>Unsure</source>
        <comment>a mark</comment>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Beware</source>
        <comment>a mark</comment>
        <translation>当心</translation>
    </message>
    <message>
        <source>Hi</source>
        <comment>the sign of the mark Big</comment>
        <translation>大</translation>
    </message>
    <message>
        <source>Lo</source>
        <comment>the sign of the mark Small</comment>
        <translation>小</translation>
    </message>
    <message>
        <source>Your marks: %1 of %2 were right.</source>
        <translation>你做了 %2 个标记，猜中 %1 个。</translation>
    </message>
    <message>
        <source>Decisive battles</source>
        <translation>关键交锋</translation>
    </message>
    <message>
        <source>The armies as they were set up</source>
        <translation>各家的布阵</translation>
    </message>
    <message>
        <source>The last position</source>
        <translation>终局局面</translation>
    </message>
    <message>
        <source>Chance of winning: %1</source>
        <translation>%1的胜率</translation>
    </message>
    <message>
        <source>%1 took the Flag</source>
        <translation>%1扛旗</translation>
    </message>
    <message>
        <source>%1 cleared %2</source>
        <translation>%1挖了%2</translation>
    </message>
    <message>
        <source>Mine</source>
        <comment>dug up</comment>
        <translation>雷</translation>
    </message>
    <message>
        <source>%1 took %2&apos;s piece</source>
        <translation>%1吃%2一子</translation>
    </message>
    <message>
        <source>%1 took %2</source>
        <translation>%1吃掉%2</translation>
    </message>
    <message>
        <source>%1 fell attacking %2</source>
        <translation>%1撞死在%2上</translation>
    </message>
    <message>
        <source>%1 fell attacking %2&apos;s piece</source>
        <translation>%1撞死在%2的子上</translation>
    </message>
    <message>
        <source>%1 bombed %2</source>
        <translation>%1炸掉%2</translation>
    </message>
    <message>
        <source>%1 bombed %2&apos;s piece</source>
        <translation>%1炸掉%2一子</translation>
    </message>
    <message>
        <source>%1 ran into %2, and both fell</source>
        <translation>%1撞上%2，同归于尽</translation>
    </message>
    <message>
        <source>%1 traded with %2</source>
        <translation>%1与%2打兑</translation>
    </message>
    <message>
        <source>%1 traded with %2&apos;s piece</source>
        <translation>%1与%2一子打兑</translation>
    </message>
    <message>
        <source>%1 entered a camp</source>
        <translation>%1进营</translation>
    </message>
    <message>
        <source>%1 occupied %2</source>
        <translation>%1占了%2</translation>
    </message>
    <message>
        <source>camp</source>
        <translation>行营</translation>
    </message>
    <message>
        <source>%1 entered %2</source>
        <translation>%1进了%2</translation>
    </message>
    <message>
        <source>headquarters</source>
        <translation>大本营</translation>
    </message>
    <message>
        <source>%1 moved up against %2</source>
        <translation>%1贴上%2</translation>
    </message>
    <message>
        <source>%1 moved in the centre</source>
        <translation>%1走到九宫</translation>
    </message>
    <message>
        <source>%1 moved within %2</source>
        <translation>%1在%2里走动</translation>
    </message>
    <message>
        <source>%1 went into %2</source>
        <translation>%1进入%2</translation>
    </message>
    <message>
        <source>area</source>
        <translation>阵地</translation>
    </message>
    <message>
        <source>%1 came back home</source>
        <translation>%1撤回本阵</translation>
    </message>
    <message>
        <source>%1 came out of a camp</source>
        <translation>%1出营</translation>
    </message>
    <message>
        <source>%1 moved sideways</source>
        <translation>%1横着调子</translation>
    </message>
    <message>
        <source>%1 moved forward</source>
        <translation>%1往前调子</translation>
    </message>
    <message>
        <source>%1 pulled back</source>
        <translation>%1往后调子</translation>
    </message>
    <message>
        <source>%1, and this stops it.</source>
        <translation>%1，这步把它拦住。</translation>
    </message>
    <message>
        <source>The risk: %1.</source>
        <translation>风险：%1。</translation>
    </message>
    <message>
        <source>After it, %1.</source>
        <translation>走完之后，%1。</translation>
    </message>
    <message>
        <source>%1&apos;s piece in the camp on %2</source>
        <translation>%2 行营里%1的子</translation>
    </message>
    <message>
        <source>%1&apos;s piece on %2</source>
        <translation>%1在 %2 的子</translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n move(s) from %2</source>
        <translation>
            <numerusform>%1离%2只有 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 can attack %2</source>
        <translation>%1能打到%2</translation>
    </message>
    <message>
        <source>%1 is sure to take %2.</source>
        <translation>%1稳吃%2。</translation>
    </message>
    <message>
        <source>%1 and %2 both fall.</source>
        <translation>%1与%2同归于尽。</translation>
    </message>
    <message>
        <source>%1 is sure to lose to %2.</source>
        <translation>%1必定撞死在%2上。</translation>
    </message>
    <message>
        <source>It gets away: %1.</source>
        <translation>先躲开：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 gets within %n move(s) of where %2 probably is.</source>
        <translation>
            <numerusform>%1离%2最可能在的位置只差 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins the partner&apos;s attack on %2.</source>
        <translation>%1配合对家，一起压向%2。</translation>
    </message>
    <message>
        <source>%1 covers the way to %2.</source>
        <translation>%1守住通往%2的路。</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>阵亡 %1 子</translation>
    </message>
    <message>
        <source>%1 (%2 unknown)</source>
        <translation>%1，其中 %2 子不明</translation>
    </message>
    <message>
        <source>Flag shown</source>
        <translation>已亮旗</translation>
    </message>
    <message>
        <source>Marshal down</source>
        <translation>司令阵亡</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the seat that moves after yours</comment>
        <translation>下家</translation>
    </message>
    <message>
        <source>Partner</source>
        <comment>the seat</comment>
        <translation>对家</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>the seat that moves before yours</comment>
        <translation>上家</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1认输</translation>
    </message>
    <message>
        <source>%1 quit</source>
        <translation>%1退出</translation>
    </message>
    <message>
        <source>%1 lost the Flag</source>
        <translation>%1军旗被扛</translation>
    </message>
    <message>
        <source>%1 had no move left</source>
        <translation>%1无棋可走</translation>
    </message>
    <message>
        <source>%1 skipped a fifth time</source>
        <translation>%1第五次跳过</translation>
    </message>
    <message>
        <source>%1: out of the game.</source>
        <translation>%1，出局。</translation>
    </message>
    <message>
        <source>Your side won</source>
        <translation>我方赢了</translation>
    </message>
    <message>
        <source>Your side lost</source>
        <translation>我方输了</translation>
    </message>
    <message>
        <source>%1, and your side lost</source>
        <translation>%1，我方输了</translation>
    </message>
    <message>
        <source>Your side took %1&apos;s Flag, and won</source>
        <translation>扛下%1的军旗，我方赢了</translation>
    </message>
    <message>
        <source>%1, and your side won</source>
        <translation>%1，我方赢了</translation>
    </message>
    <message>
        <source>Out of the game</source>
        <translation>已出局</translation>
    </message>
    <message>
        <source>&gt;%1</source>
        <comment>it has beaten that rank</comment>
        <translation>吃%1</translation>
    </message>
    <message>
        <source>You were drawn to go first.</source>
        <translation>抽签结果：你先走。</translation>
    </message>
    <message>
        <source>%1 was drawn to go first.</source>
        <translation>抽签结果：%1先走。</translation>
    </message>
    <message>
        <source>Click a piece, then where it should go. Right-click a hidden piece to mark it.</source>
        <translation>先点棋子，再点落点。右键点击暗子可以做标记。</translation>
    </message>
    <message>
        <source>Siguo</source>
        <comment>with its other name</comment>
        <translation>四国大战棋（四国军棋）</translation>
    </message>
    <message>
        <source>Print the best moves, with the score that each can expect, and why.</source>
        <translation>列出最佳着法，以及各自的胜率和理由。</translation>
    </message>
    <message>
        <source>In Siguo a level may have a style, and a partner of its own: 5:bold+3.</source>
        <translation>四国大战棋的级别后面可以加棋风，也可以另指定对家：5:bold+3。</translation>
    </message>
    <message>
        <source>Level %1 of this game has no style “%2”.</source>
        <translation>这种棋的 %1 级电脑没有“%2”棋风。</translation>
    </message>
    <message>
        <source>“%1” names more players than a side has.</source>
        <translation>“%1”指定的棋手多于一方的人数。</translation>
    </message>
    <message>
        <source>Partner: “%1”</source>
        <translation>对家：“%1”</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>棋风</translation>
    </message>
    <message>
        <source>Capable</source>
        <translation>熟练</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>a request</comment>
        <translation>随你</translation>
    </message>
    <message>
        <source>Hit left</source>
        <translation>打上家</translation>
    </message>
    <message>
        <source>Hit right</source>
        <translation>打下家</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>来协防</translation>
    </message>
    <message>
        <source>I&apos;ll use my judgement.</source>
        <translation>好，我看着办。</translation>
    </message>
    <message>
        <source>All right, I&apos;ll go for Left.</source>
        <translation>收到，我去打你的上家。</translation>
    </message>
    <message>
        <source>All right, I&apos;ll go for Right.</source>
        <translation>收到，我去打你的下家。</translation>
    </message>
    <message>
        <source>Hold on, I&apos;m coming.</source>
        <translation>顶住，我这就来。</translation>
    </message>
    <message>
        <source>I&apos;m taking on your intruder.</source>
        <translation>闯进你家的，我来对付。</translation>
    </message>
    <message>
        <source>I&apos;m attacking %1.</source>
        <translation>正在攻你的%1。</translation>
    </message>
    <message>
        <source>Help is on its way.</source>
        <translation>援兵在路上了。</translation>
    </message>
    <message>
        <source>I&apos;m moving on %1.</source>
        <translation>正往你的%1那边压。</translation>
    </message>
    <message>
        <source>I have a foothold in %1&apos;s area.</source>
        <translation>你的%1那边，我已经有子进去了。</translation>
    </message>
    <message>
        <source>I have to defend my own area first.</source>
        <translation>我家有情况，先顾一下。</translation>
    </message>
    <message>
        <source>This fight first, then I&apos;ll get to it.</source>
        <translation>先打完这一仗，马上就来。</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>激进</translation>
    </message>
    <message>
        <source>Test this formation</source>
        <translation>测试此布阵</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>two pieces</comment>
        <translation>对调</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>How it loses</source>
        <translation>常见输法</translation>
    </message>
    <message>
        <source>Swaps that would help most</source>
        <translation>最值得试的对调</translation>
    </message>
    <message>
        <source>Playing trial games…</source>
        <translation>正在试下…</translation>
    </message>
    <message>
        <source>%1% of those attacks come from the point in front of it.</source>
        <translation>其中 %1% 是从军旗正前方被扛的。</translation>
    </message>
    <message>
        <source>%1% of those attacks come from the corner beside it.</source>
        <translation>其中 %1% 是从军旗旁的底角被扛的。</translation>
    </message>
    <message>
        <source>%1% of those attacks come from between the two headquarters.</source>
        <translation>其中 %1% 是从两个大本营之间被扛的。</translation>
    </message>
    <message>
        <source>Expected score: %1%</source>
        <translation>预期胜率：%1%</translation>
    </message>
    <message>
        <source>%1% to %2% (95% interval), from %3 games among level 3s. The computer&apos;s own formations score 50%.</source>
        <translation>95% 置信区间为 %1% 至 %2%，共由 3 级电脑试下 %3 局。电脑自己的布阵为 50%。</translation>
    </message>
    <message>
        <source>The Flag is taken in %1% of games (others: %2%).</source>
        <translation>%1% 的对局被扛旗（其他布阵 %2%）。</translation>
    </message>
    <message>
        <source>%1% come through a Mine that has been cleared.</source>
        <translation>%1% 是护旗的地雷先被除掉，再从那里进来的。</translation>
    </message>
    <message>
        <source>You run out of pieces to move in %1% of games (others: %2%).</source>
        <translation>%1% 的对局拼到无子可走（其他布阵 %2%）。</translation>
    </message>
    <message>
        <source>The Marshal falls within %3 moves in %1% of games (others: %2%).</source>
        <translation>%1% 的对局司令在前 %3 步内阵亡（其他布阵 %2%）。</translation>
    </message>
    <message>
        <source>%1 and %2: about +%3%</source>
        <translation>%1与%2：约 +%3%</translation>
    </message>
    <message>
        <source>Bold: fights early</source>
        <translation>激进：开局就拼</translation>
    </message>
    <message>
        <source>Steady: camps first</source>
        <translation>稳健：先占行营</translation>
    </message>
    <message>
        <source>The gains are estimates from the computer&apos;s games against itself.</source>
        <translation>提升幅度根据电脑自战的结果估算。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a piece and its point</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Watch the rest</source>
        <translation>看他们下完</translation>
    </message>
    <message>
        <source>Hand over the screen</source>
        <translation>换下一位</translation>
    </message>
    <message>
        <source>Watch the rest of the game once I am out</source>
        <translation>我下完以后继续观战</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>Sum</source>
        <comment>of the counts</comment>
        <translation>累计</translation>
    </message>
    <message>
        <source>Land counted</source>
        <translation>累计领地</translation>
    </message>
    <message>
        <source>%1 held more land than %2 over the counted rounds.</source>
        <translation>最后三轮，%1的累计领地比%2多。</translation>
    </message>
    <message>
        <source>towards home</source>
        <translation>赶往己方关隘</translation>
    </message>
    <message>
        <source>across the field</source>
        <translation>穿过战场</translation>
    </message>
    <message>
        <source>out of its pass</source>
        <translation>出关</translation>
    </message>
    <message>
        <source>towards the Plain</source>
        <translation>靠近中原区</translation>
    </message>
    <message>
        <source>back towards its pass</source>
        <translation>回防己方关隘</translation>
    </message>
    <message>
        <source>towards %1&apos;s pass</source>
        <translation>逼近%1国关隘</translation>
    </message>
    <message>
        <source>within the Plain</source>
        <translation>在中原区内换位</translation>
    </message>
    <message>
        <source>into the Plain</source>
        <translation>进入中原区</translation>
    </message>
    <message>
        <source>within its pass</source>
        <translation>在关内换位</translation>
    </message>
    <message>
        <source>home</source>
        <comment>where to</comment>
        <translation>回关</translation>
    </message>
    <message>
        <source>back into its pass</source>
        <translation>退回关内</translation>
    </message>
    <message>
        <source>within its camp</source>
        <translation>在营寨内换位</translation>
    </message>
    <message>
        <source>back into its camp</source>
        <translation>退回营寨</translation>
    </message>
    <message>
        <source>within %1&apos;s pass</source>
        <translation>在%1国关隘内换位</translation>
    </message>
    <message>
        <source>into %1&apos;s pass</source>
        <translation>闯入%1国关隘</translation>
    </message>
    <message>
        <source>within %1&apos;s camp</source>
        <translation>在%1国营寨内换位</translation>
    </message>
    <message>
        <source>into %1&apos;s camp</source>
        <translation>闯入%1国营寨</translation>
    </message>
    <message>
        <source>out of the Plain</source>
        <translation>离开中原区</translation>
    </message>
    <message>
        <source>%1 rides a %2 %3</source>
        <translation>%1乘%2%3</translation>
    </message>
    <message>
        <source>%1 hops %2</source>
        <translation>%1跳过车马，%2</translation>
    </message>
    <message>
        <source>%1 slides %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 steps %2</source>
        <translation>%1走一格，%2</translation>
    </message>
    <message>
        <source>%1 moves %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 attacks %2: a stand-off</source>
        <translation>%1攻击%2，双方相持</translation>
    </message>
    <message>
        <source>%1 attacks %2, and both fall</source>
        <translation>%1与%2打兑</translation>
    </message>
    <message>
        <source>%1 attacks %2 and falls</source>
        <translation>%1撞死在%2上</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <comment>Sanguo</comment>
        <translation>%1吃掉%2</translation>
    </message>
    <message>
        <source>Cao Cao</source>
        <translation>曹操</translation>
    </message>
    <message>
        <source>Liu Bei</source>
        <translation>刘备</translation>
    </message>
    <message>
        <source>Sun Quan</source>
        <translation>孙权</translation>
    </message>
    <message>
        <source>%1 attacks %2</source>
        <comment>Sanguo</comment>
        <translation>%1攻击%2</translation>
    </message>
    <message>
        <source>any person</source>
        <translation>任何人物</translation>
    </message>
    <message>
        <source>persons of rank %1 to %2</source>
        <translation>%1 至 %2 级的人物</translation>
    </message>
    <message>
        <source>%1 can shoot %2.</source>
        <translation>%1能远射%2。</translation>
    </message>
    <message>
        <source>%1 can trade itself for %2.</source>
        <translation>%1能兑掉%2。</translation>
    </message>
    <message>
        <source>%1 can surround %2.</source>
        <translation>%1能围歼%2。</translation>
    </message>
    <message>
        <source>%1 can take %2.</source>
        <translation>%1能吃掉%2。</translation>
    </message>
    <message>
        <source>Never attacks. Any person takes it after check.</source>
        <translation>不能攻击。将军之后，任何人物都能吃它。</translation>
    </message>
    <message>
        <source>A kingdom that loses it is out.</source>
        <translation>国号被吃即出局。</translation>
    </message>
    <message>
        <source>Beats: %1</source>
        <translation>能吃：%1</translation>
    </message>
    <message>
        <source>Trades with: %1</source>
        <translation>打兑：%1</translation>
    </message>
    <message>
        <source>Beaten by: %1</source>
        <translation>怕：%1</translation>
    </message>
    <message>
        <source>A shot over a carrier takes any piece, whatever its rank.</source>
        <translation>隔着车马远射，不论大小都能吃。</translation>
    </message>
    <message>
        <source>It can be shot too.</source>
        <translation>也怕远射。</translation>
    </message>
    <message>
        <source>Land %1 if it wins</source>
        <translation>若获胜，领地 %1</translation>
    </message>
    <message>
        <source>Land %1</source>
        <translation>领地 %1</translation>
    </message>
    <message>
        <source>Both pieces fall.</source>
        <translation>双方同归于尽。</translation>
    </message>
    <message>
        <source>%1&apos;s Emperor %2</source>
        <translation>%1帝%2</translation>
    </message>
    <message>
        <source>Length</source>
        <comment>of a game</comment>
        <translation>棋局长短</translation>
    </message>
    <message>
        <source>No limit: until nothing more happens</source>
        <translation>不限轮数：下到长时间没有进展</translation>
    </message>
    <message>
        <source>Quick: %1 rounds</source>
        <translation>快棋：%1 轮</translation>
    </message>
    <message>
        <source>Standard: %1 rounds</source>
        <translation>标准局：%1 轮</translation>
    </message>
    <message>
        <source>%1 has no move, and passes.</source>
        <translation>%1无棋可走，停一手。</translation>
    </message>
    <message>
        <source>%1 has lost its State and is out.</source>
        <translation>%1国号被吃，出局。</translation>
    </message>
    <message numerus="yes">
        <source>It surrounds and takes %n piece(s).</source>
        <translation>
            <numerusform>围歼了 %n 枚棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <translation>最后一轮已经下完。</translation>
    </message>
    <message>
        <source>An enemy can strike this place on its first move.</source>
        <translation>敌方第一步就能打到这个位置。</translation>
    </message>
    <message>
        <source>Ride the %1</source>
        <translation>乘%1同行</translation>
    </message>
    <message>
        <source>A limit is from 3 to 200 rounds, not %1.</source>
        <translation>限定的轮数应为 3 到 200，而不是 %1。</translation>
    </message>
    <message>
        <source>The Emperor is open to a first-move attack.</source>
        <translation>皇帝第一步就可能挨打。</translation>
    </message>
    <message>
        <source>The Chancellor is open to a first-move attack.</source>
        <translation>丞相第一步就可能挨打。</translation>
    </message>
    <message>
        <source>The Grand Commander is open to a first-move attack.</source>
        <translation>大都督第一步就可能挨打。</translation>
    </message>
    <message>
        <source>Counting: after every turn, each kingdom&apos;s land is added to its sum.</source>
        <translation>正在算领地：每走一步，各家的领地都加进累计。</translation>
    </message>
    <message>
        <source>Counting starts next round.</source>
        <translation>下一轮开始算领地。</translation>
    </message>
    <message>
        <source>This is the last round.</source>
        <translation>这是最后一轮。</translation>
    </message>
    <message>
        <source>Rounds %1–%2 count</source>
        <translation>第 %1–%2 轮算领地</translation>
    </message>
    <message>
        <source>Most pieces home wins</source>
        <translation>回关多者胜</translation>
    </message>
    <message>
        <source>Never moves.</source>
        <translation>不能移动。</translation>
    </message>
    <message>
        <source>Slides any distance, and carries a person next to it.</source>
        <translation>沿直线走，距离不限；可带身旁的人物同行。</translation>
    </message>
    <message>
        <source>Slides any distance.</source>
        <translation>沿直线走，距离不限。</translation>
    </message>
    <message>
        <source>Steps one point, or runs within the Plain.</source>
        <translation>每次走一格；在中原区内可以连走。</translation>
    </message>
    <message>
        <source>Steps one point; hops over a Horse or Chariot, or rides it.</source>
        <translation>每次走一格；可以跳过己方车马，或与它同行。</translation>
    </message>
    <message>
        <source>Along these lines an enemy can strike on its first move.</source>
        <translation>敌方第一步就能沿这些线打过来。</translation>
    </message>
    <message>
        <source>The State is weakly guarded: put a Crossbow or a high officer right in front of it.</source>
        <translation>国号防守薄弱：在它正前方放一张弓弩或一员大将。</translation>
    </message>
    <message>
        <source>No Horse or Chariot can get out at once: put one in the front row.</source>
        <translation>车马都不能马上出动：在前排放一枚。</translation>
    </message>
    <message>
        <source>In the back row, the Emperor will be slow to reach the field.</source>
        <translation>皇帝在底排，上战场会很慢。</translation>
    </message>
    <message>
        <source>Moves cannot be excluded from analysis in this game.</source>
        <translation>这种棋的分析不支持排除着法。</translation>
    </message>
    <message>
        <source>Add to the tree</source>
        <translation>加入棋谱</translation>
    </message>
    <message>
        <source>Delete from here</source>
        <translation>删除此步及以后</translation>
    </message>
    <message>
        <source>Rotate clockwise</source>
        <translation>顺时针旋转</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Merge a file into this one…</source>
        <translation>合并棋谱…</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>Merged. New moves: %1.</source>
        <translation>已合并，新增 %1 步。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Diagram for print…</source>
        <translation>打印用棋图…</translation>
    </message>
    <message>
        <source>Left and Right step through this line; Up and Down show other replies. Add it to the tree to keep it.</source>
        <translation>用左右方向键逐步查看，上下键切换其他应法。加入棋谱后才会保存。</translation>
    </message>
    <message>
        <source>The book has this position, rotated or in another move order.</source>
        <translation>谱中有此局面，只是方向或次序不同。</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>棋谱树</translation>
    </message>
    <message>
        <source>Search in comments</source>
        <translation>搜索评注</translation>
    </message>
    <message>
        <source>Exclude moves</source>
        <translation>排除着法</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>逐步查看</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>分析目标</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>最佳着法</translation>
    </message>
    <message>
        <source>Comments found: %1</source>
        <translation>找到 %1 条评注</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>只列出前 %1 条。</translation>
    </message>
    <message>
        <source>Crop to the stones</source>
        <translation>裁去空白棋盘</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Labels and marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Diagram for print</source>
        <translation>打印用棋图</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图题</translation>
    </message>
    <message>
        <source>Number from move</source>
        <translation>从第几步起编号</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>起始编号</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>复制到剪贴板</translation>
    </message>
    <message>
        <source>Engine settings</source>
        <translation>引擎设置</translation>
    </message>
    <message>
        <source>Same as Zhanqi</source>
        <translation>与战棋相同</translation>
    </message>
    <message>
        <source>The engine decides</source>
        <translation>由引擎决定</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>每步秒数</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Memory in MB</source>
        <translation>内存（MB）</translation>
    </message>
    <message>
        <source>Under a time limit it never gets more than its clock can spare.</source>
        <translation>设有时限时，每步用时不会超出棋钟允许的范围。</translation>
    </message>
    <message>
        <source>Engine settings…</source>
        <translation>引擎设置…</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>每步加秒</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) more with every move</source>
        <translation>
            <numerusform>每步加 %n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>White keeps %1 as Black&apos;s fifth stone.</source>
        <translation>白方留下 %1 作为黑 5。</translation>
    </message>
    <message>
        <source>Black offers %1.</source>
        <translation>黑方打点 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 declares %n offer(s).</source>
        <translation>
            <numerusform>%1声明 %n 打。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n offer(s)</source>
        <translation>
            <numerusform>%n 打</numerusform>
        </translation>
    </message>
    <message>
        <source>Offer</source>
        <comment>a fifth stone</comment>
        <translation>打点</translation>
    </message>
    <message>
        <source>Win by fours (VCF)</source>
        <translation>连续冲四胜（VCF）</translation>
    </message>
    <message>
        <source>Win by threes (VCT)</source>
        <translation>连续攻击胜（VCT）</translation>
    </message>
    <message>
        <source>Every defence</source>
        <translation>所有防点</translation>
    </message>
    <message>
        <source>Most even move</source>
        <translation>最平衡点</translation>
    </message>
    <message>
        <source>Every move loses.</source>
        <translation>怎么下都输。</translation>
    </message>
    <message>
        <source>Moves that hold so far: %1. All the others lose by force.</source>
        <translation>目前算来守得住的点有 %1 个，其余均已证明必败。</translation>
    </message>
    <message numerus="yes">
        <source>Proven, in %n line(s).</source>
        <translation>
            <numerusform>已证明，共 %n 路。</numerusform>
        </translation>
    </message>
    <message>
        <source>No win by threes was found.</source>
        <translation>没有找到连续攻击胜。</translation>
    </message>
    <message>
        <source>There is no win by fours.</source>
        <translation>不存在连续冲四胜。</translation>
    </message>
    <message>
        <source>No win by fours was found in the time allowed.</source>
        <translation>限时内没有找到连续冲四胜。</translation>
    </message>
    <message>
        <source>the opening rule</source>
        <translation>开局规则</translation>
    </message>
    <message>
        <source>The first stone goes on the centre point, h8.</source>
        <translation>第一子必须下在天元 h8。</translation>
    </message>
    <message>
        <source>Stone %1 must go within the central %2×%2.</source>
        <translation>第 %1 子必须下在中央 %2×%2 的范围内。</translation>
    </message>
    <message>
        <source>The number of offers must be declared first.</source>
        <translation>请先声明打点数。</translation>
    </message>
    <message>
        <source>From 1 to %1 offers can be declared.</source>
        <translation>打点数应为 1 到 %1。</translation>
    </message>
    <message>
        <source>Black must first finish its offers of a fifth stone: %1 in all.</source>
        <translation>黑方须先打完第 5 子的打点，共 %1 个。</translation>
    </message>
    <message>
        <source>%1 has already been offered.</source>
        <translation>%1 已经是打点了。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot both be offered: they are symmetrical.</source>
        <translation>%1 和 %2 是对称点，不能同时作为打点。</translation>
    </message>
    <message>
        <source>%1 was not offered. White keeps one of the offers as the fifth stone.</source>
        <translation>%1 不是打点。白方须从打点中留下一个作为第 5 子。</translation>
    </message>
    <message>
        <source>An opening rule starts on an empty board, with Black.</source>
        <translation>使用开局规则时，须从空棋盘开始，由黑方先行。</translation>
    </message>
    <message>
        <source>That opening rule is for Renju only.</source>
        <translation>该开局规则只适用于连珠。</translation>
    </message>
    <message>
        <source>An increment needs a time limit.</source>
        <translation>设了时限才能加秒。</translation>
    </message>
    <message>
        <source>Engines do not know this opening rule, so Zhanqi plays the opening for it.</source>
        <translation>引擎不支持这种开局规则，开局由战棋代下。</translation>
    </message>
    <message>
        <source>Next, %1: %2</source>
        <translation>轮到%1：%2</translation>
    </message>
    <message>
        <source>Kansei</source>
        <translation>寒星</translation>
    </message>
    <message>
        <source>Keigetsu</source>
        <translation>溪月</translation>
    </message>
    <message>
        <source>Sosei</source>
        <translation>疏星</translation>
    </message>
    <message>
        <source>Kagetsu</source>
        <translation>花月</translation>
    </message>
    <message>
        <source>Zangetsu</source>
        <translation>残月</translation>
    </message>
    <message>
        <source>Ugetsu</source>
        <translation>雨月</translation>
    </message>
    <message>
        <source>Kinsei</source>
        <translation>金星</translation>
    </message>
    <message>
        <source>Shogetsu</source>
        <translation>松月</translation>
    </message>
    <message>
        <source>Kyugetsu</source>
        <translation>丘月</translation>
    </message>
    <message>
        <source>Shingetsu</source>
        <translation>新月</translation>
    </message>
    <message>
        <source>Zuisei</source>
        <translation>瑞星</translation>
    </message>
    <message>
        <source>Sangetsu</source>
        <translation>山月</translation>
    </message>
    <message>
        <source>Yusei</source>
        <translation>游星</translation>
    </message>
    <message>
        <source>Chosei</source>
        <translation>长星</translation>
    </message>
    <message>
        <source>Kyogetsu</source>
        <translation>峡月</translation>
    </message>
    <message>
        <source>Kosei</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Suigetsu</source>
        <translation>水月</translation>
    </message>
    <message>
        <source>Ryusei</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Ungetsu</source>
        <translation>云月</translation>
    </message>
    <message>
        <source>Hogetsu</source>
        <translation>浦月</translation>
    </message>
    <message>
        <source>Rangetsu</source>
        <translation>岚月</translation>
    </message>
    <message>
        <source>Gingetsu</source>
        <translation>银月</translation>
    </message>
    <message>
        <source>Myojo</source>
        <translation>明星</translation>
    </message>
    <message>
        <source>Shagetsu</source>
        <translation>斜月</translation>
    </message>
    <message>
        <source>Meigetsu</source>
        <translation>名月</translation>
    </message>
    <message>
        <source>Suisei</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>%1 (direct %2)</source>
        <translation>%1局（直指 %2）</translation>
    </message>
    <message>
        <source>%1 (indirect %2)</source>
        <translation>%1局（斜指 %2）</translation>
    </message>
    <message>
        <source>Place the first stone on the centre point.</source>
        <translation>请在天元落下第一子。</translation>
    </message>
    <message>
        <source>Place stone 4, a white one, anywhere.</source>
        <translation>请下白 4，位置不限。</translation>
    </message>
    <message>
        <source>Place stone %1, a white one, within the central %2×%2.</source>
        <translation>请在中央 %2×%2 范围内下白 %1。</translation>
    </message>
    <message>
        <source>Place stone %1, a black one, within the central %2×%2.</source>
        <translation>请在中央 %2×%2 范围内下黑 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Choose your colour. Black will have to offer %n fifth stone(s).</source>
        <translation>
            <numerusform>请选择执黑还是执白。黑 5 须给出 %n 个打点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose your colour. Black places stone %1.</source>
        <translation>请选择执黑还是执白，接下来下黑 %1。</translation>
    </message>
    <message>
        <source>Choose your colour. White places stone %1.</source>
        <translation>请选择执黑还是执白，接下来下白 %1。</translation>
    </message>
    <message>
        <source>RIF</source>
        <translation>五手两打（RIF）</translation>
    </message>
    <message>
        <source>Yamaguchi</source>
        <translation>五手N打（山口）</translation>
    </message>
    <message>
        <source>Soosõrv-8</source>
        <translation>索索夫-8</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>塔拉山口-10</translation>
    </message>
    <message>
        <source>RIF: a swap, and two offers of the fifth stone</source>
        <translation>五手两打（RIF）：三手交换，黑 5 两个打点</translation>
    </message>
    <message>
        <source>Yamaguchi: a swap, and as many offers as the opener declares</source>
        <translation>五手N打（山口）：三手交换，打点数由先摆方声明</translation>
    </message>
    <message>
        <source>Soosõrv-8: two swaps, and up to eight offers</source>
        <translation>索索夫-8：两次交换，最多八个打点</translation>
    </message>
    <message>
        <source>Taraguchi-10: a swap after every stone, or ten offers</source>
        <translation>塔拉山口-10：每子之后可交换，或十个打点</translation>
    </message>
    <message>
        <source>Choose your colour; stone 5 then goes within the central 9×9, and one more swap follows. Or stay Black and click ten offers of a fifth stone.</source>
        <translation>可以选色，随后黑 5 下在中央 9×9 范围内，再交换一次；也可以继续执黑，直接在盘上点出十个打点。</translation>
    </message>
    <message>
        <source>Declare how many fifth stones Black must offer. Your opponent then chooses a colour.</source>
        <translation>请声明黑 5 的打点数，之后由对手选色。</translation>
    </message>
    <message>
        <source>Click offer %1 of %2 for the fifth stone. No two may be symmetrical. White will keep one.</source>
        <translation>请点出黑 5 的第 %1 个打点，共 %2 个。打点不能互相对称，白方将留下其中一个。</translation>
    </message>
    <message>
        <source>Click the offer to keep as Black&apos;s fifth stone. Then play stone 6.</source>
        <translation>请点选一个打点留作黑 5，然后下白 6。</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>不限时</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>候选数</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 路</numerusform>
        </translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Every core (%1)</source>
        <translation>全部核心（%1）</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 节点</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>每秒 %1</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Every move is excluded.</source>
        <translation>所有着法都被排除了。</translation>
    </message>
    <message>
        <source>Together the files are larger than the limit of 64 MiB.</source>
        <translation>两个文件合起来超过了 64 MiB 的上限。</translation>
    </message>
    <message>
        <source>Games can be merged only if they have the same rules, board and starting position.</source>
        <translation>只能合并棋种、规则、棋盘和起始局面都相同的棋谱。</translation>
    </message>
    <message>
        <source>It keeps the game even, since the opponent chooses a colour.</source>
        <translation>之后由对手选色，这样可以保持均势。</translation>
    </message>
    <message>
        <source>That colour has the better position.</source>
        <translation>这一方的局面更好。</translation>
    </message>
    <message>
        <source>Add files and folders of games to the library, as one collection.</source>
        <translation>把棋谱文件和文件夹作为一个棋谱集加入棋谱库。</translation>
    </message>
    <message>
        <source>List the library&apos;s games that meet every filter, or export them.</source>
        <translation>列出或导出棋谱库中符合全部条件的对局。</translation>
    </message>
    <message>
        <source>Gomoku: print the moves played in the file&apos;s position. Siguo and Sanguo: print the most played formations, or those like the file&apos;s, under the filters of search.</source>
        <translation>五子棋：列出文件中的局面下出现过的着法。四国大战棋和三国战棋：按 search 的条件，列出最常用的布阵，或与文件相似的布阵。</translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2024-12-31, not “%2”.</source>
        <translation>--%1 应为 2024-12-31 这样的日期，而不是“%2”。</translation>
    </message>
    <message>
        <source>There is no collection called “%1”. There are: %2</source>
        <translation>没有名为“%1”的棋谱集。现有：%2</translation>
    </message>
    <message>
        <source>--result %1 needs --player or --mine.</source>
        <translation>--result %1 须与 --player 或 --mine 同用。</translation>
    </message>
    <message>
        <source>A position is explored by --collection alone, without --%1.</source>
        <translation>查询局面只能用 --collection 筛选，不能用 --%1。</translation>
    </message>
    <message>
        <source>Zhanqi collection</source>
        <translation>战棋棋谱集</translation>
    </message>
    <message>
        <source>One game a line, main lines only</source>
        <translation>每行一局（仅主线）</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) exported.</source>
        <translation>
            <numerusform>已导出 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>With that formation</source>
        <translation>使用该布阵的对局</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Like your formation</source>
        <translation>与你的布阵相似</translation>
    </message>
    <message>
        <source>Gomoku explorer</source>
        <translation>五子棋开局查询</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除条件</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Rename the collection…</source>
        <translation>重命名棋谱集…</translation>
    </message>
    <message>
        <source>Remove the collection</source>
        <translation>移除棋谱集</translation>
    </message>
    <message>
        <source>Search players, comments, file names, openings and results</source>
        <translation>搜索棋手、评注、文件名、开局或结果</translation>
    </message>
    <message>
        <source>Name of the collection</source>
        <translation>棋谱集名称</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>正在删除…</translation>
    </message>
    <message>
        <source>From the replays</source>
        <translation>来自棋谱库</translation>
    </message>
    <message numerus="yes">
        <source>Played %n time(s)</source>
        <translation>
            <numerusform>使用 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分率 %1</translation>
    </message>
    <message>
        <source>Watch as…</source>
        <translation>代入观看…</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>星标</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>标签…</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>隐藏结果</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) selected.</source>
        <translation>
            <numerusform>已选 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Whose side do you want to watch from? You will see only what that player saw, and learn the result at the end.</source>
        <translation>从哪一家的视角看？只显示这一家当时看得到的，结果到终局才揭晓。</translation>
    </message>
    <message>
        <source>Tags, separated by commas</source>
        <translation>标签（用逗号分隔）</translation>
    </message>
    <message>
        <source>From the explorer&apos;s position</source>
        <translation>出现过所查局面的对局</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>查棋谱</translation>
    </message>
    <message>
        <source>Show them in the library</source>
        <translation>在棋谱库中列出</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a column of moves</comment>
        <translation>着法</translation>
    </message>
    <message>
        <source>Games</source>
        <comment>how many</comment>
        <translation>局数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分率</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部对局</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>棋谱集</translation>
    </message>
    <message>
        <source>Of the games with a result: %1. The 95% interval is in brackets.</source>
        <translation>有结果的对局：%1。括号内为 95% 置信区间。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) reached this position.</source>
        <translation>
            <numerusform>有 %n 局出现过这个局面。</numerusform>
        </translation>
    </message>
    <message>
        <source>No game in the library reached this position.</source>
        <translation>没有对局出现过这个局面。</translation>
    </message>
    <message>
        <source>Animated GIF…</source>
        <translation>GIF 动图…</translation>
    </message>
    <message>
        <source>Result hidden</source>
        <translation>结果暂不揭晓</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动图</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>起始步数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Games like this</source>
        <translation>相似布阵</translation>
    </message>
    <message>
        <source>Already in the library: %1.</source>
        <translation>库中已有：%1。</translation>
    </message>
    <message>
        <source>The file is not valid XML: it breaks at line %1, column %2.</source>
        <translation>文件不是有效的 XML：第 %1 行第 %2 列有误。</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>星标对局</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>From a year, month or day, such as 2019-05</source>
        <translation>起始的年、月或日，如 2019-05</translation>
    </message>
    <message>
        <source>Until a year, month or day, such as 2019-05</source>
        <translation>截止的年、月或日，如 2019-05</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Most moves</source>
        <translation>最多步数</translation>
    </message>
    <message>
        <source>Any player</source>
        <translation>全部棋手</translation>
    </message>
    <message>
        <source>From date</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>Until date</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Any game</source>
        <translation>全部棋种</translation>
    </message>
    <message>
        <source>Any rules</source>
        <translation>全部规则</translation>
    </message>
    <message>
        <source>Any opening</source>
        <translation>全部开局</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>该棋手胜</translation>
    </message>
    <message>
        <source>The player drew</source>
        <translation>该棋手和</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>该棋手负</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>全部结果</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>最新在前</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>Most played</source>
        <translation>最常用</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>得分率最高</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>全部标签</translation>
    </message>
    <message>
        <source>Your games: %1</source>
        <translation>你的战绩：%1</translation>
    </message>
    <message>
        <source>%1 of %2 pieces in the same place</source>
        <translation>%2 枚棋子中有 %1 枚位置相同</translation>
    </message>
    <message>
        <source>Where each piece stood, in per cent of these armies. The front row is at the top. A score&apos;s 95% interval is in brackets.</source>
        <translation>各棋子摆在每个位置的百分比，最上面是第一排。得分率后的括号内为 95% 置信区间。</translation>
    </message>
    <message>
        <source>Show its games</source>
        <translation>查看相关对局</translation>
    </message>
    <message>
        <source>Add to my formations</source>
        <translation>加入布阵库</translation>
    </message>
    <message>
        <source>Armies: %1. Different formations: %2.</source>
        <translation>共布阵 %1 次，%2 种。</translation>
    </message>
    <message>
        <source>Half of them had attacked by their move %1.</source>
        <translation>有一半在己方第 %1 步之内就发起进攻。</translation>
    </message>
    <message>
        <source>No formation matches the filters.</source>
        <translation>没有符合条件的布阵。</translation>
    </message>
    <message>
        <source>Most similar</source>
        <translation>最相似</translation>
    </message>
    <message>
        <source>In my formations</source>
        <translation>已在布阵库中</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <translation>%1 胜 %2 和 %3 负</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>the formation&apos;s notes and tags</source>
        <translation>布阵的备注和标签</translation>
    </message>
    <message>
        <source>The file is too large: the limit for a .rif is 256 MiB.</source>
        <translation>文件超过了 .rif 的 256 MiB 上限。</translation>
    </message>
    <message>
        <source>The moves after the end of the game, from number %1, are left out.</source>
        <translation>终局之后的着法（第 %1 步起）已略去。</translation>
    </message>
    <message>
        <source>The library&apos;s index was damaged. It is rebuilt from your games.</source>
        <translation>棋谱库的索引已损坏，正在根据棋谱重建。</translation>
    </message>
    <message>
        <source>Opening</source>
        <comment>one of the 26</comment>
        <translation>开局</translation>
    </message>
    <message>
        <source>Until move</source>
        <translation>结束步数</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Give --%1 or --%2, not both.</source>
        <translation>--%1 和 --%2 只能选一个。</translation>
    </message>
    <message>
        <source>Scores are from the %1 with a result.</source>
        <translation>得分率按其中有结果的 %1 局计算。</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>无结果</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Rated game</source>
        <translation>等级分对局</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>对局已结束</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>尚未定级</translation>
    </message>
    <message>
        <source>Solved. A new one comes tomorrow.</source>
        <translation>已解出，明天有新题。</translation>
    </message>
    <message>
        <source>Welcome back, %1</source>
        <translation>欢迎回来，%1</translation>
    </message>
    <message numerus="yes">
        <source>Daily puzzles: %n day(s) in a row</source>
        <translation>
            <numerusform>每日一题已连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>解题</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Zhanqi is open in another window too. Each window keeps its own games in progress.</source>
        <translation>战棋还在另一个窗口里运行。每个窗口各自保存进行中的对局。</translation>
    </message>
    <message>
        <source>No hints or undo, and leaving counts as a loss.</source>
        <translation>不能提示和悔棋，中途退出算输。</translation>
    </message>
    <message>
        <source>You have seen this rated game&apos;s hidden pieces, so it counts as a loss.</source>
        <translation>你看过这局等级分对局的暗子，本局算输。</translation>
    </message>
    <message>
        <source>Your rating: %1 (%2) · %3</source>
        <translation>你的等级分：%1（%2）· %3</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>正在查看你的对局…</translation>
    </message>
    <message>
        <source>rated %1</source>
        <translation>难度分 %1</translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>换一题</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>全部题型</translation>
    </message>
    <message>
        <source>At my rating</source>
        <translation>适合我的难度</translation>
    </message>
    <message>
        <source>Your results are not being saved. %1</source>
        <translation>你的成绩没有保存下来。%1</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>解题分</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>The piece on %1:</source>
        <translation>%1 上的棋子：</translation>
    </message>
    <message>
        <source>The %1 is on %2.</source>
        <translation>%2 上是%1。</translation>
    </message>
    <message>
        <source>Look at the other side&apos;s threats first, then at your own.</source>
        <translation>先看对方有什么威胁，再看自己有什么机会。</translation>
    </message>
    <message>
        <source>The move is inside the frame.</source>
        <translation>要下的点在框里。</translation>
    </message>
    <message>
        <source>Move the ringed piece.</source>
        <translation>要走的是圈出的棋子。</translation>
    </message>
    <message>
        <source>Play the move shown.</source>
        <translation>请走棋盘上标出的这一步。</translation>
    </message>
    <message>
        <source>Point at a piece to see its history.</source>
        <translation>指向棋子可以看它的经历。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>No, that does not fit what has happened. Try again.</source>
        <translation>不对，这和前面的战况对不上。再想想。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>这步不对。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解出来了！</translation>
    </message>
    <message>
        <source>General</source>
        <comment>settings</comment>
        <translation>通用</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>For your new games and your statistics</source>
        <translation>用于新对局和战绩</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>棋盘与棋子</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>电脑 %1 级</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>%1, assisted</source>
        <translation>%1（有辅助）</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>布阵</translation>
    </message>
    <message>
        <source>Not in the library</source>
        <translation>未收入布阵库</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>最近对局</translation>
    </message>
    <message>
        <source>Your finished games will be listed here.</source>
        <translation>下完的对局会列在这里，点一下就能复盘。</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>按电脑级别</translation>
    </message>
    <message>
        <source>A win is 3 points, a draw 1 and a loss 0.</source>
        <translation>胜得 3 分，和得 1 分，负得 0 分。</translation>
    </message>
    <message>
        <source>By formation</source>
        <translation>按布阵</translation>
    </message>
    <message>
        <source>No games yet.</source>
        <translation>还没有对局。</translation>
    </message>
    <message>
        <source>Rated games</source>
        <translation>等级分对局</translation>
    </message>
    <message>
        <source>Play a rated game</source>
        <translation>开始等级分对局</translation>
    </message>
    <message>
        <source>Only your first try at each puzzle counts.</source>
        <translation>每道题只有第一次尝试计入解题分。</translation>
    </message>
    <message>
        <source>Play a rated game, and your rating starts here.</source>
        <translation>下完一局等级分对局，这里就会有你的等级分。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>称号</translation>
    </message>
    <message>
        <source>Next title</source>
        <translation>下一称号</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) imported.</source>
        <translation>
            <numerusform>已导入 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not rated: hints and undo are allowed</source>
        <translation>不计等级分：可以提示和悔棋</translation>
    </message>
    <message>
        <source>Rated, against the level chosen here</source>
        <translation>计等级分：按这里选的级别</translation>
    </message>
    <message>
        <source>Rated, against opponents of my strength</source>
        <translation>计等级分：按我的棋力匹配对手</translation>
    </message>
    <message>
        <source>Your rating and title compare you with Zhanqi&apos;s levels, not with other people.</source>
        <translation>等级分和称号只反映你对电脑的成绩，不代表与真人对弈的水平。</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>局面库</translation>
    </message>
    <message>
        <source>Search positions</source>
        <translation>搜索局面</translation>
    </message>
    <message>
        <source>Name of the position</source>
        <translation>局面名称</translation>
    </message>
    <message>
        <source>Save the changes to this position?</source>
        <translation>要保存对这个局面的修改吗？</translation>
    </message>
    <message>
        <source>Zhanqi position</source>
        <translation>战棋局面</translation>
    </message>
    <message>
        <source>“%1” is now among your positions.</source>
        <translation>“%1”已收入局面库。</translation>
    </message>
    <message>
        <source>A position that was not saved is now in the library as “%1”.</source>
        <translation>一个未保存的局面已收入局面库，名为“%1”。</translation>
    </message>
    <message>
        <source>%1 kyu</source>
        <translation>棋力 %1 级</translation>
    </message>
    <message>
        <source>1 dan</source>
        <translation>初段</translation>
    </message>
    <message>
        <source>2 dan</source>
        <translation>二段</translation>
    </message>
    <message>
        <source>3 dan</source>
        <translation>三段</translation>
    </message>
    <message>
        <source>4 dan</source>
        <translation>四段</translation>
    </message>
    <message>
        <source>5 dan</source>
        <translation>五段</translation>
    </message>
    <message>
        <source>6 dan</source>
        <translation>六段</translation>
    </message>
    <message>
        <source>7 dan</source>
        <translation>七段</translation>
    </message>
    <message>
        <source>8 dan</source>
        <translation>八段</translation>
    </message>
    <message>
        <source>9 dan</source>
        <translation>九段</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木纹</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸面</translation>
    </message>
    <message>
        <source>Jade</source>
        <translation>青玉</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>连续冲四胜</translation>
    </message>
    <message>
        <source>Win by threes</source>
        <translation>连续攻击胜</translation>
    </message>
    <message>
        <source>Force a foul</source>
        <translation>抓禁手</translation>
    </message>
    <message>
        <source>The only defence</source>
        <translation>唯一防点</translation>
    </message>
    <message>
        <source>%1 to play and win, with a four at every move.</source>
        <translation>%1先，连续冲四取胜。</translation>
    </message>
    <message>
        <source>%1 to play and win, with fours and open threes.</source>
        <translation>%1先，用冲四和活三连续进攻取胜。</translation>
    </message>
    <message>
        <source>White to play and win, with a four that Black may not block.</source>
        <translation>白方先，冲四抓禁手取胜。</translation>
    </message>
    <message>
        <source>%1 to play. Every move but one loses: find it.</source>
        <translation>%1先。只有一个点能防住，请找出来。</translation>
    </message>
    <message>
        <source>First find how the other side would win. Then take the point that every such win needs.</source>
        <translation>先算出对方怎么赢，再占住它每条路都要用到的那个点。</translation>
    </message>
    <message>
        <source>Look for a point that is a foul for Black, or will be once Black has blocked.</source>
        <translation>找黑方的禁手点，包括它挡冲四以后才形成的。</translation>
    </message>
    <message>
        <source>Look for a point where two of your lines cross.</source>
        <translation>找己方两条线的交叉点。</translation>
    </message>
    <message>
        <source>It takes %1 moves, counting the five.</source>
        <translation>算上连五，%1 步可以取胜。</translation>
    </message>
    <message>
        <source>The other side now wins by force.</source>
        <translation>这样对方就有必胜了。</translation>
    </message>
    <message>
        <source>After this reply there is no forced win.</source>
        <translation>对方这样一应，就没有必胜了。</translation>
    </message>
    <message>
        <source>Old map</source>
        <translation>古地图</translation>
    </message>
    <message>
        <source>Take a State</source>
        <translation>吃国号</translation>
    </message>
    <message>
        <source>Surround</source>
        <comment>a kind of puzzle</comment>
        <translation>围歼</translation>
    </message>
    <message numerus="yes">
        <source>%1 to play and take a State within %n move(s), against any defence.</source>
        <translation>
            <numerusform>%1先，无论对方怎么应，%n 步之内吃掉一家的国号。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to play and capture by surrounding in the Plain, within %n move(s).</source>
        <translation>
            <numerusform>%1先，%n 步之内在中原围歼敌子。</numerusform>
        </translation>
    </message>
    <message>
        <source>A State falls only after a check. Find one that cannot be answered: a carry can line up a shot from far away.</source>
        <translation>吃国号之前必须先将军。找一步解不了的将军：人物和车马同行，可以从远处摆好远射。</translation>
    </message>
    <message>
        <source>Count the empty neighbours of each enemy group in the Plain. A carry can fill two at once.</source>
        <translation>数一数中原里每块敌子还有几口气。人物和车马同行，一步能紧两口气。</translation>
    </message>
    <message>
        <source>Red, black and wood</source>
        <translation>红黑木棋</translation>
    </message>
    <message>
        <source>Field map</source>
        <translation>作战地图</translation>
    </message>
    <message>
        <source>Forced ending</source>
        <translation>残局必胜</translation>
    </message>
    <message>
        <source>Name the piece</source>
        <translation>判断棋子</translation>
    </message>
    <message>
        <source>Find the Flag</source>
        <translation>判断旗位</translation>
    </message>
    <message numerus="yes">
        <source>All ranks are open. Win within %n move(s), against any defence.</source>
        <translation>
            <numerusform>明棋。无论对方怎么应，%n 步之内取胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>What must the ringed piece be? What has happened so far leaves only one rank.</source>
        <translation>圈出的棋子一定是什么？根据前面的战况，只有一种可能。</translation>
    </message>
    <message>
        <source>Which of the two ringed headquarters holds the Flag? Click it.</source>
        <translation>圈出的两个大本营，军旗在哪一个？请点击它。</translation>
    </message>
    <message>
        <source>Find the shortest way to the Flag, and see what could block it. Any piece can take a Flag.</source>
        <translation>找出通往军旗最近的路，再看对方能拿什么来挡。任何棋子都能扛旗。</translation>
    </message>
    <message>
        <source>A Flag loses to every attacker. Has either of these pieces been attacked?</source>
        <translation>军旗一碰就倒。这两个子有没有哪个被碰过？</translation>
    </message>
    <message>
        <source>Its own moves and battles are enough. Point at the piece to see them.</source>
        <translation>看它自己的走法和碰子记录就够了。指向这个棋子就能看到。</translation>
    </message>
    <message>
        <source>Its battles leave a few ranks. Which of those has its army lost, or shown elsewhere?</source>
        <translation>从碰子看，它只剩几种可能。其中哪些已经阵亡，或者已经在别处暴露？</translation>
    </message>
    <message>
        <source>It fought a piece that you cannot see either. First work out what that one was.</source>
        <translation>它碰过的那个子你也看不见。先推出那个子是什么。</translation>
    </message>
    <message>
        <source>End it and start a new one</source>
        <translation>结束并另开一局</translation>
    </message>
    <message>
        <source>Your current game will end. It is rated, so it counts as a loss.</source>
        <translation>现在这局会就此结束。它是等级分对局，算输。</translation>
    </message>
    <message>
        <source>Your current game will end. You have not moved, so it does not count.</source>
        <translation>现在这局会就此结束。你还没走棋，不计成绩。</translation>
    </message>
    <message>
        <source>Rated game: a win is %3, a loss %4
You %1 · Opposition %2</source>
        <translation>等级分对局：胜 %3，负 %4
你 %1 · 对手 %2</translation>
    </message>
    <message>
        <source>Correct. Keep going.</source>
        <translation>走对了，请继续。</translation>
    </message>
    <message>
        <source>A hint or a wrong try lowers your puzzle rating.</source>
        <translation>看提示或答错会扣解题分。</translation>
    </message>
    <message>
        <source>Rules and opening</source>
        <translation>规则与开局</translation>
    </message>
    <message>
        <source>Opposition %1</source>
        <translation>对手 %1 分</translation>
    </message>
    <message>
        <source>By rules and opening</source>
        <translation>按规则与开局</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a title, and the rating for it</comment>
        <translation>%1（%2 分）</translation>
    </message>
    <message>
        <source>A rated game is one human against Zhanqi&apos;s own levels, with every seat filled, on the standard board.</source>
        <translation>等级分对局必须是一个人对战棋自带的电脑，各家到齐，并使用标准棋盘。</translation>
    </message>
    <message>
        <source>After this reply the capture can no longer be forced in time.</source>
        <translation>对方这样一应，就来不及吃到了。</translation>
    </message>
    <message>
        <source>It captures nothing, and threatens nothing that would come in time.</source>
        <translation>这步没吃到子，也没有来得及的威胁。</translation>
    </message>
    <message>
        <source>an empty seat&apos;s %1</source>
        <comment>area, camp or headquarters</comment>
        <translation>无人一方的%1</translation>
    </message>
    <message>
        <source>After this reply the win can no longer be forced in time.</source>
        <translation>对方这样一应，就来不及取胜了。</translation>
    </message>
    <message>
        <source>It is too slow: the enemy has many ways to hold out.</source>
        <translation>这步太缓，对方有很多办法守住。</translation>
    </message>
    <message>
        <source>Made with Qt %1, copyright The Qt Company and others, under the GNU LGPL version 3.</source>
        <translation>使用 Qt %1 制作。Qt 的版权归 The Qt Company 等所有，依据 GNU LGPL 第 3 版使用。</translation>
    </message>
    <message>
        <source>%1: There is no such folder.</source>
        <translation>%1：没有这个文件夹。</translation>
    </message>
    <message>
        <source>Zhanqi backup</source>
        <translation>战棋备份</translation>
    </message>
    <message>
        <source>Your games, tags, formations, ratings, scores, puzzles and settings are in the backup.</source>
        <translation>棋谱、标签、布阵、等级分、积分、解题记录和设置都已备份。</translation>
    </message>
    <message>
        <source>The backup could not be made.</source>
        <translation>备份失败。</translation>
    </message>
    <message>
        <source>Add the games and settings from this backup? Nothing is overwritten.</source>
        <translation>把这份备份里的棋谱和设置添加进来？现有的内容不会被覆盖。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>The backup is restored. Zhanqi will now reopen.</source>
        <translation>备份已恢复，窗口将重新打开。</translation>
    </message>
    <message>
        <source>The backup could not be restored.</source>
        <translation>无法恢复备份。</translation>
    </message>
    <message>
        <source>Save games, tags, formations, ratings, scores and settings in one file.</source>
        <translation>把棋谱、标签、布阵、等级分、积分和设置备份到一个文件。</translation>
    </message>
    <message>
        <source>Add what a backup has and the data folder lacks.</source>
        <translation>从备份里补上数据文件夹缺少的内容。</translation>
    </message>
    <message>
        <source>Nothing is written. Name the rules with --rules.</source>
        <translation>没有写入文件。请用 --rules 指定规则。</translation>
    </message>
    <message>
        <source>“%1” does not name its rules. Which rules were its games played under?</source>
        <translation>“%1”没有写明规则。这些对局用的是哪种规则？</translation>
    </message>
    <message>
        <source>Your answer applies to every file that does not say.</source>
        <translation>其他没写规则的文件也按这个规则读取。</translation>
    </message>
    <message numerus="yes">
        <source>Remove “%1” and its %n game(s)? A game that no other collection has is gone, with your tags and comments. The files that you imported are not touched.</source>
        <translation>
            <numerusform>移除“%1”及其中的 %n 局？别的棋谱集里没有的对局会连同标签和评注一起删除。导入时的原文件不受影响。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) from this collection? A game that no other collection has is gone for good.</source>
        <translation>
            <numerusform>从这个棋谱集删除 %n 局？别的棋谱集里没有的对局将永久删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>备份全部数据…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>从备份恢复…</translation>
    </message>
    <message>
        <source>That is a foul, but White did not claim it.</source>
        <translation>这步是禁手，但白方没有指出。</translation>
    </message>
    <message>
        <source>characters that the file&apos;s encoding lacks</source>
        <translation>原文件的编码里没有的字符</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>This is not a Gomoku game from PlayOK, whose GameType is 60 or 61.</source>
        <translation>这不是 PlayOK 的五子棋棋谱（GameType 应为 60 或 61）。</translation>
    </message>
    <message>
        <source>The record breaks off before its closing brace.</source>
        <translation>棋谱不完整，缺少结尾的花括号。</translation>
    </message>
    <message>
        <source>The file says that it has only %1 moves.</source>
        <translation>文件里写明只有 %1 步。</translation>
    </message>
    <message>
        <source>Line %1: </source>
        <translation>第 %1 行：</translation>
    </message>
    <message>
        <source>File %1: </source>
        <translation>文件 %1：</translation>
    </message>
    <message>
        <source>The file does not hold games that Zhanqi can read.</source>
        <translation>这个文件里没有战棋能读的棋谱。</translation>
    </message>
    <message>
        <source>No game in the file can be read. </source>
        <translation>文件里没有一局能读出来。</translation>
    </message>
    <message>
        <source>The file is compressed. Unpack it first.</source>
        <translation>这是压缩文件，请先解压。</translation>
    </message>
    <message>
        <source>The file does not say its rules, and the result depends on them. Name the rules to read it.</source>
        <translation>文件没有写明规则，而规则不同，胜负就不同。请指定规则。</translation>
    </message>
    <message>
        <source>Nothing is taken from the file: it does not say its rules, and a result depends on them. Name them with --rules.</source>
        <translation>这个文件没有导入：它没写明规则，而规则不同，胜负就不同。请用 --rules 指定规则。</translation>
    </message>
    <message>
        <source>And %1 more, which are not listed.</source>
        <translation>另有 %1 条，不再逐一列出。</translation>
    </message>
    <message>
        <source>The library&apos;s index cannot be used (%1). Your games are not affected.</source>
        <translation>无法使用棋谱库的索引（%1）。棋谱不受影响。</translation>
    </message>
    <message>
        <source>The disk is full or read-only: %1</source>
        <translation>磁盘已满或只读：%1</translation>
    </message>
    <message>
        <source>The library&apos;s index cannot be saved, so your games are read again at every start. </source>
        <translation>棋谱库的索引无法保存，每次启动都要重新读取棋谱。</translation>
    </message>
    <message>
        <source>The file is damaged or cut short, so entries may be missing.</source>
        <translation>文件已损坏或不完整，可能缺少一些记录。</translation>
    </message>
    <message>
        <source>The file was damaged or cut short. Its entries are restored as far as they could be, and the damaged file is kept as %1</source>
        <translation>文件曾损坏或不完整，已尽量恢复其中的记录。损坏的文件保留为 %1</translation>
    </message>
    <message>
        <source>The file is left out, since not every system allows its name.</source>
        <translation>这个文件没有备份，因为它的名字在有些系统上不能用。</translation>
    </message>
    <message>
        <source>The backup has another version of this file. The one here is kept.</source>
        <translation>备份里的这个文件和本机的不同，保留了本机的。</translation>
    </message>
    <message>
        <source>The file is not a backup made by Zhanqi.</source>
        <translation>这不是战棋的备份文件。</translation>
    </message>
    <message>
        <source>The backup is damaged or cut short. Nothing was restored.</source>
        <translation>备份已损坏或不完整，没有恢复任何内容。</translation>
    </message>
    <message>
        <source>Another program took lines out of this collection or moved them, so some tags no longer lead to a game. Games affected: %1. Their tags are still in tags.ini.</source>
        <translation>别的程序删除或调换了这个棋谱集里的行，有 %1 局的标签找不到对应的对局。这些标签仍保留在 tags.ini 里。</translation>
    </message>
    <message>
        <source>Paste %1 moves</source>
        <translation>粘贴%1着法</translation>
    </message>
    <message>
        <source>The clipboard holds no %1 moves.</source>
        <translation>剪贴板里没有%1着法。</translation>
    </message>
    <message>
        <source>The game cannot begin.</source>
        <translation>无法开始对局。</translation>
    </message>
    <message>
        <source>Save this review?</source>
        <translation>要保存这次点评吗？</translation>
    </message>
    <message>
        <source>In a rated game the board is hidden while the clock is stopped.</source>
        <translation>等级分对局停钟时不显示棋盘。</translation>
    </message>
    <message>
        <source>This rated game is still being played. You can open it once it has ended.</source>
        <translation>这是一局还没下完的等级分对局，下完后才能打开。</translation>
    </message>
    <message>
        <source>You have an unfinished rated game in another Zhanqi window. Finish that first. If the window is closed, restart Zhanqi to get the game back.</source>
        <translation>另一个战棋窗口里还有一局等级分对局没下完，请先下完。那个窗口要是已经关了，重新启动战棋就能接着下。</translation>
    </message>
    <message>
        <source>Previous</source>
        <comment>exercise</comment>
        <translation>上一题</translation>
    </message>
    <message>
        <source>Formation statistics</source>
        <translation>布阵统计</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>No games here yet</source>
        <translation>这里还没有棋谱</translation>
    </message>
    <message>
        <source>Every game that you finish is kept here. You can import QQ replays and Gomoku files too.</source>
        <translation>下完的对局都会存在这里。也可以导入 QQ 复盘文件和五子棋棋谱。</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the page before</comment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page</comment>
        <translation>下棋</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a game that has ended</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%1&apos;s view</source>
        <translation>%1视角</translation>
    </message>
    <message>
        <source>Play on the board to add a variation. Right-click a point to label it.</source>
        <translation>在棋盘上走棋可以添加变着，右键点击可以加标记。</translation>
    </message>
    <message>
        <source>Next key move</source>
        <translation>下一处要点</translation>
    </message>
    <message>
        <source>Play without a rating</source>
        <translation>随便下一局</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>还没有战绩</translation>
    </message>
    <message>
        <source>Finish a game, and your rating, your score and your best formations appear here.</source>
        <translation>下完一局，这里就会有你的等级分、积分和最拿手的布阵。</translation>
    </message>
    <message>
        <source>New</source>
        <comment>formation or position</comment>
        <translation>新建</translation>
    </message>
    <message>
        <source>Start my games with this one</source>
        <translation>设为默认布阵</translation>
    </message>
    <message>
        <source>Try moves</source>
        <translation>试下</translation>
    </message>
    <message>
        <source>%1: choose your opponent</source>
        <translation>%1：选择对手</translation>
    </message>
    <message>
        <source>Opponents&apos; style</source>
        <translation>对手棋风</translation>
    </message>
    <message>
        <source>The same level</source>
        <translation>与对手同级</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>你：%1</translation>
    </message>
    <message>
        <source>Humans: %1</source>
        <translation>玩家：%1</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Black may not make a double three, a double four or an overline.</source>
        <translation>黑方有禁手：三三、四四、长连。</translation>
    </message>
    <message>
        <source>Skips %1/%2</source>
        <translation>跳过 %1/%2</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>回看上一步</translation>
    </message>
    <message>
        <source>One move forward</source>
        <translation>回看下一步</translation>
    </message>
    <message>
        <source>Referee&apos;s view</source>
        <translation>裁判视角</translation>
    </message>
    <message>
        <source>Correct, with a hint.</source>
        <translation>对了，不过看了提示。</translation>
    </message>
    <message>
        <source>Correct, this time.</source>
        <translation>这次对了。</translation>
    </message>
    <message>
        <source>Full stop and comma: the next and the previous of your pieces, or of the places that it can go</source>
        <translation>句号、逗号：依次选己方的棋子；拿起棋子后依次选落点</translation>
    </message>
    <message>
        <source>Alt+Left: back to the page before</source>
        <translation>Alt+←：返回上一页</translation>
    </message>
    <message>
        <source>marked “%1”, which it cannot be</source>
        <translation>标记为“%1”（已排除）</translation>
    </message>
    <message>
        <source>marked “%1”</source>
        <translation>标记为“%1”</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between clauses</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>Arrow keys move the cursor, and Enter plays. The full stop and the comma go through your pieces.</source>
        <translation>方向键移动光标，回车走棋。句号和逗号依次选己方的棋子。</translation>
    </message>
    <message>
        <source>%1 in the tray</source>
        <translation>棋盒里的%1</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>已拿起</translation>
    </message>
    <message>
        <source>it can go here</source>
        <translation>可以走到这里</translation>
    </message>
    <message numerus="yes">
        <source>Picked up. It can go to %n place(s).</source>
        <translation>
            <numerusform>已拿起，有 %n 个落点。</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>从 %1 到 %2。</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>你输了</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Offered as the fifth stone</source>
        <translation>黑 5 的打点</translation>
    </message>
    <message>
        <source>SPMLGDCEHRBT</source>
        <comment>a character for each Sanguo piece</comment>
        <translation>卒侯司校将督相帝马车弩国</translation>
    </message>
    <message>
        <source>%1 and %2 traded %3s</source>
        <comment>Marshals</comment>
        <translation>%1、%2对%3</translation>
    </message>
    <message>
        <source>%1 and %2 traded %3s</source>
        <translation>%1、%2的%3打兑</translation>
    </message>
    <message>
        <source>10%</source>
        <translation>一成</translation>
    </message>
    <message>
        <source>20%</source>
        <translation>两成</translation>
    </message>
    <message>
        <source>30%</source>
        <translation>三成</translation>
    </message>
    <message>
        <source>40%</source>
        <translation>四成</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>五成</translation>
    </message>
    <message>
        <source>60%</source>
        <translation>六成</translation>
    </message>
    <message>
        <source>70%</source>
        <translation>七成</translation>
    </message>
    <message>
        <source>80%</source>
        <translation>八成</translation>
    </message>
    <message>
        <source>90%</source>
        <translation>九成</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1一定是%2。</translation>
    </message>
    <message>
        <source>%1 is %3 likely to be %2.</source>
        <translation>%1有%3可能是%2。</translation>
    </message>
    <message>
        <source>%1 can reach %2, and is %3 likely to be a Bomb</source>
        <translation>%1能打到%2，有%3可能是炸弹</translation>
    </message>
    <message>
        <source>%1 can reach %2, and is %3 likely to beat it</source>
        <translation>%1能打到%2，有%3可能比它大</translation>
    </message>
    <message>
        <source>the Flag</source>
        <translation>军旗</translation>
    </message>
    <message>
        <source>a Major General or above</source>
        <translation>师长以上</translation>
    </message>
    <message>
        <source>a Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>%1 is %3 likely to beat %2.</source>
        <translation>%1有%3把握吃掉%2。</translation>
    </message>
    <message>
        <source>stronger</source>
        <translation>更大的子</translation>
    </message>
    <message>
        <source>a Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>That piece</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>Show ranks as 40, 39, 38…</source>
        <translation>用 40、39、38 等数字表示大小</translation>
    </message>
    <message>
        <source>it is shown to all</source>
        <comment>the piece that an Engineer attacked</comment>
        <translation>对方的子亮明</translation>
    </message>
    <message>
        <source>both Flags are shown</source>
        <translation>双双亮旗</translation>
    </message>
    <message>
        <source>your Flag is shown</source>
        <translation>你亮旗</translation>
    </message>
    <message>
        <source>%1&apos;s Flag is shown</source>
        <translation>%1亮旗</translation>
    </message>
    <message>
        <source>you are out</source>
        <translation>你出局</translation>
    </message>
    <message>
        <source>%1, with no move left</source>
        <translation>%1（无棋可走）</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between clauses</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>certainly: %1</source>
        <translation>一定是%1</translation>
    </message>
    <message>
        <source>has beaten: %1</source>
        <translation>吃过%1</translation>
    </message>
    <message>
        <source>=%1</source>
        <comment>it is of that rank</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>Arrange my partner&apos;s army</source>
        <translation>替对家布阵</translation>
    </message>
    <message>
        <source>The computer&apos;s armies…</source>
        <translation>指定电脑的布阵…</translation>
    </message>
    <message>
        <source>Set up your partner&apos;s army</source>
        <translation>给对家布阵</translation>
    </message>
    <message>
        <source>The computer&apos;s armies</source>
        <translation>指定电脑的布阵</translation>
    </message>
    <message>
        <source>Its own choice</source>
        <translation>电脑自己布</translation>
    </message>
    <message>
        <source>Give a seat one of your formations, or type the name of a player whose games you have imported, and it will draw one of theirs. Such a game counts as assisted.</source>
        <translation>可以给某一家指定你的一个布阵；也可以输入已导入棋谱里某位棋手的名字，电脑会从其用过的布阵里抽一个。这样下的算辅助对局。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>As played by %1</source>
        <translation>%1 用过的布阵</translation>
    </message>
    <message>
        <source>No formation or imported player is called “%1”.</source>
        <translation>没有叫“%1”的布阵，也没有导入过这位棋手的棋谱。</translation>
    </message>
    <message>
        <source>Ask your partner, or right-click a piece or a point:</source>
        <translation>给对家递个话，或右键点棋子、点位：</translation>
    </message>
    <message>
        <source>I can&apos;t get there yet.</source>
        <translation>我暂时过不去。</translation>
    </message>
    <message>
        <source>I&apos;ll attack it if I have the piece for it.</source>
        <translation>有合适的子我就去打。</translation>
    </message>
    <message>
        <source>I&apos;ll probe it if I can spare a piece.</source>
        <translation>腾得出子我就去探。</translation>
    </message>
    <message>
        <source>I&apos;ll guard it if I can spare a piece.</source>
        <translation>腾得出子我就去守。</translation>
    </message>
    <message>
        <source>None of my pieces that can get there is right for it.</source>
        <translation>过得去的子都不合适。</translation>
    </message>
    <message>
        <source>My %1 will guard it.</source>
        <translation>我用%1去守。</translation>
    </message>
    <message>
        <source>I&apos;ll send my %1.</source>
        <translation>我派%1去。</translation>
    </message>
    <message>
        <source>I&apos;ve attacked it.</source>
        <translation>我打了。</translation>
    </message>
    <message>
        <source>I&apos;ve probed it.</source>
        <translation>我探过了。</translation>
    </message>
    <message>
        <source>I&apos;m getting closer.</source>
        <translation>我在往那边靠。</translation>
    </message>
    <message>
        <source>I have a piece within reach of your Flag.</source>
        <translation>我有子照应着你的军旗。</translation>
    </message>
    <message>
        <source>I have that point covered.</source>
        <translation>那个点我看着呢。</translation>
    </message>
    <message>
        <source>I&apos;m out of its reach.</source>
        <translation>它现在碰不到我。</translation>
    </message>
    <message>
        <source>I&apos;m off that point.</source>
        <translation>那个点我让开了。</translation>
    </message>
    <message>
        <source>Sorry, that leaves your Flag more open.</source>
        <translation>抱歉，这步让你的军旗空了些。</translation>
    </message>
    <message>
        <source>Sorry, I&apos;ve left that point unguarded.</source>
        <translation>抱歉，那个点我顾不上了。</translation>
    </message>
    <message>
        <source>Sorry, I&apos;m risking it all the same.</source>
        <translation>抱歉，我还是要冒这个险。</translation>
    </message>
    <message>
        <source>Sorry, I need that point.</source>
        <translation>抱歉，那个点我得用。</translation>
    </message>
    <message>
        <source>Attack it</source>
        <translation>打它</translation>
    </message>
    <message>
        <source>Probe it</source>
        <translation>探它</translation>
    </message>
    <message>
        <source>Keep away</source>
        <translation>躲开它</translation>
    </message>
    <message>
        <source>Guard here</source>
        <translation>守这里</translation>
    </message>
    <message>
        <source>Make way</source>
        <translation>让路</translation>
    </message>
    <message>
        <source>I&apos;ll keep away from it.</source>
        <translation>好，我躲着它。</translation>
    </message>
    <message>
        <source>I&apos;ll get out of your way.</source>
        <translation>好，我给你让路。</translation>
    </message>
    <message>
        <source>Not with this move.</source>
        <translation>这一步还顾不上。</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>摆局面</translation>
    </message>
    <message>
        <source>In the tray</source>
        <translation>棋盒里是</translation>
    </message>
    <message>
        <source>Remove this army</source>
        <translation>撤掉这一家</translation>
    </message>
    <message>
        <source>Leave only Flags and Mines</source>
        <translation>只留军旗和地雷</translation>
    </message>
    <message>
        <source>Saved. Open it like a game, and play on from there.</source>
        <translation>已保存。像棋谱一样打开它，就能接着下。</translation>
    </message>
    <message>
        <source>Move any piece anywhere, or take one from the tray. Right-click to take one off. With no pieces to the left and right, it is one against one.</source>
        <translation>棋子可以随意挪动，也可以从棋盒里拿；右键拿掉。上家和下家都没有子，就是两人对战。</translation>
    </message>
    <message>
        <source>“%1” is not a piece and its point, such as 9:g6.</source>
        <translation>“%1”不是“棋子:位置”的写法，应写成 9:g6 这样。</translation>
    </message>
    <message>
        <source>The piece on %1 is one more of its rank than an army has.</source>
        <translation>%1 上的棋子超出了一家该有的数目。</translation>
    </message>
    <message>
        <source>There are two pieces on %1.</source>
        <translation>%1 上有两枚棋子。</translation>
    </message>
    <message>
        <source>Each side needs an army with a piece that can move.</source>
        <translation>双方都得有能走的棋子。</translation>
    </message>
    <message>
        <source>Set up a position…</source>
        <translation>摆局面…</translation>
    </message>
    <message>
        <source>None would gain more than the %1 points by which two trials can differ.</source>
        <translation>两轮试下本身就可能差 %1 个百分点，没有哪种对调的收益比这更大。</translation>
    </message>
    <message>
        <source>Once both enemies know it: %1% (%2% to %3%).</source>
        <translation>被两家对手摸清之后：%1%（%2%～%3%）。</translation>
    </message>
    <message>
        <source>%1 would answer.</source>
        <translation>%1会反吃。</translation>
    </message>
    <message>
        <source>%1 could answer, and may be a Bomb.</source>
        <translation>%1够得着，可能是炸弹。</translation>
    </message>
    <message>
        <source>%1 could answer, and may be stronger.</source>
        <translation>%1够得着，可能更大。</translation>
    </message>
    <message>
        <source>Ask your partner:</source>
        <translation>给对家递个话：</translation>
    </message>
    <message>
        <source>Judge each move, and print the accuracy and the three costliest decisions.</source>
        <translation>逐步点评，输出准确率和代价最大的三步棋。</translation>
    </message>
    <message>
        <source>Coach: stop me before a blunder</source>
        <translation>教练：走出败着前提醒我</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>收回这步</translation>
    </message>
    <message>
        <source>Wait: %1 looks like a blunder. %2</source>
        <translation>且慢：%1 像是败着。%2</translation>
    </message>
    <message>
        <source>No mistakes yet. Click “Review” after a game, and any that it finds will be here for you to try again.</source>
        <translation>还没有错题。下完一局后点“点评”，找出的失误会收到这里，供你重做。</translation>
    </message>
    <message>
        <source>Your move here was a mistake: %1. Find a better one.</source>
        <translation>你在这里走了 %1，是一步失误。请找出更好的走法。</translation>
    </message>
    <message numerus="yes">
        <source>comes back in %n day(s)</source>
        <translation>
            <numerusform>%n 天后再练</numerusform>
        </translation>
    </message>
    <message>
        <source>has stayed solved</source>
        <translation>已经掌握</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>我的错题</translation>
    </message>
    <message>
        <source>One of your mistakes</source>
        <translation>你的一道错题</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a verdict, and why</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Review, or look longer</source>
        <translation>点评，或算得更深</translation>
    </message>
    <message>
        <source>The best move scores 100, and a bad one 0.</source>
        <translation>最佳着法得 100 分，坏棋得 0 分。</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一处</translation>
    </message>
    <message>
        <source>Better plan</source>
        <translation>更好的下法</translation>
    </message>
    <message>
        <source>Look longer</source>
        <translation>算得更深</translation>
    </message>
    <message>
        <source>Open in the studio</source>
        <translation>到复盘中打开</translation>
    </message>
    <message>
        <source>Review for %1</source>
        <translation>点评%1</translation>
    </message>
    <message>
        <source>Your costliest decisions</source>
        <translation>看看代价最大的几步</translation>
    </message>
    <message>
        <source>Accuracy %1%</source>
        <translation>准确率 %1%</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>正在逐步点评…</translation>
    </message>
    <message>
        <source>There was no decision to judge.</source>
        <translation>这局没有可点评的棋。</translation>
    </message>
    <message>
        <source>What you did well</source>
        <translation>下得好的地方</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>第 %1 处，共 %2 处</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>You played: %1.</source>
        <translation>你走的是：%1。</translation>
    </message>
    <message>
        <source>Play a better move on the board.</source>
        <translation>请在棋盘上走一步更好的棋。</translation>
    </message>
    <message>
        <source>Yes, that is better.</source>
        <translation>对，这样更好。</translation>
    </message>
    <message>
        <source>Your chances ran between %1% and %2%, and ended at %3%.</source>
        <translation>你的胜率在 %1% 到 %2% 之间起伏，最后是 %3%。</translation>
    </message>
    <message>
        <source>You won, though your chances were down to %1% at move %2.</source>
        <translation>你赢了，不过第 %2 步时胜率一度只有 %1%。</translation>
    </message>
    <message>
        <source>You lost, though your chances were up to %1% at move %2.</source>
        <translation>你输了，不过第 %2 步时胜率一度达到 %1%。</translation>
    </message>
    <message>
        <source>You won, and were ahead all the way.</source>
        <translation>你赢了，而且一路领先。</translation>
    </message>
    <message>
        <source>You lost, and were behind all the way.</source>
        <translation>你输了，从头到尾都处于下风。</translation>
    </message>
    <message>
        <source>You won a game that was still open at move %1.</source>
        <translation>你赢了，到第 %1 步时还胜负未分。</translation>
    </message>
    <message>
        <source>You lost a game that was still open at move %1.</source>
        <translation>你输了，到第 %1 步时还胜负未分。</translation>
    </message>
    <message>
        <source>No single move swung it.</source>
        <translation>没有哪一步单独扭转局势。</translation>
    </message>
    <message>
        <source>Sound moves: %1 of %2.</source>
        <translation>%2 步棋中有 %1 步走得稳妥。</translation>
    </message>
    <message>
        <source>Move %1 took the chances from %2% to %3%: %4</source>
        <translation>第 %1 步让胜率从 %2% 变成 %3%：%4</translation>
    </message>
    <message>
        <source>Your own mistake at move %1 took the chances from %2% to %3%.</source>
        <translation>你第 %1 步的失误让胜率从 %2% 降到 %3%。</translation>
    </message>
    <message>
        <source>Good luck at move %1 took the chances from %2% to %3%: %4</source>
        <translation>第 %1 步运气不错，胜率从 %2% 升到 %3%：%4</translation>
    </message>
    <message>
        <source>Bad luck at move %1, not a bad decision, took the chances from %2% to %3%: %4</source>
        <translation>第 %1 步是运气不好，不是你走错，胜率从 %2% 降到 %3%：%4</translation>
    </message>
    <message>
        <source>By theme</source>
        <translation>按类型</translation>
    </message>
    <message>
        <source>By phase</source>
        <translation>按阶段</translation>
    </message>
    <message>
        <source>First third</source>
        <translation>前三分之一</translation>
    </message>
    <message>
        <source>Middle third</source>
        <translation>中间三分之一</translation>
    </message>
    <message>
        <source>Last third</source>
        <translation>后三分之一</translation>
    </message>
    <message>
        <source>By side</source>
        <translation>按执哪一方</translation>
    </message>
    <message>
        <source>Review more games</source>
        <translation>再点评几局</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>专项练习</translation>
    </message>
    <message>
        <source>Going through the games…</source>
        <translation>正在查看对局…</translation>
    </message>
    <message>
        <source>Games reviewed: %1 of %2.</source>
        <translation>%2 局中已点评 %1 局。</translation>
    </message>
    <message>
        <source>What costs most</source>
        <translation>弱点分析</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>损失占比</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误次数</translation>
    </message>
    <message>
        <source>In 100 moves</source>
        <translation>每百步</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>行棋习惯</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>It fell together with %1 on move %2</source>
        <translation>第 %2 步与%1同归于尽</translation>
    </message>
    <message>
        <source>It fell to %1 on move %2</source>
        <translation>第 %2 步输给%1</translation>
    </message>
    <message>
        <source>Another piece is: %1</source>
        <translation>另有一子是：%1</translation>
    </message>
    <message>
        <source>The piece that started on %1 is: %2</source>
        <translation>原在 %1 的棋子是：%2</translation>
    </message>
    <message>
        <source>%1. That one was: %2</source>
        <comment>a clue, and what its other piece was</comment>
        <translation>%1。那个棋子是：%2</translation>
    </message>
    <message>
        <source>It lets %1 win by force.</source>
        <translation>这步让%1有了必胜。</translation>
    </message>
    <message>
        <source>It leaves %1&apos;s four (%2) unanswered: %3 makes five.</source>
        <translation>没有挡%1的四（%2）：%3 就成五了。</translation>
    </message>
    <message>
        <source>It leaves %1&apos;s three (%2) unanswered: %3 makes an open four.</source>
        <translation>没有防%1的活三（%2）：%3 就成活四了。</translation>
    </message>
    <message>
        <source>It lets %1 win by fours: %2.</source>
        <translation>这步让%1连续冲四取胜：%2。</translation>
    </message>
    <message>
        <source>The last block would be a foul.</source>
        <translation>最后要挡的点是禁手。</translation>
    </message>
    <message>
        <source>It hands %1 the attack, from %2.</source>
        <translation>这步把先手让给了%1，对方从 %2 攻起。</translation>
    </message>
    <message>
        <source>It lets %1 make two open twos at %2.</source>
        <translation>这步让%1在 %2 做出两个活二。</translation>
    </message>
    <message>
        <source>It is too slow: %1 takes the important point, %2.</source>
        <translation>这步太缓：%1抢到了要点 %2。</translation>
    </message>
    <message>
        <source>White will keep the weakest offer, and this one is weaker than it need be.</source>
        <translation>白方会留下最弱的打点，而这个打点本可以更强。</translation>
    </message>
    <message>
        <source>With that many offers the colours are not even, and the opponent chooses.</source>
        <translation>按这个打点数，黑白并不均衡，而选色的是对手。</translation>
    </message>
    <message>
        <source>Another of the offers is worse for Black.</source>
        <translation>留另一个打点对黑方更不利。</translation>
    </message>
    <message>
        <source>%1 has the better position here.</source>
        <translation>这个局面%1占优。</translation>
    </message>
    <message>
        <source>Before each move, try your fours in your head, one after another.</source>
        <translation>落子前，先在心里把自己的冲四挨个算一遍。</translation>
    </message>
    <message>
        <source>Look along all four lines through the opponent&apos;s last stone.</source>
        <translation>顺着对手刚下的棋子，把四个方向都看一遍。</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>As Black, count the threes and fours that a stone makes.</source>
        <translation>执黑时，数一数这颗子同时做成几个三、几个四。</translation>
    </message>
    <message>
        <source>Fives missed</source>
        <translation>漏看成五</translation>
    </message>
    <message>
        <source>Unanswered fours</source>
        <translation>漏挡冲四</translation>
    </message>
    <message>
        <source>Unanswered threes</source>
        <translation>漏防活三</translation>
    </message>
    <message>
        <source>Missed wins by fours</source>
        <translation>错过连续冲四胜</translation>
    </message>
    <message>
        <source>Look for a three that leaves you a four-three next.</source>
        <translation>找一找活三之后能接四三的点。</translation>
    </message>
    <message>
        <source>Wins by fours allowed</source>
        <translation>被连续冲四胜</translation>
    </message>
    <message>
        <source>Before a quiet move, try the opponent&apos;s fours in your head.</source>
        <translation>下后手棋之前，先替对手算一遍冲四。</translation>
    </message>
    <message>
        <source>Block where the opponent&apos;s twos cross, before they become threes.</source>
        <translation>趁对手的二还没成三，先占住它们的交叉点。</translation>
    </message>
    <message>
        <source>Wasted threats</source>
        <translation>浪费先手</translation>
    </message>
    <message>
        <source>Keep a three or a four until it wins something.</source>
        <translation>活三和冲四要留到有用的时候再走。</translation>
    </message>
    <message>
        <source>Opening choices</source>
        <translation>开局选择</translation>
    </message>
    <message>
        <source>Learn which colour each of your openings favours.</source>
        <translation>记住自己常用的开局对哪一方有利。</translation>
    </message>
    <message>
        <source>Slow moves</source>
        <translation>缓着</translation>
    </message>
    <message>
        <source>Play stones that build your own lines while they cut the opponent&apos;s.</source>
        <translation>尽量下既连自己、又断对手的点。</translation>
    </message>
    <message>
        <source>It wins by fours: %1.</source>
        <translation>连续冲四胜：%1。</translation>
    </message>
    <message>
        <source>It takes the point where two of the opponent&apos;s lines cross.</source>
        <translation>抢占对手两条线的交叉点。</translation>
    </message>
    <message>
        <source>It makes two open twos at once.</source>
        <translation>一子做出两个活二。</translation>
    </message>
    <message>
        <source>It misses a five.</source>
        <translation>漏看了成五。</translation>
    </message>
    <message>
        <source>It misses a win by fours.</source>
        <translation>错过了连续冲四胜。</translation>
    </message>
    <message>
        <source>It misses a forced win.</source>
        <translation>错过了必胜。</translation>
    </message>
    <message>
        <source>The game was lost already, against best play.</source>
        <translation>对手不出错的话，此时已经输定了。</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 位玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 can take %2</source>
        <translation>%1能吃%2</translation>
    </message>
    <message>
        <source>%1 can shoot %2</source>
        <translation>%1能射%2</translation>
    </message>
    <message>
        <source>%1 can trade itself for %2</source>
        <translation>%1能兑掉%2</translation>
    </message>
    <message>
        <source>%1 can surround %2</source>
        <translation>%1能围住%2</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>吃掉%1。</translation>
    </message>
    <message>
        <source>The attacker cannot beat %1 and survive.</source>
        <translation>进攻的棋子不可能吃掉%1还活下来。</translation>
    </message>
    <message>
        <source>The attack on %1 wins %2% of the time.</source>
        <translation>进攻%1的胜算是 %2%。</translation>
    </message>
    <message numerus="yes">
        <source>It gains %n point(s) of land.</source>
        <translation>
            <numerusform>多占 %n 点领地。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives up %n point(s) of land.</source>
        <translation>
            <numerusform>少了 %n 点领地。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It comes %n step(s) nearer home.</source>
        <translation>
            <numerusform>离家近了 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes %n step(s) further from home.</source>
        <translation>
            <numerusform>离家远了 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Before each move, look along every line that ends at your pieces.</source>
        <translation>走棋前，把通向自己棋子的每条线都看一遍。</translation>
    </message>
    <message>
        <source>The State left open</source>
        <translation>国号无人守</translation>
    </message>
    <message>
        <source>Pieces left to be taken</source>
        <translation>送子</translation>
    </message>
    <message>
        <source>Attacks against the odds</source>
        <translation>没把握的进攻</translation>
    </message>
    <message>
        <source>Attack only what your piece is likely to beat.</source>
        <translation>只进攻多半打得过的棋子。</translation>
    </message>
    <message>
        <source>Attacks passed up</source>
        <translation>错过进攻</translation>
    </message>
    <message>
        <source>Look at every attack before you play a quiet move.</source>
        <translation>走闲棋之前，先看遍所有能进攻的地方。</translation>
    </message>
    <message>
        <source>Time lost on the way home</source>
        <translation>回家走慢了</translation>
    </message>
    <message>
        <source>Look for the longest ride or hop towards your pass.</source>
        <translation>找一找朝家的方向最远的同行或跳跃。</translation>
    </message>
    <message>
        <source>Bring out the pieces that have done least so far.</source>
        <translation>把还没发挥作用的棋子调出来。</translation>
    </message>
    <message>
        <source>It meets a threat: %1.</source>
        <translation>化解了威胁：%1。</translation>
    </message>
    <message>
        <source>It passes up an attack on %1.</source>
        <translation>错过了进攻%1的机会。</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n point(s) of land less than another move would.</source>
        <translation>
            <numerusform>比另一种走法少占 %n 点领地。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Another move comes %n step(s) nearer home than this.</source>
        <translation>
            <numerusform>另一种走法能离家再近 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>No one threat is to blame: another move does more.</source>
        <translation>这步没有漏看什么威胁，只是另有效率更高的走法。</translation>
    </message>
    <message>
        <source>It really was %1.</source>
        <translation>它其实是%1。</translation>
    </message>
    <message>
        <source>First move: an attack %1%, into a camp %2%. Made by: %3.</source>
        <translation>第一步：进攻占 %1%，进营占 %2%。常用棋子：%3。</translation>
    </message>
    <message>
        <source>Attacks: %1% on the left, %2% on the right.</source>
        <translation>进攻方向：上家 %1%，下家 %2%。</translation>
    </message>
    <message>
        <source>Bluffs, a small piece walking up to a winner: %1 a game.</source>
        <translation>小子装大，逼近吃过子的敌棋：每局 %1 次。</translation>
    </message>
    <message>
        <source>Behind a Major General: %1.</source>
        <translation>师长身后：%1。</translation>
    </message>
    <message>
        <source>%1, and this does not stop it.</source>
        <translation>%1，这步挡不住。</translation>
    </message>
    <message>
        <source>%1, and this slows it.</source>
        <translation>%1，这步能拖住它。</translation>
    </message>
    <message>
        <source>It opens the way: %1.</source>
        <translation>这步让开了通路：%1。</translation>
    </message>
    <message>
        <source>It leaves the way open: %1.</source>
        <translation>这步没有堵住通路：%1。</translation>
    </message>
    <message>
        <source>A Bomb should take a big piece with it.</source>
        <translation>炸弹应该用来炸大子。</translation>
    </message>
    <message>
        <source>It has never moved, and stands where Mines may.</source>
        <translation>它从没动过，又在可以埋雷的位置上。</translation>
    </message>
    <message>
        <source>%1 can never leave the headquarters again.</source>
        <translation>%1进了大本营就再也出不来。</translation>
    </message>
    <message>
        <source>An enemy is near %1, which needed a guard first.</source>
        <translation>敌棋已经逼近%1，应该先护旗。</translation>
    </message>
    <message>
        <source>It leaves a camp empty that was worth taking first.</source>
        <translation>还有空着的行营，应该先占。</translation>
    </message>
    <message>
        <source>It loses nothing at once, but %1 had a better move.</source>
        <translation>这步眼下不丢子，但%1有更好的走法。</translation>
    </message>
    <message>
        <source>It ignores a threat: %1.</source>
        <translation>这步没理会威胁：%1。</translation>
    </message>
    <message>
        <source>The clue: it beat %1 on move %2.</source>
        <translation>线索：它在第 %2 步赢过%1。</translation>
    </message>
    <message>
        <source>%1 can fly down the open rail at %2, and is %3 likely to be a Bomb</source>
        <translation>%1能沿铁路飞炸%2，有%3可能是炸弹</translation>
    </message>
    <message>
        <source>A probe: %1 will probably lose, but it tests %2.</source>
        <translation>试探：%1多半会撞死，但能摸清%2。</translation>
    </message>
    <message>
        <source>%1 has almost no chance against %2.</source>
        <translation>%1几乎不可能吃掉%2。</translation>
    </message>
    <message>
        <source>%1 backs up %2: whatever takes that can be bombed.</source>
        <translation>%1跟在%2后面：谁来吃就炸谁。</translation>
    </message>
    <message>
        <source>It opens the way for %1.</source>
        <translation>给%1让出了路。</translation>
    </message>
    <message>
        <source>%1 is safe in the camp on %2, and keeps the enemy out of it.</source>
        <translation>%1进 %2 的行营，既安全，又不让敌棋占营。</translation>
    </message>
    <message>
        <source>A bluff: %1 walks up to %2 as if it were stronger, or a Bomb.</source>
        <translation>虚张声势：%1装成大子或炸弹，逼向%2。</translation>
    </message>
    <message>
        <source>%1 is bait for %2: taking it gives a rank away.</source>
        <translation>用%1引诱%2：它一吃就会暴露大小。</translation>
    </message>
    <message>
        <source>%1 advances to %2, out of reach of anything likely to beat it.</source>
        <translation>%1推进到 %2，有可能吃它的棋子都够不着。</translation>
    </message>
    <message>
        <source>%1 waits on %2, out of reach of anything likely to beat it.</source>
        <translation>%1在 %2 等待，有可能吃它的棋子都够不着。</translation>
    </message>
    <message>
        <source>Skipped turns</source>
        <translation>跳过不走</translation>
    </message>
    <message>
        <source>A quiet move inside your own lines costs less than a skip.</source>
        <translation>在本阵里走一步闲棋，也比跳过划算。</translation>
    </message>
    <message>
        <source>A Flag left standing</source>
        <translation>该扛旗没扛</translation>
    </message>
    <message>
        <source>Any piece can take a Flag. Look for it first.</source>
        <translation>任何棋子都能扛旗，走棋前先看有没有旗可扛。</translation>
    </message>
    <message>
        <source>An open way to the Flag</source>
        <translation>旗前门户大开</translation>
    </message>
    <message>
        <source>Before a guard leaves, follow the rail from your Flag outwards.</source>
        <translation>调走守军之前，先从军旗顺着铁路往外看一遍。</translation>
    </message>
    <message>
        <source>Wasted Bombs</source>
        <translation>炸弹炸亏</translation>
    </message>
    <message>
        <source>Keep a Bomb for a piece that has beaten a Brigadier or more.</source>
        <translation>炸弹要留给吃过旅长以上的棋子。</translation>
    </message>
    <message>
        <source>Walking into Mines</source>
        <translation>撞雷</translation>
    </message>
    <message>
        <source>Send an Engineer at a back-row piece that has never moved.</source>
        <translation>后两排没动过的棋子，先派工兵去探。</translation>
    </message>
    <message>
        <source>See what a piece has beaten, and probe it with a small one first.</source>
        <translation>先看它吃过什么，再用小子试探。</translation>
    </message>
    <message>
        <source>Big pieces left to Bombs</source>
        <translation>大子挨炸</translation>
    </message>
    <message>
        <source>Before a big piece stops, look down every open rail.</source>
        <translation>大子落脚之前，把每条畅通的铁路都看一遍。</translation>
    </message>
    <message>
        <source>Moving into danger</source>
        <translation>走进虎口</translation>
    </message>
    <message>
        <source>See who can reach the point where your piece will stand.</source>
        <translation>先看看落点有哪些敌棋够得着。</translation>
    </message>
    <message>
        <source>Pieces lost in a headquarters</source>
        <translation>棋子困在大本营</translation>
    </message>
    <message>
        <source>Enter a headquarters only for the Flag.</source>
        <translation>不为扛旗，别进大本营。</translation>
    </message>
    <message>
        <source>Threats ignored</source>
        <translation>漏看威胁</translation>
    </message>
    <message>
        <source>After each round, ask what the enemy&apos;s moves now reach.</source>
        <translation>每过一轮，都看看敌方刚走的棋现在够得着谁。</translation>
    </message>
    <message>
        <source>When the odds favour an attack, make it before the piece gets away.</source>
        <translation>有把握就动手，别等它跑掉。</translation>
    </message>
    <message>
        <source>A Flag without a guard</source>
        <translation>军旗无人守</translation>
    </message>
    <message>
        <source>Once an enemy is in your area, put a piece between it and the Flag.</source>
        <translation>敌棋一进本阵，就要在它和军旗之间挡上一子。</translation>
    </message>
    <message>
        <source>Camps left empty</source>
        <translation>行营没占</translation>
    </message>
    <message>
        <source>Fill your camps before the enemy can shelter in them.</source>
        <translation>先占好自己的行营，别让敌棋躲进来。</translation>
    </message>
    <message>
        <source>Give each move a job: a camp, a guard or a threat.</source>
        <translation>每步棋都要有用处：占营、防守或者制造威胁。</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a turn</comment>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>欠妥</translation>
    </message>
    <message>
        <source>Key move</source>
        <translation>关键好棋</translation>
    </message>
    <message>
        <source>Every other move was clearly worse.</source>
        <translation>别的走法都明显更差。</translation>
    </message>
    <message>
        <source>It gives up very little.</source>
        <translation>这步几乎没有损失。</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>没有找到更好的走法。</translation>
    </message>
    <message>
        <source>It lets %1 win by force, starting at %2.</source>
        <translation>这步让%1从 %2 开始必胜。</translation>
    </message>
    <message>
        <source>The threat leads nowhere: %1 simply answers at %2.</source>
        <translation>这个先手没有后续：%1应在 %2 即可。</translation>
    </message>
    <message>
        <source>Forced wins missed</source>
        <translation>错过必胜</translation>
    </message>
    <message>
        <source>Forced wins allowed</source>
        <translation>让对手走成必胜</translation>
    </message>
    <message>
        <source>A skip gives the others a free move, and the fifth puts you out.</source>
        <translation>跳过等于白让一步，跳过五次就出局。</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一处</translation>
    </message>
    <message>
        <source>A needless risk went wrong at move %1, and took the chances from %2% to %3%: %4</source>
        <translation>一次不必要的冒险在第 %1 步付出了代价，胜率从 %2% 降到 %3%：%4</translation>
    </message>
    <message>
        <source>Engineers are few, and only they clear Mines.</source>
        <translation>工兵不多，挖雷全靠它。</translation>
    </message>
    <message>
        <source>Wasted Engineers</source>
        <translation>浪费工兵</translation>
    </message>
    <message>
        <source>Keep an Engineer for a piece that is probably a Mine or a Bomb.</source>
        <translation>工兵要留给多半是地雷或炸弹的棋子。</translation>
    </message>
    <message>
        <source>%1 takes up a post on %2.</source>
        <translation>%1占据 %2。</translation>
    </message>
    <message>
        <source>of the same rank</source>
        <translation>同级的棋子</translation>
    </message>
    <message>
        <source>From %1 it can attack next.</source>
        <translation>到 %1 之后，下一步就能进攻。</translation>
    </message>
    <message>
        <source>First profile</source>
        <translation>第一个档案</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Each person can have their own games, ratings and puzzles</source>
        <translation>每个人都可以有自己的对局、等级分和解题记录</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>棋手档案</translation>
    </message>
    <message>
        <source>Remove a profile</source>
        <translation>删除档案</translation>
    </message>
    <message>
        <source>New profile…</source>
        <translation>新建档案…</translation>
    </message>
    <message>
        <source>Name of the new player</source>
        <translation>新棋手的名字</translation>
    </message>
    <message>
        <source>There is a profile of that name already.</source>
        <translation>已经有同名的档案了。</translation>
    </message>
    <message>
        <source>Remove “%1”, with all of their games, formations, ratings and puzzle results? This cannot be undone.</source>
        <translation>要删除“%1”吗？其中的对局、布阵、等级分和解题记录会一起删除，无法恢复。</translation>
    </message>
    <message>
        <source>Recorded games</source>
        <translation>录入的对局</translation>
    </message>
    <message>
        <source>New record of %1…</source>
        <translation>录入%1棋谱…</translation>
    </message>
    <message>
        <source>Drill: %1</source>
        <translation>背谱：%1</translation>
    </message>
    <message>
        <source>This set is empty.</source>
        <translation>这个习题集里没有题。</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>存为文件…</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>做这道题</translation>
    </message>
    <message numerus="yes">
        <source>Worksheet of %n puzzle(s)…</source>
        <translation>
            <numerusform>把 %n 道题印成练习卷…</numerusform>
        </translation>
    </message>
    <message>
        <source>Zhanqi problems</source>
        <translation>战棋习题集</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n puzzle(s) from this set, for every profile?</source>
        <translation>
            <numerusform>要从这个习题集里删除 %n 道题吗？所有档案里都会删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose “%1”.</source>
        <translation>请选“%1”。</translation>
    </message>
    <message>
        <source>That is not in your repertoire.</source>
        <translation>你的定式谱里没有这一步。</translation>
    </message>
    <message>
        <source>That wins too, but there is a quicker way.</source>
        <translation>这样也能赢，但还有更快的。</translation>
    </message>
    <message>
        <source>That is not the solution.</source>
        <translation>这不是正解。</translation>
    </message>
    <message>
        <source>Play the moves of your repertoire. Your side: %1.</source>
        <translation>按你的定式谱走。你是%1。</translation>
    </message>
    <message>
        <source>%1 to play.</source>
        <translation>%1先行。</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>背谱</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>或：%1</translation>
    </message>
    <message>
        <source>Name: ____________________    Date: ______________</source>
        <translation>姓名：____________________    日期：______________</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1：答案</translation>
    </message>
    <message>
        <source>Correct this move</source>
        <translation>改正这一步</translation>
    </message>
    <message>
        <source>Play the right move. Those after it will stay.</source>
        <translation>请走出正确的一步，后面的着法都会保留。</translation>
    </message>
    <message>
        <source>Game details…</source>
        <translation>对局信息…</translation>
    </message>
    <message>
        <source>Make a problem…</source>
        <translation>出一道题…</translation>
    </message>
    <message>
        <source>Drill this tree…</source>
        <translation>背这份谱…</translation>
    </message>
    <message>
        <source>PDF with the notes…</source>
        <translation>带评注的 PDF…</translation>
    </message>
    <message>
        <source>Play the game&apos;s moves on the board, and then save it.</source>
        <translation>在棋盘上依次摆出着法，摆完后保存。</translation>
    </message>
    <message>
        <source>Saved in “%1”, which is under Replays.</source>
        <translation>已存入“%1”，可以在“棋谱库”里找到。</translation>
    </message>
    <message>
        <source>My problems</source>
        <translation>我的习题</translation>
    </message>
    <message>
        <source>Added to “%1”, which is under Puzzles.</source>
        <translation>已加入“%1”，可以在“解题”里找到。</translation>
    </message>
    <message>
        <source>Whose moves do you want to practise, from this position on?</source>
        <translation>从这个局面起，你要练哪一方的着法？</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>of a tournament</comment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Year-month-day</source>
        <translation>年-月-日</translation>
    </message>
    <message>
        <source>Write the date as in 2026-10-31, or leave it empty.</source>
        <translation>日期请写成 2026-10-31 这样，也可以不填。</translation>
    </message>
    <message>
        <source>Game details</source>
        <translation>对局信息</translation>
    </message>
    <message>
        <source>How did the game end?</source>
        <translation>这盘棋的结果是？</translation>
    </message>
    <message>
        <source>New record</source>
        <translation>录入棋谱</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>棋谱集</translation>
    </message>
    <message>
        <source>Enter the moves</source>
        <translation>开始录入</translation>
    </message>
    <message>
        <source>Make a problem</source>
        <translation>出一道题</translation>
    </message>
    <message>
        <source>The moves that follow here</source>
        <translation>谱上接下来的着法</translation>
    </message>
    <message>
        <source>The computer&apos;s</source>
        <translation>电脑算出的着法</translation>
    </message>
    <message>
        <source>Accept the moves that are as good</source>
        <translation>同样好的着法也算对</translation>
    </message>
    <message>
        <source>Set</source>
        <comment>of problems</comment>
        <translation>习题集</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Moves to find</source>
        <translation>要走出几步</translation>
    </message>
    <message>
        <source>Add to the set</source>
        <translation>加入习题集</translation>
    </message>
    <message>
        <source>Looking for other solutions…</source>
        <translation>正在检查有没有别的解法…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a move and its score</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The first move: %1.</source>
        <translation>首步：%1。</translation>
    </message>
    <message>
        <source>The computer cannot judge the first move.</source>
        <translation>电脑无法判断首步的好坏。</translation>
    </message>
    <message>
        <source>It is not the best. Compare %1.</source>
        <translation>这不是最好的，请比较 %1。</translation>
    </message>
    <message>
        <source>As good: %1.</source>
        <translation>同样好的有：%1。</translation>
    </message>
    <message>
        <source>The computer finds no other move that is as good.</source>
        <translation>电脑没有找到同样好的其他着法。</translation>
    </message>
    <message>
        <source>Slower wins, which do not count: %1.</source>
        <translation>能赢但较慢，不算对：%1。</translation>
    </message>
    <message>
        <source>Blue: how often a move was played.</source>
        <translation>蓝色：这步棋的出现比例。</translation>
    </message>
    <message>
        <source>Green: its chance by Zhanqi&apos;s opening book.</source>
        <translation>绿色：内置开局库给出的胜率。</translation>
    </message>
    <message>
        <source>Cross out Renju&apos;s fouls, and warn of them</source>
        <translation>标出连珠的禁手点，落子前提醒</translation>
    </message>
    <message>
        <source>Plays to win</source>
        <translation>正常下</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>陪练</translation>
    </message>
    <message>
        <source>Gentle, for a small child (level 1)</source>
        <translation>陪练，适合幼儿（仅 1 级）</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>让子</translation>
    </message>
    <message numerus="yes">
        <source>Black begins %n stone(s) ahead</source>
        <translation>
            <numerusform>黑方先摆 %n 子</numerusform>
        </translation>
    </message>
    <message>
        <source>Make five</source>
        <translation>一步连五</translation>
    </message>
    <message>
        <source>%1 to play and make five in a row.</source>
        <translation>%1先行，一步连成五子。</translation>
    </message>
    <message>
        <source>Find four of your stones in one line. It may be a diagonal, or have a gap.</source>
        <translation>找一找同一条线上你的四颗子。可能是斜线，中间也可能空着一格。</translation>
    </message>
    <message>
        <source>That does not make five.</source>
        <translation>这样连不成五子。</translation>
    </message>
    <message>
        <source>Block the four</source>
        <translation>挡冲四</translation>
    </message>
    <message>
        <source>%1 to play. Stop the other side from making five.</source>
        <translation>%1先行，别让对方连五。</translation>
    </message>
    <message>
        <source>Find four of the other side&apos;s stones in one line. It may be a diagonal, or have a gap.</source>
        <translation>找一找同一条线上对方的四颗子。可能是斜线，中间也可能空着一格。</translation>
    </message>
    <message>
        <source>The other side now makes five.</source>
        <translation>这样对方就连五了。</translation>
    </message>
    <message>
        <source>Make an open four</source>
        <translation>做活四</translation>
    </message>
    <message>
        <source>%1 to play and make a four that cannot be blocked.</source>
        <translation>%1先行，做一个挡不住的四。</translation>
    </message>
    <message>
        <source>Find three of your stones in one line, with room at both ends.</source>
        <translation>找一找同一条线上你的三颗子，两头都要有空位。</translation>
    </message>
    <message>
        <source>A four must leave two ways to make five.</source>
        <translation>这个四得有两个连五的点才行。</translation>
    </message>
    <message>
        <source>A handicap is from 0 to 3 stones, not %1.</source>
        <translation>让子数只能是 0 到 3，不能是 %1。</translation>
    </message>
    <message>
        <source>proven</source>
        <translation>已算清</translation>
    </message>
    <message>
        <source>The next letter</source>
        <translation>下一个字母</translation>
    </message>
    <message>
        <source>The next number</source>
        <translation>下一个数字</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆圈</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>叉</translation>
    </message>
    <message>
        <source>Any text</source>
        <translation>任意文字</translation>
    </message>
    <message>
        <source>This foul loses only if it is claimed. Did the game go on?</source>
        <translation>禁手要被指出才判负。这盘棋继续下了吗？</translation>
    </message>
    <message>
        <source>It went on</source>
        <translation>继续下了</translation>
    </message>
    <message>
        <source>That move is a variation here already. Delete it first.</source>
        <translation>这里已经有这一步的变着了，请先删除它。</translation>
    </message>
    <message>
        <source>A set can have at most %1 problems or lines.</source>
        <translation>一个习题集或定式谱最多只能有 %1 道题。</translation>
    </message>
    <message>
        <source>The tree has no move for that side from here on.</source>
        <translation>从这里往后，谱上没有这一方的着法。</translation>
    </message>
    <message>
        <source>Its “format” is not zhanqi-problems.</source>
        <translation>它的“format”不是 zhanqi-problems。</translation>
    </message>
    <message>
        <source>Problem %1: </source>
        <translation>第 %1 题：</translation>
    </message>
    <message>
        <source>It has no solution.</source>
        <translation>没有正解。</translation>
    </message>
    <message>
        <source>Another window is using that profile.</source>
        <translation>另一个窗口正在使用这个档案。</translation>
    </message>
    <message>
        <source>What the solver is to do</source>
        <translation>题目的要求</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右键</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>None</source>
        <comment>increment</comment>
        <translation>不加秒</translation>
    </message>
    <message>
        <source>None</source>
        <comment>handicap</comment>
        <translation>不让子</translation>
    </message>
    <message>
        <source>“%1” has lines that this tree lacks.</source>
        <translation>“%1”里有几路是这份谱上没有的。</translation>
    </message>
    <message>
        <source>Drop them</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>moves after a foul in a variation</source>
        <translation>变着里禁手之后的着法</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（你）</translation>
    </message>
    <message>
        <source>%1 holds more land than %2.</source>
        <translation>%1的领地比%2多。</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>of an escort</comment>
        <translation>得分</translation>
    </message>
    <message>
        <source>%1 has brought more points home than %2.</source>
        <translation>%1回关的得分比%2高。</translation>
    </message>
    <message>
        <source>%1 leads by %2</source>
        <translation>%1领先 %2</translation>
    </message>
    <message>
        <source>%1 leads on the tie-break</source>
        <translation>%1小分领先</translation>
    </message>
    <message>
        <source>Nobody leads</source>
        <translation>不分先后</translation>
    </message>
    <message>
        <source>%1 may fell %2: a chance of %3%.</source>
        <translation>%1约有 %3% 的可能打掉%2。</translation>
    </message>
    <message>
        <source>can only be: %1</source>
        <translation>只可能是：%1</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>Risky</source>
        <translation>会被吃</translation>
    </message>
    <message>
        <source>Yours to take</source>
        <translation>你能吃</translation>
    </message>
    <message>
        <source>In danger</source>
        <translation>有危险</translation>
    </message>
    <message>
        <source>Mark dangers, and pieces that I can take</source>
        <translation>标出危险和我能吃的棋子</translation>
    </message>
    <message>
        <source>Claim the most land, and guard your State.</source>
        <translation>多占领地，守住国号。</translation>
    </message>
    <message>
        <source>Quick: escort your State, in %1 rounds at most</source>
        <translation>快棋：护送国号，最多 %1 轮</translation>
    </message>
    <message>
        <source>The State of %1 is home, so this round is the last.</source>
        <translation>%1的国号已回关，这是最后一轮。</translation>
    </message>
    <message>
        <source>%1: +%2</source>
        <comment>a move, and its land</comment>
        <translation>%1，+%2</translation>
    </message>
    <message>
        <source>%1: +%2 for %3</source>
        <translation>%1，%3 +%2</translation>
    </message>
    <message>
        <source>A State home scores %1</source>
        <translation>国号回关得 %1 分</translation>
    </message>
    <message>
        <source>Most land wins</source>
        <translation>领地最多者胜</translation>
    </message>
    <message>
        <source>Each piece that reaches your pass scores 1, and your State %1. The round in which a State gets home is the last. Click a piece, then a far point, to march there.</source>
        <translation>每枚棋子回关得 1 分，国号得 %1 分。有一家的国号回关，下完这一轮就结束。点一枚棋子，再点远处，可以行军过去。</translation>
    </message>
    <message>
        <source>Each move claims the free land around it, and a capture claims your rivals&apos; too. Click a piece, then where it should go.</source>
        <translation>每走一步都占下周围的空地，吃子还能夺走对手的地。点一枚棋子，再点要去的位置。</translation>
    </message>
    <message>
        <source>Land passed up</source>
        <translation>该占的地没占</translation>
    </message>
    <message>
        <source>Pick up your highest persons: the larger a dot, the more land it wins.</source>
        <translation>先拿起大官看看：圆点越大，占的地越多。</translation>
    </message>
    <message>
        <source>It could be taken after its next step.</source>
        <translation>再走一步，它就可能被吃。</translation>
    </message>
    <message>
        <source>Another of your pieces has come under attack.</source>
        <translation>你的另一枚棋子受到了威胁。</translation>
    </message>
    <message>
        <source>The scoring is basic, claims or escort, not “%1”.</source>
        <translation>计分办法只有 basic、claims 和 escort，没有“%1”。</translation>
    </message>
    <message>
        <source>Land is claimed only in the positional game.</source>
        <translation>只有阵地战才能占地。</translation>
    </message>
    <message>
        <source>An escort is a hidden mobile game with a limit of rounds.</source>
        <translation>护送只用于限定轮数的运动战暗弈。</translation>
    </message>
    <message>
        <source>↔</source>
        <comment>a badge: it slides</comment>
        <translation>直行</translation>
    </message>
    <message>
        <source>%1 and %2 lead</source>
        <translation>%1、%2并列领先</translation>
    </message>
    <message>
        <source>A player is a level from 1 to 5, a character, random, greedy or, in Gomoku, an engine&apos;s path; not “%1”.</source>
        <translation>棋手应为 1 到 5 的级别、某个角色、random、greedy，或五子棋引擎的路径，而不是“%1”。</translation>
    </message>
    <message>
        <source>New here? Start with “Learn”.</source>
        <translation>第一次来？先点“入门”。</translation>
    </message>
    <message>
        <source>Read a game</source>
        <translation>判子练习</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Play against %1</source>
        <translation>与%1对局</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>There is no puzzle of this kind, at this difficulty and under these rules.</source>
        <translation>这种规则下，没有这个题型和难度的题。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>Under any rules</source>
        <translation>不限规则</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>换一局</translation>
    </message>
    <message>
        <source>The computer&apos;s games</source>
        <translation>电脑的对局</translation>
    </message>
    <message>
        <source>Games in my library</source>
        <translation>棋谱库里的对局</translation>
    </message>
    <message>
        <source>Your library has no finished game to read. Import some under Replays.</source>
        <translation>棋谱库里还没有下完的对局，可以先导入一些。</translation>
    </message>
    <message>
        <source>What is the ringed piece?</source>
        <translation>圈出的是什么子？</translation>
    </message>
    <message>
        <source>What would you play?</source>
        <translation>你会怎么走？</translation>
    </message>
    <message>
        <source>Follow the enemy&apos;s pieces: the game will stop to ask. Right-click one to mark it.</source>
        <translation>盯住敌方的棋子，对局随时会停下来问你。右键可以做标记。</translation>
    </message>
    <message>
        <source>Skip to the question</source>
        <translation>直接看下一题</translation>
    </message>
    <message>
        <source>It could not have been that.</source>
        <translation>它不可能是这个。</translation>
    </message>
    <message>
        <source>Well read, but unlucky.</source>
        <translation>判得有道理，可惜运气不好。</translation>
    </message>
    <message>
        <source>That was not likely.</source>
        <translation>这种可能性不大。</translation>
    </message>
    <message>
        <source>It is: %1.</source>
        <translation>它是%1。</translation>
    </message>
    <message>
        <source>Had it been played: %1</source>
        <translation>真这样走的话：%1</translation>
    </message>
    <message>
        <source>The game went the same way.</source>
        <translation>实战也是这样走的。</translation>
    </message>
    <message>
        <source>In the game: %1.</source>
        <translation>实战是：%1。</translation>
    </message>
    <message>
        <source>Read this game</source>
        <translation>用这局练判子</translation>
    </message>
    <message>
        <source>Try it: you can play on this board.</source>
        <translation>试一试：可以直接在这张图上走棋。</translation>
    </message>
    <message>
        <source>Play through it, with notes</source>
        <translation>看棋谱和讲解</translation>
    </message>
    <message>
        <source>A level has no habits to find, and can play a rated game.</source>
        <translation>按级别选的电脑没有什么习惯可抓，可以下等级分对局。</translation>
    </message>
    <message>
        <source>The players are under “More options”.</source>
        <translation>各方由谁来下，见“更多选项”。</translation>
    </message>
    <message>
        <source>you won %1 of %2</source>
        <translation>%2 局你胜 %1 局</translation>
    </message>
    <message>
        <source>The attack is not allowed.</source>
        <translation>不能这样攻击。</translation>
    </message>
    <message>
        <source>Both fall.</source>
        <translation>同归于尽。</translation>
    </message>
    <message>
        <source>A stand-off: both stay.</source>
        <translation>相持，双方都留在原位。</translation>
    </message>
    <message>
        <source>The attacker falls.</source>
        <translation>进攻方阵亡。</translation>
    </message>
    <message>
        <source>The attacker wins.</source>
        <translation>进攻方获胜。</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>防守方</translation>
    </message>
    <message>
        <source>Go on with the course</source>
        <translation>继续学课程</translation>
    </message>
    <message>
        <source>Make your move on the board.</source>
        <translation>请在棋盘上走一步。</translation>
    </message>
    <message>
        <source>Judgement</source>
        <translation>判断力</translation>
    </message>
    <message>
        <source>Your hits</source>
        <translation>你判中</translation>
    </message>
    <message>
        <source>Computer&apos;s hits</source>
        <translation>电脑判中</translation>
    </message>
    <message>
        <source>Correct, and well read.</source>
        <translation>判对了，有理有据。</translation>
    </message>
    <message>
        <source>Correct, but against the odds.</source>
        <translation>判对了，不过靠的是运气。</translation>
    </message>
    <message>
        <source>It has not fought, so the odds rest on where it started and how it has moved</source>
        <translation>它还没碰过子，只能根据它的起始位置和走法来估计</translation>
    </message>
    <message>
        <source>%1. That was one of: %2</source>
        <comment>a clue, and what its other piece was</comment>
        <translation>%1。那枚棋子是其中之一：%2</translation>
    </message>
    <message>
        <source>It passes up an attack by %1.</source>
        <translation>错过了用%1进攻的机会。</translation>
    </message>
    <message>
        <source>The chances of winning fall from %1% to %2%.</source>
        <translation>胜率从 %1% 降到 %2%。</translation>
    </message>
    <message>
        <source>Save this position?</source>
        <translation>要保存这个局面吗？</translation>
    </message>
    <message>
        <source>Taking the Flag now would leave %1 in the headquarters for good.</source>
        <translation>现在扛旗，%1就困在大本营里出不来了。</translation>
    </message>
    <message>
        <source>My %1 holds back from %2. %3</source>
        <translation>我的%1先不吃 %2。%3</translation>
    </message>
    <message>
        <source>It could never leave the headquarters again.</source>
        <translation>进了大本营就再也出不来。</translation>
    </message>
</context>
</TS>
