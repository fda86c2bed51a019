<?xml version="1.0"?>
<!-- Comets home in for a while and shed a tail that drifts apart. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>5</times>
      <action>
        <fire><direction type="absolute">70</direction><bulletRef label="ball-blue"/></fire>
        <fire><direction type="absolute">290</direction><bulletRef label="ball-blue"/></fire>
        <wait>50</wait>
        <fire><direction type="absolute">125</direction><bulletRef label="ball-pink"/></fire>
        <fire><direction type="absolute">235</direction><bulletRef label="ball-pink"/></fire>
        <wait>110 - $rank * 50</wait>
      </action>
    </repeat>
  </action>
  <bullet label="ball-blue">
    <speed>1.7</speed>
    <action>
      <repeat>
        <times>28</times>
        <action>
          <changeDirection><direction type="aim">0</direction><term>30</term></changeDirection>
          <fire><direction type="relative">90</direction><bulletRef label="pellet-cyan"/></fire>
          <fire><direction type="relative">-90</direction><bulletRef label="pellet-cyan"/></fire>
          <wait>4</wait>
        </action>
      </repeat>
    </action>
  </bullet>
  <bullet label="ball-pink">
    <speed>1.7</speed>
    <action>
      <repeat>
        <times>28</times>
        <action>
          <changeDirection><direction type="aim">0</direction><term>30</term></changeDirection>
          <fire><direction type="relative">90</direction><bulletRef label="pellet-violet"/></fire>
          <fire><direction type="relative">-90</direction><bulletRef label="pellet-violet"/></fire>
          <wait>4</wait>
        </action>
      </repeat>
    </action>
  </bullet>
  <bullet label="pellet-cyan"><actionRef label="drift"/></bullet>
  <bullet label="pellet-violet"><actionRef label="drift"/></bullet>
  <action label="drift">
    <changeSpeed><speed>0.1</speed><term>1</term></changeSpeed>
    <wait>40</wait>
    <changeSpeed><speed>0.9</speed><term>120</term></changeSpeed>
  </action>
</bulletml>
