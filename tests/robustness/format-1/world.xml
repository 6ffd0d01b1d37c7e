<?xml version="1.0" encoding="UTF-8"?>
<world format="1" title="The Den" start="den">
  <intro>The café is shut, so you have come home.</intro>
  <var id="rolled" value="0"/>
  <action id="roll">
    <grammar>roll</grammar>
    <perform><set var="rolled" to="random(1, 1000000)"/>You roll {rolled}.</perform>
  </action>
  <action id="chant">
    <grammar>chant {text}</grammar>
    <perform>You chant: {text}</perform>
  </action>
  <action id="dial">
    <grammar>dial {number}</grammar>
    <perform>You dial {number}.</perform>
  </action>
  <thing id="hatch" name="oak hatch" is="door" locked="true" key="key"/>
  <room id="den" name="Den">
    <description>A low room, <em>very</em> warm. The pantry is east.</description>
    <exit dir="east" to="pantry"/>
    <exit dir="north" to="garden" door="hatch"/>
    <thing id="lamp" name="brass lamp" is="light switchable">
      <var id="fuel" value="5"/>
      <after action="take"><score points="5"/></after>
      <after action="switch_on"><later turns="3" id="gutter">The lamp gutters.</later></after>
      <each-turn if="lamp.on and lamp.fuel > 0"><set var="lamp.fuel" to="lamp.fuel - 1"/></each-turn>
    </thing>
    <thing id="box" name="wooden box" is="container openable">
      <thing id="bag" name="cloth bag" is="container">
        <thing id="key" name="small key"/>
      </thing>
    </thing>
    <thing id="red_ball" name="red ball"/>
    <thing id="blue_ball" name="blue ball"/>
  </room>
  <room id="pantry" name="Pantry">
    <description>Shelves.</description>
    <thing id="cat" name="cat" is="person" pronoun="it">
      <scxml initial="asleep">
        <datamodel><data id="naps" expr="0"/></datamodel>
        <state id="asleep" min="2s" max="4s">
          <onentry><assign location="naps" expr="naps + 1"/></onentry>
          <transition event="action.touch" target="cross"/>
          <next target="awake"/>
        </state>
        <state id="awake" min="1s" max="3s">
          <onentry><say if="self.visible">The cat yawns.</say></onentry>
          <next target="asleep"/>
        </state>
        <state id="cross"/>
      </scxml>
    </thing>
    <thing id="turnip" name="turnip" is="edible"/>
  </room>
  <room id="garden" name="Garden">
    <arrive><end outcome="won">Fresh air.</end></arrive>
  </room>
</world>
