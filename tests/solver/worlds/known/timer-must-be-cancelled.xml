<world format="1" title="Timer must be cancelled" start="hall">
  <var id="blown" value="false"/><var id="clear" value="false"/>
  <intro><later turns="3" id="blast">Boom. <set var="blown" to="true"/></later><later turns="5" id="relief">The guard leaves. <set var="clear" to="true"/></later></intro>
  <room id="hall" name="Hall"><exit dir="north" to="goal" if="clear and not blown">No way.</exit>
    <thing id="fuse" name="fuse" is="fixed"><instead action="cut">Snip. <cancel sendid="blast"/></instead></thing>
  </room>
  <room id="goal" name="Beyond"><arrive><end outcome="won">Done.</end></arrive></room>
</world>
