<?xml version="1.0"?>
<!-- Rings of petals slow down and curl, to the left and to the right in turn. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>8</times>
      <action>
        <repeat>
          <times>3</times>
          <action>
            <actionRef label="ring"/>
            <wait>6</wait>
          </action>
        </repeat>
        <wait>30 - $rank * 20</wait>
        <repeat>
          <times>3</times>
          <action>
            <actionRef label="other"/>
            <wait>6</wait>
          </action>
        </repeat>
        <wait>30 - $rank * 20</wait>
      </action>
    </repeat>
  </action>
  <action label="ring">
    <fire><direction type="absolute">0</direction><bulletRef label="petal-pink"/></fire>
    <repeat>
      <times>23</times>
      <action>
        <fire><direction type="sequence">15</direction><bulletRef label="petal-pink"/></fire>
      </action>
    </repeat>
  </action>
  <action label="other">
    <fire><direction type="absolute">7.5</direction><bulletRef label="petal-violet"/></fire>
    <repeat>
      <times>23</times>
      <action>
        <fire><direction type="sequence">15</direction><bulletRef label="petal-violet"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="petal-pink">
    <speed>2</speed>
    <action>
      <actionRef label="curl"><param>1.1</param></actionRef>
    </action>
  </bullet>
  <bullet label="petal-violet">
    <speed>2</speed>
    <action>
      <actionRef label="curl"><param>-1.1</param></actionRef>
    </action>
  </bullet>
  <action label="curl">
    <changeSpeed><speed>0.7</speed><term>40</term></changeSpeed>
    <wait>15</wait>
    <changeDirection><direction type="sequence">$1</direction><term>70</term></changeDirection>
  </action>
</bulletml>
