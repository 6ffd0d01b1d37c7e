<world format="1" title="Lamp lost in dark" start="hall">
  <player><thing id="lamp" name="lamp" is="light switchable"/></player>
  <refuse action="take switch_on burn" if="not here.lit and noun not in player">You grope in vain.</refuse>
  <room id="hall" name="Hall"><exit dir="down" to="cellar"/></room>
  <room id="cellar" name="Cellar" dark="true"><thing id="idol" name="idol"><after action="take"><end outcome="won">Done.</end></after></thing></room>
</world>
