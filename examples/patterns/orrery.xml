<?xml version="1.0"?>
<!-- Three moons circle the emitter and each fires a spiral of its own. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">0</direction><bulletRef label="ball-violet"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">120</direction><bulletRef label="ball-violet"/></fire>
      </action>
    </repeat>
    <wait>480</wait>
  </action>
  <bullet label="ball-violet">
    <speed>2</speed>
    <action>
      <wait>20</wait>
      <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1</speed><term>1</term></changeSpeed>
      <wait>1</wait>
      <changeDirection><direction type="sequence">1.43</direction><term>520</term></changeDirection>
      <repeat>
        <times>104</times>
        <action>
          <fire><direction type="relative">-90</direction><speed>0.9</speed><bullet label="petal-blue"/></fire>
          <fire><direction type="relative">-60</direction><speed>0.7</speed><bullet label="pellet-cyan"/></fire>
          <fire>
            <direction type="relative">90</direction>
            <speed>0.7 + $rank * 0.6</speed>
            <bullet label="needle-pink"/>
          </fire>
          <wait>5</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
