<?xml version="1.0"?>
<!-- Beams give a warning and then sweep, while slow rings fill the gaps. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <repeat>
      <times>3</times>
      <action>
        <actionRef label="beams"><param>0.4</param></actionRef>
        <actionRef label="beams"><param>-0.4</param></actionRef>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>24</times>
      <action>
        <fire><direction type="sequence">6</direction><speed>0.8</speed><bullet label="orb-orange"/></fire>
        <repeat>
          <times>29</times>
          <action>
            <fire><direction type="sequence">12</direction><speed>0.8</speed><bullet label="orb-orange"/></fire>
          </action>
        </repeat>
        <wait>45 - $rank * 20</wait>
      </action>
    </repeat>
  </action>
  <action label="beams">
    <fire><direction type="aim">30</direction><speed>$1</speed><bullet label="laser-cyan"/></fire>
    <repeat>
      <times>5</times>
      <action>
        <fire><direction type="sequence">60</direction><speed>$1</speed><bullet label="laser-cyan"/></fire>
      </action>
    </repeat>
    <wait>110</wait>
  </action>
</bulletml>
