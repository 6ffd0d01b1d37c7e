<world format="1" title="Eat the shell" start="hall">
  <room id="hall" name="Hall">
    <thing id="egg" name="sugar egg" is="edible container openable" locked="true">
      <thing id="ring" name="ring"><each-turn if="self.held"><end outcome="won">Done.</end></each-turn></thing>
    </thing>
  </room>
</world>
