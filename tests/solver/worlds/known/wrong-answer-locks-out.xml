<world format="1" title="Wrong answer locks out" start="hall">
  <var id="barred" value="false"/>
  <room id="hall" name="Hall"><thing id="bell" name="bell" is="fixed">
    <instead action="pull" if="not barred"><question>"Password?"<answer words="swordfish"><end outcome="won">Done.</end></answer><answer>"Never." <set var="barred" to="true"/></answer></question></instead>
  </thing></room>
</world>
