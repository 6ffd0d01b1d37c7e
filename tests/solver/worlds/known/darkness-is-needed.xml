<world format="1" title="Darkness is needed" start="hall">
  <room id="hall" name="Hall" dark="true">
    <thing id="orb" name="orb" is="light"/><thing id="casket" name="casket" is="container openable" open="true"/>
    <each-turn if="not self.lit"><end outcome="won">Done.</end></each-turn>
  </room>
</world>
