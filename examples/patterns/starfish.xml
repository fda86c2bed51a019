<?xml version="1.0"?>
<!-- Speed rises and falls around each ring, so that it opens into a star. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>8</times>
      <action>
        <fire><direction type="absolute">0</direction><speed>1.3</speed><bullet label="orb-yellow"/></fire>
        <repeat>
          <times>5</times>
          <action>
            <repeat>
              <times>8</times>
              <action>
                <fire>
                  <direction type="sequence">4.5</direction>
                  <speed type="sequence">-0.07</speed>
                  <bullet label="orb-yellow"/>
                </fire>
              </action>
            </repeat>
            <repeat>
              <times>8</times>
              <action>
                <fire>
                  <direction type="sequence">4.5</direction>
                  <speed type="sequence">0.07</speed>
                  <bullet label="orb-yellow"/>
                </fire>
              </action>
            </repeat>
          </action>
        </repeat>
        <wait>60 - $rank * 30</wait>
        <fire><direction type="absolute">36</direction><speed>1.3</speed><bullet label="pellet-red"/></fire>
        <repeat>
          <times>5</times>
          <action>
            <repeat>
              <times>8</times>
              <action>
                <fire>
                  <direction type="sequence">4.5</direction>
                  <speed type="sequence">-0.07</speed>
                  <bullet label="pellet-red"/>
                </fire>
              </action>
            </repeat>
            <repeat>
              <times>8</times>
              <action>
                <fire>
                  <direction type="sequence">4.5</direction>
                  <speed type="sequence">0.07</speed>
                  <bullet label="pellet-red"/>
                </fire>
              </action>
            </repeat>
          </action>
        </repeat>
        <wait>60 - $rank * 30</wait>
      </action>
    </repeat>
  </action>
</bulletml>
