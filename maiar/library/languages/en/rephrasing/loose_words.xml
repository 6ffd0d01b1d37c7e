<?xml version="1.0" encoding="UTF-8"?>
<!-- Words of any sort before, after or inside a command that is whole without them. The player is told what was left aside. -->
<library>
  <rephrase as="{words} {words2}">{words} {repeat} {words2}</rephrase>
  <rephrase as="{words}">
    {words} {repeat}
    {cry} [,] {words}
    {words} [,] {cry}
  </rephrase>
  <rephrase as="{words} {words2}">{words} @padding {words2}</rephrase>
  <rephrase as="{command} {count} {words}">{command} like|maybe|say {count} {words}</rephrase>
  <rephrase as="{command} that {thing}">{command} that|this there|here {thing}</rephrase>
  <rephrase as="{clause}">{clause} [,] (@exclamations)</rephrase>
  <rephrase as="{command}">(@exclamations) [,] {command}</rephrase>
  <rephrase as="{clause} then {sequel}" guess="true">{clause} [n] {sequel}</rephrase>

  <!-- What describes a thing that has been named -->
  <rephrase as="{command} {thing}" aside="true" if="noun">{command} {thing} [,] [@relatives] {description}</rephrase>
  <rephrase as="{verb} {thing} {@spots} {thing2}" aside="true">{verb} {thing} [@relatives] {description} {@spots} {thing2}</rephrase>
  <rephrase as="{command} the {remark} {thing}" guess="true">
    {command} [the|that] {thing} with|that-has|which-has a|an|the|some {remark} [in-it|on-it]
  </rephrase>
  <rephrase as="{@unplacing} {thing}" aside="true" guess="true">{@unplacing} {thing} [just|right] @beside {thing2}</rephrase>
  <rephrase as="{@unplacing} {thing}" aside="true">
    {@unplacing} {thing} with|that-has|which-has {prose} [in-it|on-it]
    {@unplacing} {thing} from|in|at where|wherever|its|their {remark}
    {@unplacing} {thing} that|which {remark}
    {@unplacing} {thing} @beside {remark}
  </rephrase>

  <!-- How it is done, in words that could not be where it is put -->
  <rephrase as="{@go-verbs} {direction}" aside="true">{@go-verbs} {direction} at|in|on a|an|my|all|great|full|top|high {remark}</rephrase>
  <rephrase as="{verb} {thing} {@particles}" aside="true">{verb} {thing} {@particles} at a|an {remark}</rephrase>
  <rephrase as="read {thing}" aside="true">read [out] {thing} [out|aloud|out-loud] to|for {remark}</rephrase>
  <rephrase as="{@inspections} {thing}" aside="true">{@inspections} {thing} from|out-of|through|over|under {remark}</rephrase>
  <rephrase as="{clause}" aside="true">{clause} [,] with|w|using|by|on [my|your|both|one] [@body-adjectives] @body|@hands</rephrase>

  <!-- What is said first. Words that could govern the verb, as in "I forgot to" or "he might", are not passed over. -->
  <rephrase as="{clause}" aside="true">
    @outbursts {preamble} {clause}
    {preamble} @urgings {clause}
    this|that|it|nothing|thats|its|you|i|im|ive|what {chatter} , [@urgings] {clause}
  </rephrase>

  <!-- A verb as the object of a light one: "have a drink from the jug". -->
  <rephrase as="use {thing}">have|take a|another [@brief] go|turn|try|ride on|at|with|in|of {thing}</rephrase>
  <rephrase as="{@light-nouns} {words}">@light-actions a|an|another [@brief] {@light-nouns} [of] {words}</rephrase>
  <rephrase as="{@light-nouns} {@links} {words}" guess="true">have {@light-nouns} {@links} {words}</rephrase>
  <rephrase as="{@light-nouns}">
    @light-actions a|an|another [@brief] {@light-nouns}
    [a|an] @brief {@light-nouns}
  </rephrase>
</library>
