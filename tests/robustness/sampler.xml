<!-- A little of everything, for the mutation tests. -->
<world format="1" title="Sampler" start="hall" author="Nobody" max-score="9">
  <intro>Dust. <set var="seen" to="[lamp, 2]"/></intro>
  <var id="seen" value="None"/>
  <var id="pulls" value="0"/>
  <renamed from="torch" to="lamp"/>
  <kind id="insect" is="person">
    <var id="hum" value="1"/>
    <scxml><state id="flying" min="1s" max="2s"><next target="flying"><set var="self.hum" to="self.hum + 1"/></next></state></scxml>
  </kind>
  <action id="ring" needs="noun:reach"><grammar>ring|toll [the] {noun}</grammar><perform>{The(noun)} rings.</perform></action>
  <player capacity="9"><thing id="hat" name="felt hat" is="wearable" worn="true"/></player>
  <thing id="gate" name="gate" is="door" key="coin_1"/>
  <region id="house" rooms="hall cell"><scenery name="roof">Leaky.</scenery></region>
  <hint if="pulls == 0"><item>Pull.</item><item>The lever.</item></hint>
  <room id="hall" name="Hall">
    <description>A hall. <vary order="cycle"><item>Cold.</item><item><em>Damp.</em></item></vary></description>
    <exit dir="east" to="cell" door="gate"/>
    <exit dir="down" to="yard" if="pulls > 0">Shut.</exit>
    <message id="take.done">Got it.</message>
    <thing id="lamp" name="brass lamp" aka="lantern" is="light switchable">
      <var id="fuel" value="9"/>
      <after action="take" once="true"><score points="5"/></after>
      <after action="switch_on"><later turns="4" id="gutter">It gutters.<flash colour="red" seconds="1"/></later></after>
      <each-turn if="lamp.on"><set var="lamp.fuel" to="lamp.fuel - 1"/></each-turn>
    </thing>
    <thing id="coin" name="coin" count="2"/>
    <thing id="red" name="red ball"/>
    <thing id="blue" name="blue ball"/>
    <thing id="cart" name="cart" is="vehicle container"/>
    <thing id="box" name="box" is="container openable fixed" capacity="2">
      <thing id="tea" name="tea" is="liquid"/>
      <refuse action="close" if="tea in box">It would spill.</refuse>
    </thing>
    <thing id="lever" name="lever" is="fixed">
      <offer action="pull" label="Pull"/>
      <instead action="pull">
        <set var="pulls" to="pulls + random(1, 2)"/>
        <create like="insect" to="here"/>
        <foreach array="seen" item="each">{each}</foreach>
        <if cond="pulls > 5"><end outcome="lost">Snap.</end><else/><do action="ring" noun="lever"/></if>
        <send event="bell" target="#_monk" delay="9s"/>
        <add-state id="lost" of="monk" min="1s" max="2s"/>
      </instead>
    </thing>
  </room>
  <room id="cell" name="Cell" dark="not lamp.on">
    <arrive once="true"><move thing="blue" to="here"/></arrive>
    <thing id="monk" name="monk" is="person" pronoun="he" obeys="true">
      <topic words="tea, drink">"Bitter."</topic>
      <choice label="Greet him"><question>"Well?"<yes><score points="4"/></yes><no><remove thing="hat"/></no></question></choice>
      <scxml initial="calm">
        <datamodel><data id="bells" expr="0"/></datamodel>
        <state id="calm">
          <history id="back"><transition target="praying"/></history>
          <state id="praying" min="1s" max="3s"><next target="dozing" weight="2"/></state>
          <state id="dozing"><transition event="turn" target="praying"/></state>
          <transition event="bell" target="awake"><assign location="bells" expr="bells + 1"/></transition>
        </state>
        <state id="awake">
          <invoke><content><scxml><state id="s" min="2s" max="2s"><next target="f"/></state><final id="f"/></scxml></content></invoke>
          <transition event="done.invoke" target="back"><say>He settles.</say></transition>
        </state>
      </scxml>
    </thing>
  </room>
  <role id="bird" colour="white"/>
  <room id="yard" name="Yard">
    <grid sight="5">
      <tile char="@" holds="player" exit="up"/>
      <tile char="h" holds="hen"/>
      <rows>
        ######
        #@..h#
        ######
      </rows>
    </grid>
    <thing id="hen" name="hen" is="person"><body role="bird" speed="2"/></thing>
  </room>
</world>
