<?xml version="1.0"?>
<!-- Two spirals turn against each other and weave a net. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="spiral"><param>7</param></actionRef>
  </action>
  <action label="top2">
    <fire><direction type="absolute">180</direction><speed>1.1</speed><bullet label="needle-blue"/></fire>
    <repeat>
      <times>120</times>
      <action>
        <repeat>
          <times>5</times>
          <action>
            <fire><direction type="sequence">72</direction><speed>1.1</speed><bullet label="needle-blue"/></fire>
          </action>
        </repeat>
        <wait>8 - $rank * 5</wait>
        <fire><direction type="sequence">-5</direction><speed>1.1</speed><bullet label="needle-blue"/></fire>
      </action>
    </repeat>
  </action>
  <action label="spiral">
    <repeat>
      <times>100</times>
      <action>
        <fire><direction type="sequence">$1</direction><speed>0.8</speed><bullet label="orb-pink"/></fire>
        <repeat>
          <times>4</times>
          <action>
            <fire><direction type="sequence">72</direction><speed>0.8</speed><bullet label="orb-pink"/></fire>
          </action>
        </repeat>
        <wait>9 - $rank * 4</wait>
      </action>
    </repeat>
  </action>
</bulletml>
