<world format="1" title="Created two from dough" start="hall">
  <kind id="loaf" name="loaf" is="edible"/><var id="dough" value="2"/>
  <room id="hall" name="Hall"><exit dir="north" to="goal" if="len([x for x in every('loaf') if x.held]) == 2">Two loaves.</exit>
    <thing id="oven" name="oven" is="fixed"><instead action="push" if="dough > 0">A loaf. <set var="dough" to="dough - 1"/><create like="loaf" to="here"/></instead></thing>
  </room>
  <room id="goal" name="Beyond"><arrive><end outcome="won">Done.</end></arrive></room>
</world>
