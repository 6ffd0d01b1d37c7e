<world format="1" title="Facts in order" start="hall">
  <fact id="motive">A motive.</fact><fact id="gossip">Some gossip.</fact>
  <room id="hall" name="Hall"><exit dir="north" to="goal" if="known_facts() == [motive, gossip]">Your mind is not in order.</exit>
    <thing id="letter" name="letter" is="fixed"><after action="examine"><learn fact="motive"/></after></thing>
    <thing id="diary" name="diary" is="fixed"><after action="examine"><learn fact="gossip"/></after></thing>
  </room>
  <room id="goal" name="Beyond"><arrive><end outcome="won">Done.</end></arrive></room>
</world>
