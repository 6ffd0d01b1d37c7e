<?xml version="1.0" encoding="UTF-8"?>
<world>
  <role id="healthy" colour="#5aa9f0"/>
  <role id="immune" colour="#8fe3e0"/>
  <role id="sick" colour="#f04a3c"/>
  <role id="dead" colour="#9a9aa2"/>
  <role id="soldier" colour="#8fb43c"/>
  <role id="doctor" colour="#f6f6f6"/>

  <kind id="citizen" is="person" name="passer-by" plural="passers-by" aka="citizen, person, people">
    <var id="carrier" value="false"/>
    <description>
      <if cond="self.role == 'sick'">Grey in the face, wet with fever, and desperate for someone to hold on to.
      <elseif cond="self.role == 'immune'"/>Shaky, sticking-plastered and, for a little while, safe.
      <elseif cond="self.nearest"/>Running, and not looking where.
      <else/>Someone out on an errand, who has not heard yet or does not believe it.</if>
    </description>
    <instead action="talk ask tell">
      <if cond="self.role == 'sick'">“Help me. Only come here and help me.”
      <else/><vary order="random">
        <item>“They say there’s a boat. They say you need a pass from the clinic.”</item>
        <item>“My sister lay down in a hedge and they walked straight by her.”</item>
        <item>“There’s a child left behind at the school, over the river. Somebody ought to go.”</item>
        <item>“The sexton kept his medicines up the church tower.”</item>
      </vary></if>
    </instead>
    <chart src="charts/life.scxml"/>
  </kind>

  <kind id="carrier" is="citizen">
    <var id="carrier" value="true"/>
  </kind>

  <!-- Soldiers and doctors wear masks and gloves: the sick neither chase nor infect them. -->
  <kind id="soldier" is="person" name="soldier">
    <body role="soldier"/>
    <description>A gas mask, a rifle, and orders.</description>
    <instead action="talk ask tell">“Clinic, then the ferry. Walk behind one of us if you have any sense.”</instead>
    <chart src="charts/responder.scxml">
      <param name="deed" expr="'shoot'"/>
      <param name="reach" expr="4"/>
      <param name="pause" expr="4"/>
    </chart>
  </kind>

  <kind id="doctor" is="person" name="doctor">
    <body role="doctor"/>
    <description>A white coat, a mask and a bag of needles.</description>
    <instead action="talk ask tell">“If one of them touches you, find one of us. Do not be brave about it.”</instead>
    <chart src="charts/responder.scxml">
      <param name="deed" expr="'heal'"/>
      <param name="seeks" expr="'sick feverish'"/>
      <param name="pause" expr="1"/>
    </chart>
  </kind>
</world>
