<world format="1" title="Two tides" start="hall">
  <room id="hall" name="Hall"><exit dir="north" to="goal" if="turn % 7 == 3 and turn % 11 == 5">The tides are wrong.</exit></room>
  <room id="goal" name="Beyond"><arrive><end outcome="won">Done.</end></arrive></room>
</world>
