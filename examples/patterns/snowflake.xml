<?xml version="1.0"?>
<!-- Six arms grow outwards, and each branches twice. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>4</times>
      <action>
        <fire><direction type="absolute">0</direction><bulletRef label="orb-cyan"/></fire>
        <repeat>
          <times>5</times>
          <action>
            <fire><direction type="sequence">60</direction><bulletRef label="orb-cyan"/></fire>
          </action>
        </repeat>
        <wait>220 - $rank * 40</wait>
      </action>
    </repeat>
  </action>
  <bullet label="orb-cyan">
    <speed>1.5</speed>
    <action>
      <actionRef label="branch"><param>75</param><param>3</param></actionRef>
      <actionRef label="branch"><param>55</param><param>5</param></actionRef>
      <actionRef label="branch"><param>35</param><param>3</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="branch">
    <repeat>
      <times>3</times>
      <action>
        <wait>6</wait>
        <fire>
          <direction type="relative">0</direction>
          <bulletRef label="pellet-cyan"><param>$1 + 10</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <fire>
      <direction type="relative">60</direction>
      <bulletRef label="unseen"><param>$1</param><param>$2</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">-60</direction>
      <bulletRef label="unseen"><param>$1</param><param>$2</param></bulletRef>
    </fire>
  </action>
  <bullet label="unseen">
    <speed>1.5</speed>
    <action>
      <repeat>
        <times>$2</times>
        <action>
          <wait>4</wait>
          <fire>
            <direction type="relative">0</direction>
            <bulletRef label="needle-blue"><param>$1</param></bulletRef>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="pellet-cyan">
    <speed>0</speed>
    <action>
      <wait>$1</wait>
      <changeSpeed><speed>0.8 + $rank</speed><term>90</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="needle-blue">
    <speed>0</speed>
    <action>
      <wait>$1</wait>
      <changeSpeed><speed>0.8 + $rank</speed><term>90</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
