<world format="1" title="Chart history" start="hall">
  <var id="woken" value="false"/>
  <room id="hall" name="Hall">
    <thing id="panel" name="panel" is="fixed"><scxml>
      <state id="live">
        <state id="red"><transition event="action.push" target="green"><set var="woken" to="false"/></transition></state>
        <state id="green"><transition event="action.push" target="red"/><transition event="action.touch" cond="woken"><end outcome="won">Done.</end></transition></state>
        <history id="last"><transition target="red"/></history>
        <transition event="action.pull" target="asleep"/>
      </state>
      <state id="asleep"><transition event="action.pull" target="last"><set var="woken" to="true"/></transition></state>
    </scxml></thing>
  </room>
</world>
