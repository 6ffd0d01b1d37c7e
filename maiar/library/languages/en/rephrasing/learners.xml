<?xml version="1.0" encoding="UTF-8"?>
<!-- English in the grammar of another language: a small word too many or too few, or the order of a statement in a question. -->
<library>
  <words id="wishes">
    want, wants, need, wish, would like, id like, like to, have to, try, trying, going, gonna, let, prefer, decide,
    can you to, can i to, could you to, must to, i can, i can to, lets to, please to
  </words>
  <words id="strays">to, it, again, of, out, for, at, on, in, only, also, now, just, please, then, there, is</words>
  <words id="speakings">ask, tell, order, question, greet, thank, beg, inform</words>
  <words id="inversions">i can > can i, i am > am i, i have > do i have, i must > must i, i should > should i, there is > is there, there are > are there</words>
  <words id="addresses">sir, madam, maam, miss, mister, my friend, friend, mate, buddy, pal, my dear, dear, old chap</words>

  <rephrase as="{verb} {words}" guess="true">[i|we] @wishes {verb} {words}</rephrase>
  <rephrase as="{verb} {words}">i-would-like|id-like {verb} {words}</rephrase>
  <rephrase as="{command} to {verb} {words}">{command} for|for-to {verb} {words}</rephrase>
  <rephrase as="{command} then {words}">{command} [,] and after|later-on|second|secondly {words}</rephrase>
  <rephrase as="{@speakings} {person} {words}">{@speakings} to|at {person} {words}</rephrase>
  <rephrase as="{@speakings} him {words}" guess="true">{@speakings} to the @men {words}</rephrase>
  <rephrase as="{@speakings} her {words}" guess="true">{@speakings} to the @women {words}</rephrase>
  <rephrase as="ask {person} about {words}">
    ask|request|demand [for] [some] [information|informations|info|details|news] about|on|of {words} to|from|of {person}
    ask|request|get [some] information|informations|info from|to {person} about|on|of {words}
  </rephrase>
  <rephrase as="{words}">
    [excuse-me|hello|hi|hey|sorry|please] @addresses , {words}
    {words} , @addresses
  </rephrase>

  <!-- Questions -->
  <rephrase as="is {thing} {@states}">
    {thing} is|are|it-is|its [still|now] {@states} [or-not|or-no|right|isnt-it]
    {thing} is|are|it-is {@states} or {word}
    is {@states} {thing}
  </rephrase>
  <rephrase as="is there {words}">there is|are {words}</rephrase>
  <rephrase as="{@question-words} {@inversions} {words}">{@question-words} {@inversions} {words}</rephrase>
  <rephrase as="{@question-words} {@inversions}">{@question-words} {@inversions}</rephrase>
  <rephrase as="where is {thing}">
    where is|are it|they {thing}
    have i {thing}
  </rephrase>
  <rephrase as="{command} {thing} {@within} {thing2}">{command} {thing} what|who is|are {@within} {thing2}</rephrase>

  <!-- Prepositions and particles -->
  <rephrase as="{verb} {thing} from {thing2}" guess="true">{verb} {thing} of|from-above|from-over|from-on|from-upon {thing2}</rephrase>
  <rephrase as="{@fetchings} {words}">{@fetchings} {words} from|out-of there|here</rephrase>
  <rephrase as="{command} with {thing}">{command} with [the] help|aid|use of {thing}</rephrase>
  <rephrase as="{@go-verbs} to {words}">{@go-verbs} until|till|up-to|as-far-as {words}</rephrase>
  <rephrase as="go {direction}">@go-verbs [in|to|at|for|toward|towards] [the] direction|side [of] [the] {direction}</rephrase>
  <rephrase as="go back">@go-verbs|return [back] [to|in] the room|place of-before|before|from-before|i-was-before|where-i-was</rephrase>
  <rephrase as="examine {thing}">give|throw a [@brief] look|glance|glimpse to|at|on {thing}</rephrase>
  <rephrase as="wear {wearable}" guess="true">
    put|dress me|myself|yourself [on|in|with] {wearable}
    @put-verbs {wearable} in|at|to my|the @body|@hands
    get dressed with|in {wearable}
  </rephrase>
  <rephrase as="take off {wearable}" guess="true">put off {wearable}</rephrase>
  <rephrase as="switch {@switchings} {switchable}" guess="true">
    {switchable} [,] turn|switch|put [it] {@switchings}
    turn|switch {switchable} to {@switchings}
  </rephrase>
  <rephrase as="{verb} {@particles} {thing}" guess="true">{thing} [,] {verb} [it] {@particles}</rephrase>
  <rephrase as="{verb} {thing}" guess="true">
    {verb} @strays {thing}
    {verb} {thing} @strays
  </rephrase>
  <rephrase as="{verb} {@links} {thing}" guess="true">
    {verb} {@links} @strays {thing}
    {verb} @strays {@links} {thing}
    {verb} {@links} {thing} @strays
  </rephrase>
</library>
