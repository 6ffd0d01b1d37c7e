<world format="1" title="Number not written" start="hall">
  <room id="hall" name="Hall"><thing id="dial" name="dial" is="fixed"><instead action="turn" if="number != None and number * number == 1369"><end outcome="won">Done.</end></instead></thing></room>
</world>
