<world format="1" title="Came from matters" start="hall">
  <room id="hall" name="Hall"><exit dir="east" to="stair"/><exit dir="north" to="goal" if="came_from(player) == attic">Only from above.</exit></room>
  <room id="stair" name="Stair"><exit dir="north" to="attic"/></room>
  <room id="attic" name="Attic"><exit dir="west" to="hall" oneway="true"/></room>
  <room id="goal" name="Beyond"><arrive><end outcome="won">Done.</end></arrive></room>
</world>
