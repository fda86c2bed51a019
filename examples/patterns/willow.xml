<?xml version="1.0"?>
<!-- Eight jets bend over under gravity and hang like branches, while aimed fans slip through. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <repeat>
      <times>6</times>
      <action>
        <actionRef label="jets"><param>0</param></actionRef>
        <actionRef label="jets"><param>9</param></actionRef>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>8</times>
      <action>
        <wait>70</wait>
        <fire><direction type="aim">-16</direction><speed>1.5</speed><bullet label="orb-yellow"/></fire>
        <repeat>
          <times>4</times>
          <action>
            <fire><direction type="sequence">8</direction><speed>1.5</speed><bullet label="orb-yellow"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <action label="jets">
    <repeat>
      <times>10</times>
      <action>
        <actionRef label="side"><param>1</param><param>$1</param></actionRef>
        <actionRef label="side"><param>-1</param><param>$1</param></actionRef>
        <wait>6 - $rank * 2</wait>
      </action>
    </repeat>
    <wait>12</wait>
  </action>
  <action label="side">
    <fire>
      <direction type="absolute">$1 * (12 + $2)</direction>
      <speed>1.3</speed>
      <bulletRef label="needle-green"/>
    </fire>
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="sequence">$1 * 18</direction>
          <speed type="sequence">0.05</speed>
          <bulletRef label="needle-green"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="needle-green">
    <action>
      <accel><vertical>1.5</vertical><term>90</term></accel>
      <changeSpeed><speed>0</speed><term>150</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
