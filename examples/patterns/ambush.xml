<?xml version="1.0"?>
<!-- A ring stops dead, turns to face the target, and strikes. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>10</times>
      <action>
        <repeat>
          <times>20</times>
          <action>
            <fire><direction type="sequence">18</direction><bulletRef label="needle-red"/></fire>
          </action>
        </repeat>
        <wait>20</wait>
        <repeat>
          <times>30</times>
          <action>
            <fire><direction type="sequence">12</direction><speed>0.8</speed><bullet label="orb-violet"/></fire>
          </action>
        </repeat>
        <wait>40 - $rank * 30</wait>
      </action>
    </repeat>
  </action>
  <bullet label="needle-red">
    <speed>3</speed>
    <action>
      <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
      <wait>50</wait>
      <changeDirection><direction type="aim">0</direction><term>20</term></changeDirection>
      <wait>35</wait>
      <changeSpeed><speed>2.6</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
