<world format="1" title="Implicit open alarms" start="hall">
  <var id="oiled" value="false"/><var id="awake" value="false"/>
  <thing id="door" name="door" is="door"><after action="open" if="not oiled">Creak. <set var="awake" to="true"/></after></thing>
  <room id="hall" name="Hall"><exit dir="north" to="yard" door="door"/><thing id="hinge" name="hinge" is="fixed"><after action="rub"><set var="oiled" to="true"/></after></thing></room>
  <room id="yard" name="Yard"><exit dir="north" to="goal" if="not awake">The dog is up.</exit></room>
  <room id="goal" name="Beyond"><arrive><end outcome="won">Done.</end></arrive></room>
</world>
