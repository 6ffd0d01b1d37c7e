<world format="1" title="Magpie takes dropped" start="hall">
  <player><thing id="coin" name="coin"/></player>
  <room id="hall" name="Hall"><exit dir="east" to="gate"/>
    <thing id="magpie" name="magpie" is="person">
      <each-turn><foreach array="[x for x in contents(hall) if not is_a(x, 'person') and x != player]" item="loot"><do actor="self" action="take" noun="loot"/></foreach></each-turn>
    </thing>
  </room>
  <room id="gate" name="Gate"><exit dir="north" to="goal" if="coin.held">Toll.</exit></room>
  <room id="goal" name="Beyond"><arrive><end outcome="won">Done.</end></arrive></room>
</world>
