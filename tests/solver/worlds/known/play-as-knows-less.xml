<world format="1" title="Play as knows less" start="hall">
  <player id="ada" name="Ada"/><fact id="way">The way out.</fact>
  <room id="hall" name="Hall">
    <thing id="note" name="note" is="fixed"><after action="examine"><learn fact="way"/></after></thing>
    <thing id="mirror" name="mirror" is="fixed"><after action="touch"><foreach array="known_facts()" item="f"><learn fact="f" who="twin"/></foreach><play-as thing="twin"/></after></thing>
  </room>
  <room id="glass" name="Glass Room"><exit dir="north" to="goal" if="knows(way)">You do not know the way.</exit><thing id="twin" name="twin" is="person"/></room>
  <room id="goal" name="Beyond"><arrive><end outcome="won">Done.</end></arrive></room>
</world>
