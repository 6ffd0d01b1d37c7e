<world format="1" title="Counter overflows late" start="hall">
  <var id="strokes" value="0"/><var id="bore" value="6"/><var id="gauge" value="10"/>
  <define id="sound" params="n" expr="bore * gauge > n"/>
  <room id="hall" name="Hall"><exit dir="north" to="goal" if="strokes >= 3 and sound(strokes)">No pressure.</exit>
    <thing id="pump" name="pump" is="fixed"><instead action="push">Hiss. <set var="strokes" to="strokes + 1"/></instead></thing>
  </room>
  <room id="goal" name="Beyond"><arrive><end outcome="won">Done.</end></arrive></room>
</world>
