<?xml version="1.0"?>
<!-- Each seed leaves at the golden angle from the last, so they pack as in a flower head. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="absolute">0</direction><speed>0.6</speed><bullet label="petal-yellow"/></fire>
    <repeat>
      <times>300</times>
      <action>
        <fire><direction type="sequence">137.508</direction><speed>0.6</speed><bullet label="petal-yellow"/></fire>
        <fire><direction type="sequence">137.508</direction><speed>0.6</speed><bullet label="petal-orange"/></fire>
        <wait>2.9 - $rank * 1.9</wait>
      </action>
    </repeat>
  </action>
</bulletml>
