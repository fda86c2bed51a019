<?xml version="1.0"?>
<bulletml>
  <!-- The action called "top" runs first. Change any number and watch. -->
  <action label="top">
    <repeat>
      <times>20</times>
      <action>
        <actionRef label="ring"/>
        <wait>15</wait>
        <!-- With no direction, a bullet is aimed at the target. -->
        <fire>
          <speed>1.5 + $rank * 2</speed>
          <bullet label="needle-cyan"/>
        </fire>
        <wait>15</wait>
      </action>
    </repeat>
  </action>

  <!-- Each shot turns 15.2 degrees from the last, so the rings twist. -->
  <action label="ring">
    <repeat>
      <times>24</times>
      <action>
        <fire>
          <direction type="sequence">15.2</direction>
          <speed>0.6 + $rank</speed>
          <bullet label="orb-pink"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
