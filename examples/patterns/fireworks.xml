<?xml version="1.0"?>
<!-- Shells climb, hang and burst into two rings, whose sparks sink. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>6</times>
      <action>
        <fire>
          <direction type="absolute">115</direction>
          <bulletRef label="ball-orange"><param>1.9</param></bulletRef>
        </fire>
        <wait>28</wait>
        <fire>
          <direction type="absolute">235</direction>
          <bulletRef label="ball-blue"><param>2.1</param></bulletRef>
        </fire>
        <wait>28</wait>
        <fire>
          <direction type="absolute">165 + $rand * 30</direction>
          <bulletRef label="ball-violet"><param>3.6</param></bulletRef>
        </fire>
        <wait>50 - $rank * 30</wait>
      </action>
    </repeat>
  </action>
  <bullet label="ball-orange">
    <speed>$1</speed>
    <action>
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>60</wait>
      <repeat>
        <times>24</times>
        <action>
          <fire>
            <direction type="sequence">15</direction>
            <speed>0.9</speed>
            <bullet label="pellet-orange"><actionRef label="sink"/></bullet>
          </fire>
        </action>
      </repeat>
      <repeat>
        <times>12</times>
        <action>
          <fire>
            <direction type="sequence">30</direction>
            <speed>0.5</speed>
            <bullet label="needle-yellow"><actionRef label="sink"/></bullet>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="ball-blue">
    <speed>$1</speed>
    <action>
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>60</wait>
      <repeat>
        <times>24</times>
        <action>
          <fire>
            <direction type="sequence">15</direction>
            <speed>0.9</speed>
            <bullet label="pellet-blue"><actionRef label="sink"/></bullet>
          </fire>
        </action>
      </repeat>
      <repeat>
        <times>12</times>
        <action>
          <fire>
            <direction type="sequence">30</direction>
            <speed>0.5</speed>
            <bullet label="needle-cyan"><actionRef label="sink"/></bullet>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="ball-violet">
    <speed>$1</speed>
    <action>
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>60</wait>
      <repeat>
        <times>24</times>
        <action>
          <fire>
            <direction type="sequence">15</direction>
            <speed>0.9</speed>
            <bullet label="pellet-violet"><actionRef label="sink"/></bullet>
          </fire>
        </action>
      </repeat>
      <repeat>
        <times>12</times>
        <action>
          <fire>
            <direction type="sequence">30</direction>
            <speed>0.5</speed>
            <bullet label="needle-pink"><actionRef label="sink"/></bullet>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="sink">
    <wait>20</wait>
    <accel><vertical>1.3</vertical><term>160</term></accel>
  </action>
</bulletml>
