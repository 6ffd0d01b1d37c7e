<world format="1" title="Taste replaced" start="hall">
  <action id="taste"><refuse if="noun == actor or is_a(noun, 'fixed')">No.</refuse><perform>It melts away. <remove thing="noun"/></perform></action>
  <room id="hall" name="Hall"><exit dir="north" to="goal" if="wafer.held">Bring the wafer.</exit><thing id="wafer" name="wafer"/></room>
  <room id="goal" name="Beyond"><arrive><end outcome="won">Done.</end></arrive></room>
</world>
