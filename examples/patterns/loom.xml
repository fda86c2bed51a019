<?xml version="1.0"?>
<!-- Two unseen shuttles cross the screen and let down threads. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>6</times>
      <action>
        <fire><direction type="absolute">90</direction><bulletRef label="unseen"><param>1</param></bulletRef></fire>
        <fire><direction type="absolute">270</direction><bulletRef label="unseen"><param>-1</param></bulletRef></fire>
        <wait>100 - $rank * 30</wait>
      </action>
    </repeat>
  </action>
  <bullet label="unseen">
    <speed>2</speed>
    <action>
      <changeDirection><direction type="sequence">$1 * -0.6</direction><term>60</term></changeDirection>
      <repeat>
        <times>11</times>
        <action>
          <wait>5</wait>
          <fire>
            <direction type="absolute">180 + $1 * 24</direction>
            <speed>0.8</speed>
            <bullet label="needle-violet"/>
          </fire>
          <repeat>
            <times>3</times>
            <action>
              <fire>
                <direction type="sequence">0</direction>
                <speed type="sequence">0.12</speed>
                <bullet label="needle-violet"/>
              </fire>
            </action>
          </repeat>
          <fire><direction type="absolute">180 - $1 * 8</direction><speed>0.7</speed><bullet label="orb-green"/></fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
