<?xml version="1.0" encoding="UTF-8"?>
<!-- What is denied, supposed or asked about is never done. It gets an answer, which offers the command. -->
<library>
  <rephrase say="caution.negation" as="{words}">
    @negations [want-to|wanna|need-to|have-to|going-to|gonna|try-to|to|ever|you|think-i-should|think-i-will|feel-like] {words}
    no [more] {ongoing} {words}
    {verb} [@particles|@weak-prepositions] neither|none-of|nothing-from {words}
    no|nope|nah|wait|stop @negations {words}
  </rephrase>
  <rephrase say="caution.method" as="{words}">
    @methods {words}
    @inabilities {words}
  </rephrase>
  <rephrase say="caution.supposition" as="{words}">
    @suppositions [i|we|you] [were-to|was-to|had] {words}
  </rephrase>
  <rephrase say="caution.supposition" as="{ongoing} {words}" sure="true">[@speaker] thinking of|about {ongoing} {words}</rephrase>
  <rephrase say="caution.advice" as="{words}">
    @consultations {words} [or-not]
    {words} [,] should-i|shall-i|good-idea|is-that-wise|is-that-safe
  </rephrase>
  <rephrase say="caution.advice" as="{ongoing} {words}">
    {ongoing} {words} would|might|could|seems|sounds|is|isnt|wont|wouldnt|doesnt {remark}
    would|will|does|is|might|could {ongoing} {words} help|work|hurt|kill-me|do-anything|be-safe|be-wise|safe|wise|a-good-idea|be-a-good-idea|be-a-mistake
  </rephrase>
  <rephrase say="caution.later" as="{command}">{command} [,] [but] @hedges</rephrase>
  <rephrase say="caution.condition" as="{verb} {words}" guess="true">{verb} {words} [,] @conditions {words2}</rephrase>
  <rephrase say="caution.choice" as="{command}" guess="true">{command} [,] or {command2}</rephrase>
  <rephrase say="caution.choice" as="{verb} {thing}">{verb} [either] {thing} or {thing2}</rephrase>

  <!-- What is ruled out beside a command leaves that command. -->
  <rephrase as="{command}">
    {command} [,] [and|but] not {thing}
    {command} [,] [and|but] not the one|ones {words}
    {command} instead-of|rather-than {thing}
    instead-of|rather-than {words} , {command}
  </rephrase>
</library>
