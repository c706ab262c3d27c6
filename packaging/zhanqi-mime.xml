<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-zhanqi-match">
    <comment>Zhanqi match</comment>
    <comment xml:lang="zh_CN">战棋棋谱</comment>
    <sub-class-of type="application/json"/>
    <icon name="zhanqi"/>
    <glob pattern="*.zqm"/>
  </mime-type>
  <mime-type type="application/x-zhanqi-formation">
    <comment>Zhanqi formation</comment>
    <comment xml:lang="zh_CN">战棋布阵</comment>
    <sub-class-of type="application/json"/>
    <icon name="zhanqi"/>
    <glob pattern="*.zqf"/>
  </mime-type>
  <mime-type type="application/x-qq-junqi-replay">
    <comment>QQ Siguo replay</comment>
    <comment xml:lang="zh_CN">QQ 四国军棋复盘</comment>
    <icon name="zhanqi"/>
    <magic><match type="string" offset="0" value="QQGame JQS"/></magic>
    <glob pattern="*.jgs"/>
  </mime-type>
  <mime-type type="application/x-qq-junqi-formation">
    <comment>QQ Siguo formation</comment>
    <comment xml:lang="zh_CN">QQ 四国军棋布局</comment>
    <icon name="zhanqi"/>
    <magic><match type="string" offset="0" value="QQGame JQL File"/></magic>
    <glob pattern="*.jql"/>
  </mime-type>
</mime-info>
