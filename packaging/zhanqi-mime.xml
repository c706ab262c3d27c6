<?xml version="1.0" encoding="UTF-8"?>
<!-- Other programs use the extensions of the foreign formats too, so those are claimed by their content alone. -->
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
  <mime-type type="application/x-zhanqi-problems">
    <comment>Zhanqi problems</comment>
    <comment xml:lang="zh_CN">战棋习题集</comment>
    <sub-class-of type="application/json"/>
    <icon name="zhanqi"/>
    <glob pattern="*.zqp"/>
  </mime-type>
  <mime-type type="application/x-qq-junqi-replay">
    <comment>QQ Siguo replay</comment>
    <comment xml:lang="zh_CN">QQ 四国军棋复盘</comment>
    <icon name="zhanqi"/>
    <magic><match type="string" offset="0" value="QQGame JQS"/></magic>
  </mime-type>
  <mime-type type="application/x-qq-junqi-formation">
    <comment>QQ Siguo formation</comment>
    <comment xml:lang="zh_CN">QQ 四国军棋布局</comment>
    <icon name="zhanqi"/>
    <magic><match type="string" offset="0" value="QQGame JQL File"/></magic>
  </mime-type>
  <mime-type type="application/x-zhanqi-collection">
    <comment>Zhanqi collection</comment>
    <comment xml:lang="zh_CN">战棋棋谱集</comment>
    <sub-class-of type="text/plain"/>
    <icon name="zhanqi"/>
    <glob pattern="*.zqc"/>
  </mime-type>
  <mime-type type="application/x-piskvork-psq">
    <comment>Piskvork game</comment>
    <comment xml:lang="zh_CN">Piskvork 五子棋棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="zhanqi"/>
    <magic><match type="string" offset="0:3" value="Piskvorky "/></magic>
  </mime-type>
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 五子棋棋库</comment>
    <icon name="zhanqi"/>
    <magic><match type="string" offset="0" value="\xFFRenLib\xFF"/></magic>
  </mime-type>
  <mime-type type="application/x-renjunet-rif">
    <comment>RenjuNet database</comment>
    <comment xml:lang="zh_CN">RenjuNet 连珠棋谱库</comment>
    <sub-class-of type="application/xml"/>
    <icon name="zhanqi"/>
    <magic>
      <match type="string" offset="0:256" value="&lt;database">
        <match type="string" offset="0:4000" value="&lt;countries"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
