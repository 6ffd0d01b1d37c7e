<world format="1" title="Three echoes pending" start="hall">
  <var id="run" value="0"/><var id="heard" value="false"/>
  <room id="hall" name="Hall">
    <after action="sing"><later turns="4">An echo. <set var="heard" to="true"/><set var="run" to="run + 1"/><if cond="run == 3"><end outcome="won">Done.</end></if></later></after>
    <each-turn><set var="run" to="0" if="not heard"/><set var="heard" to="false"/></each-turn>
  </room>
</world>
