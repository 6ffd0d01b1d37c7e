<world format="1" title="Chart edited" start="hall">
  <room id="hall" name="Hall"><exit dir="north" to="goal" if="'third' in wheel.state">Shut.</exit>
    <thing id="wheel" name="wheel" is="fixed">
      <instead action="attack">Something snaps. <remove-transition from="middle" to="third" event="action.push"/></instead>
      <scxml>
        <state id="first"><transition event="action.push" target="middle"/></state>
        <state id="middle"><transition event="action.push" target="third"/></state><state id="third"/>
      </scxml>
    </thing>
  </room>
  <room id="goal" name="Beyond"><arrive><end outcome="won">Done.</end></arrive></room>
</world>
