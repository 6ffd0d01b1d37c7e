<?xml version="1.0" encoding="UTF-8"?>
<!-- When nothing else makes sense of a line, one telling word may show what is being asked. No answer here changes anything. -->
<library>
  <words id="requests">
    exits > exits, way out > exits, ways out > exits, which ways > exits, what ways > exits, which directions > exits,
    what directions > exits, out of here > exits, can i go > exits, to go next > exits, where go > exits, other rooms > exits,
    inventory > inventory, am i carrying > inventory, i am carrying > inventory, im carrying > inventory, i carrying > inventory,
    am i holding > inventory, im holding > inventory, my pockets > inventory, my person > inventory, my stuff > inventory,
    my things > inventory, my items > inventory, my objects > inventory, my gear > inventory,
    have i got > inventory, do i have > inventory, i picked up > inventory,
    hint > hint, hints > hint, tip > hint, tips > hint, advice > hint, suggestions > hint, ideas > hint, stuck > hint,
    lost > hint, confused > hint, clueless > hint, stumped > hint, what to do > hint, supposed to do > hint,
    meant to do > hint, the point > hint, the goal > hint, my goal > hint, objective > hint,
    help > help, instructions > help, commands > help, controls > help, tutorial > help, play this > help, to play > help,
    anyone > who is here, anybody > who is here, where am i > look, where are we > look, where i am > look,
    in this room > look, around me > look, is here > look, are here > look, my surroundings > look, this place > look,
    somebody here > who is here, someone here > who is here, my score > score, the score > score
  </words>
  <words id="grumbles">
    stupid, dumb, useless, annoying, annoyed, frustrating, frustrated, confusing, ridiculous, impossible, boring, bored, broken,
    hate, sucks, suck, rubbish, terrible, awful, pointless, unfair, hopeless, idiot, wtf, ffs, omg, god, hell, damn, crap, shit,
    kidding, joking, serious, seriously, no understand, not understand,
    understand me, understand anything, understand nothing, meant, give up, too hard, so hard, fed up, sick of, no sense, nonsense,
    simple, simpler, difficult, complicated, already did, already tried, just did, tried that, other thing, wrong
  </words>
  <rephrase as="{@requests}" guess="true" last="true">
    {@requests}
    {@requests} {chatter}
    {chatter} {@requests}
    {chatter} {@requests} {chatter2}
  </rephrase>
  <rephrase say="remark.upset" last="true">
    {cry}
    @grumbles {chatter}
    {chatter} @grumbles
    {chatter} @grumbles {chatter2}
    @grumbles
  </rephrase>
  <rephrase say="surroundings.idle" last="true">{verb} [@particles] [@weak-prepositions] [the] @backdrop</rephrase>

  <rephrase as="who is here" last="true">who|whos [is] this|that</rephrase>
  <rephrase as="look" last="true">what|whats [is] this|all-this</rephrase>

  <!-- Any other question about a thing is answered by looking at it. -->
  <rephrase as="examine {thing}" guess="true" last="true">
    @asking-words {thing} {words}
    @asking-words {words} {thing}
    @asking-words {words} {thing} {words2}
  </rephrase>
  <rephrase say="question.unanswered" last="true">
    why|how|when|which|whose|does|did|am|was|were|will|would|can|could|has|have-i|do-i|do-you|is|are {words}
    where is|are|was|were|am i|we|you {words}
    what|whats|who|whos {word} {word2} {words}
    who|what {remark}
    why|how|when
    [@look-verbs] whats|what-is for {words}
  </rephrase>
</library>
