<world format="1" title="Password is built" start="hall">
  <var id="head" value="'moon'"/><var id="tail" value="''"/>
  <room id="hall" name="Hall"><thing id="stone" name="stone" is="fixed"><instead action="push">It reads: rise. <set var="tail" to="'rise'"/></instead></thing>
    <instead action="say" if="tail and says(head + tail)"><end outcome="won">Done.</end></instead>
  </room>
</world>
