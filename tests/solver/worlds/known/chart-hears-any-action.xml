<world format="1" title="Chart hears any action" start="hall">
  <room id="hall" name="Hall"><exit dir="north" to="goal" if="'gone' in cat.state">The cat is in the way.</exit>
    <thing id="cat" name="cat" is="person"><scxml>
      <state id="dozing" min="3s"><transition event="action" target="stubborn"/><next target="gone"/></state>
      <state id="gone"/><final id="stubborn"/>
    </scxml></thing>
  </room>
  <room id="goal" name="Beyond"><arrive><end outcome="won">Done.</end></arrive></room>
</world>
